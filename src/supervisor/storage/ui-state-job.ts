import { mkdirSync } from 'node:fs';
import { basename } from 'node:path';
import Conf from 'conf';
import { writeFailure } from './error.ts';
import { readStoredUiState, type UiState, uiStatePath, uiStateVersion } from './ui-state.ts';
import type { Workspace } from './workspace.ts';
import { privateFileMode, privateFolderMode } from './write.ts';

/**
 * Throws a `StorageError`. The last writer wins, which suits a preference.
 * It is a job because conf, on the main thread, takes over the signals as soon as it is imported.
 */
export function writeUiState(workspace: Workspace, change: Partial<UiState>): void {
  const path = uiStatePath(workspace);
  try {
    mkdirSync(workspace.userDataDir, { recursive: true, mode: privateFolderMode });
    const store = new Conf<Record<string, unknown>>({
      cwd: workspace.userDataDir,
      configName: basename(path, '.json'),
      configFileMode: privateFileMode,
      // A file that is damaged or from a newer version is refused, as all our others are.
      deserialize: () => readStoredUiState(workspace),
    });
    store.set({ version: uiStateVersion, ...change });
  } catch (error) {
    throw writeFailure(path, error);
  }
}
