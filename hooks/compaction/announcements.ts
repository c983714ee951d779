// What Claude Code has told the model, kept for when its own compaction cannot tell it again.
import type { EngineInterface, On, SessionMessage } from 'claude-code';
import { trimText } from '../link/trim.ts';
import { noteUse, skillsIn } from '../survey.ts';
import { skillsInUse, stillInForce } from './wording.ts';

/** Claude Code repeats these only if its compaction saw them. Otherwise they come back with the next prompt. */
const surroundings = ['environment', 'model', 'language', 'output_style'];
/** As much of a skill as Claude Code restores. */
const skillCharacters = 20_000;

/** By attachment type. Most are changes to a list, so all since the last compaction count. */
const announced = new Map<string, Set<string>>();
const outdated = new Set<string>();
let environmentRowId: string | undefined;

export function hookAnnouncements(on: On): void {
  on(
    'prompt.attachment',
    {
      type: [
        'environment',
        'model',
        'language',
        'output_style',
        'plan_mode',
        'plan_mode_exit',
        'invoked_skills',
        'skill_listing',
        'deferred_tools_delta',
        'agent_listing_delta',
        'mcp_instructions_delta',
      ],
    },
    async (_$, e, next) => {
      const result = await next(e);
      if (e.agentId || result.text === null) return result;
      if (e.type === 'invoked_skills') noteUse('skill');
      if (e.type === 'plan_mode_exit') announced.delete('plan_mode');
      else remember(e.type, result.text);
      return result;
    },
  );

  on('session.append', { door: 'attachment', message: { name: 'environment' } }, (_$, e, next) => {
    if (!e.agentId) environmentRowId ??= e.uuid;
    return next(e);
  });
}

/** For after a compaction: each announcement stands until Claude Code makes a new one of its type. */
export function outdateAnnouncements(): void {
  for (const type of announced.keys()) outdated.add(type);
  environmentRowId = undefined;
}

export function forgetAnnouncements(): void {
  announced.clear();
  environmentRowId = undefined;
}

/** The row that the environment travels with. It is not known for a conversation that was resumed. */
export async function findAnnouncer($: EngineInterface, rows: readonly SessionMessage[]) {
  const later = environmentRowId === undefined ? undefined : await $.session.messages({ after: environmentRowId });
  if (!later || 'deny' in later) return undefined;
  const [following] = later;
  return following ? rows[rows.findIndex((row) => row.handle === following.uuid) - 1] : rows.at(-1);
}

export function repeatSurroundings(): string[] {
  return repeat(surroundings);
}

export async function repeatEverything($: EngineInterface): Promise<string[]> {
  const skills = skillsIn(await $.session.messages({ as: 'api' })).map((text) => trimText(text, skillCharacters));
  return [...repeat([...announced.keys()]), ...(skills.length > 0 ? [skillsInUse, ...skills] : [])];
}

function remember(type: string, text: string): void {
  if (outdated.delete(type)) announced.delete(type);
  announced.set(type, (announced.get(type) ?? new Set<string>()).add(text));
}

function repeat(types: string[]): string[] {
  const texts = types.flatMap((type) => [...(announced.get(type) ?? [])]);
  return texts.length > 0 ? [stillInForce, ...texts] : [];
}
