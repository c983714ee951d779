import { join } from 'node:path';
import type { Wording } from '../../engine/messages/define.ts';
import { settingsMessages } from '../../engine/settings/messages.ts';
import { flattenStored, parseStored } from '../../engine/settings/stored.ts';
import type { Settings } from '../../engine/settings/types.ts';
import { plainFormat, type TextFormat } from '../storage/encoding.ts';
import { StorageError } from '../storage/error.ts';
import { parseVersioned } from '../storage/json.ts';
import { readTextSync } from '../storage/read.ts';
import type { Workspace } from '../storage/workspace.ts';
import { splitComments } from './comments.ts';

export type Scope = 'user' | 'project';

export interface SettingsFile {
  /** Absent when the file as a whole cannot be used. */
  values?: Partial<Settings>;
  problems: Wording[];
}

interface StoredSettings {
  /** As they were written, unknown ones included. */
  entries: Record<string, unknown>;
  comments: string[];
  format: TextFormat;
}

export const settingsVersion = 1;
const maxBytes = 256 * 1024;

/** A project's settings are kept with its private data: nothing in a repository configures us. */
export function settingsPath(workspace: Workspace, scope: Scope): string {
  return join(scope === 'user' ? workspace.userConfigDir : workspace.dataDir, 'config.json');
}

export function loadSettingsFile(path: string): SettingsFile {
  try {
    const { values, problems } = parseStored(readStoredSettings(path).entries);
    return { values, problems: problems.map((each) => settingsMessages.inFile(path, each)) };
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    return { problems: [error.wording] };
  }
}

/** An empty file holds no entries. */
export function readStoredSettings(path: string): StoredSettings {
  const { text, format } = readTextSync(path, maxBytes) ?? { text: '', format: plainFormat };
  const { json, comments } = splitComments(text);
  return { entries: json.trim() ? flattenStored(parseVersioned(path, json, settingsVersion)) : {}, comments, format };
}
