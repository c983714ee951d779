import { join } from 'node:path';
import type { Scope } from '../../engine/core/scope.ts';
import type { Wording } from '../../engine/messages/define.ts';
import { settingsMessages } from '../../engine/settings/messages.ts';
import { parseStored, storedEntries } from '../../engine/settings/stored.ts';
import type { Settings } from '../../engine/settings/types.ts';
import { plainFormat, type SavedText } from '../storage/encoding.ts';
import { StorageError } from '../storage/error.ts';
import { parseHandWritten } from '../storage/json.ts';
import { readTextSync } from '../storage/read.ts';
import type { Workspace } from '../storage/workspace.ts';

export interface SettingsFile {
  /** Absent when the file as a whole cannot be used. */
  values?: Partial<Settings>;
  problems: Wording[];
}

export const settingsVersion = 1;
const maxBytes = 256 * 1024;

/** A project's settings are kept with its private data: nothing in a repository configures us. */
export function settingsPath(workspace: Workspace, scope: Scope): string {
  return join(scope === 'user' ? workspace.userConfigDir : workspace.dataDir, 'config.json');
}

export function loadSettingsFile(path: string): SettingsFile {
  try {
    const { values, problems } = parseStored(readStoredEntries(path));
    return { values, problems: problems.map((each) => settingsMessages.inFile(path, each)) };
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    return { problems: [error.wording] };
  }
}

/** The entries as they were written, unknown ones included. */
export function readStoredEntries(path: string): Record<string, unknown> {
  const fields = parseHandWritten(path, readSettingsText(path).text, settingsVersion) ?? {};
  return Object.fromEntries(storedEntries(fields).map(({ name, value }) => [name, value]));
}

export function readSettingsText(path: string): SavedText {
  return readTextSync(path, maxBytes) ?? { text: '', format: plainFormat };
}
