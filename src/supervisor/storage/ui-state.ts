import { join } from 'node:path';
import { StorageError } from './error.ts';
import { parseVersioned } from './json.ts';
import { readTextSync } from './read.ts';
import type { Workspace } from './workspace.ts';
import { writeAtomicSync } from './write.ts';

/** What the interface remembers between launches, for all workspaces. */
export interface UiState {
  prefersRow: boolean;
  hasSeenWelcome: boolean;
}

const version = 1;
const maxBytes = 64 * 1024;

export function uiStatePath(workspace: Workspace): string {
  return join(workspace.userDataDir, 'ui-state.json');
}

/** Never throws: a launch must not fail over a preference. `ctx doctor` reports a file that cannot be read. */
export function readUiState(workspace: Workspace): UiState {
  try {
    const stored = readStoredUiState(workspace);
    return { prefersRow: stored.prefersRow === true, hasSeenWelcome: stored.hasSeenWelcome === true };
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    return { prefersRow: false, hasSeenWelcome: false };
  }
}

/** Returns what went wrong, if anything did. The last writer wins, which suits a preference. */
export function saveUiState(workspace: Workspace, change: Partial<UiState>): StorageError | undefined {
  try {
    const state = { version, ...readStoredUiState(workspace), ...change };
    writeAtomicSync(uiStatePath(workspace), `${JSON.stringify(state)}\n`);
    return undefined;
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    return error;
  }
}

/** Throws for a file that cannot be used. */
export function readStoredUiState(workspace: Workspace): Record<string, unknown> {
  const path = uiStatePath(workspace);
  const saved = readTextSync(path, maxBytes);
  return saved ? parseVersioned(path, saved.text, version) : {};
}
