import { join } from 'node:path';
import { StorageError } from './error.ts';
import { parseVersioned } from './json.ts';
import { readTextSync } from './read.ts';
import type { Workspace } from './workspace.ts';

/** What the interface remembers between launches, for all workspaces. */
export interface UiState {
  prefersRow: boolean;
  hasSeenWelcome: boolean;
}

export const uiStateVersion = 1;
const maxBytes = 64 * 1024;

export function uiStatePath(workspace: Workspace): string {
  return join(workspace.userDataDir, 'ui-state.json');
}

/**
 * The child's size depends on this, so it is read before the spawn, without waiting for conf's thread.
 * It never throws: a launch must not fail over a preference. `ctx doctor` reports a file that cannot be read.
 */
export function readUiState(workspace: Workspace): UiState {
  try {
    const stored = readStoredUiState(workspace);
    return { prefersRow: stored.prefersRow === true, hasSeenWelcome: stored.hasSeenWelcome === true };
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    return { prefersRow: false, hasSeenWelcome: false };
  }
}

/** Throws for a file that cannot be used. */
export function readStoredUiState(workspace: Workspace): Record<string, unknown> {
  const path = uiStatePath(workspace);
  const saved = readTextSync(path, maxBytes);
  return saved ? parseVersioned(path, saved.text, uiStateVersion) : {};
}
