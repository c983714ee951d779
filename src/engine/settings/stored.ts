import type { Wording } from '../messages/define.ts';
import { findKey, parseSetting } from './parse.ts';
import type { Settings } from './types.ts';

/** A file of some other kind could otherwise slow the launch and flood the pane. */
const maxProblems = 10;

export interface StoredEntry {
  /** The setting's key, or else the name as it was written. */
  name: string;
  path: string[];
  value: unknown;
}

/** One level of groups is opened, so `{"idle": {"after": …}}` reads as `{"idle.after": …}`. Unknown keys stay. */
export function storedEntries(fields: Record<string, unknown>): StoredEntry[] {
  const entry = (path: string[], value: unknown) => ({ name: findKey(path.join('.')) ?? path.join('.'), path, value });
  return Object.entries(fields).flatMap(([name, value]) => {
    const isGroup = typeof value === 'object' && value !== null && !Array.isArray(value) && !findKey(name);
    return isGroup ? Object.entries(value).map(([inner, each]) => entry([name, inner], each)) : [entry([name], value)];
  });
}

/** A bad entry costs only itself. `null` leaves a setting unset. */
export function parseStored(flat: Record<string, unknown>): { values: Partial<Settings>; problems: Wording[] } {
  const values: Partial<Settings> = {};
  const problems: Wording[] = [];
  for (const [name, given] of Object.entries(flat)) {
    const isComment = /^(?:\$|\/\/|_)/.test(name);
    const hasSaidEnough = problems.length === maxProblems;
    if (given === null || isComment || (hasSaidEnough && !findKey(name))) continue;
    const parsed = parseSetting(name, given);
    if ('value' in parsed) Object.assign(values, { [parsed.value.key]: parsed.value.value });
    else if (!hasSaidEnough) problems.push(parsed.problem);
  }
  return { values, problems };
}
