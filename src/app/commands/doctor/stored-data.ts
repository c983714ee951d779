import { basename } from 'node:path';
import { errorMessage } from '../../../engine/text/errors.ts';
import { listHappenings } from '../../../supervisor/activity/store.ts';
import { listCalls, listHits } from '../../../supervisor/guards/history.ts';
import { listGuards } from '../../../supervisor/guards/store.ts';
import { readChain } from '../../../supervisor/handoff/chains.ts';
import { chainsFolder } from '../../../supervisor/handoff/folders.ts';
import { listRecords } from '../../../supervisor/handoff/records.ts';
import { readDays } from '../../../supervisor/ledger/store.ts';
import { readGiven } from '../../../supervisor/memory/delivery/given-notes.ts';
import { readBothStores } from '../../../supervisor/memory/entry/store.ts';
import { checkSlices } from '../../../supervisor/memory/learning/slice-files.ts';
import { givenFolder } from '../../../supervisor/memory/paths.ts';
import { memoFolder } from '../../../supervisor/memory/progress/store.ts';
import { journalFile } from '../../../supervisor/promotion/journal.ts';
import { jsonFilesIn } from '../../../supervisor/storage/folder.ts';
import { parseVersioned } from '../../../supervisor/storage/json.ts';
import { readText } from '../../../supervisor/storage/read.ts';
import { locationFile } from '../../../supervisor/storage/renamed.ts';
import { readStoredUiState } from '../../../supervisor/storage/ui-state.ts';
import type { Workspace } from '../../../supervisor/storage/workspace.ts';
import { costsFile } from '../../../supervisor/usage/costs.ts';
import { plansFile } from '../../../supervisor/usage/plans.ts';

/** Reads this workspace's files as their features do. Each message names a file, what is wrong and the fix. */
export async function storedDataProblems(workspace: Workspace): Promise<string[]> {
  const problems: string[] = [];
  const attempt = async (read: () => unknown) => {
    try {
      const result = (await read()) as { problems?: unknown[] } | undefined;
      problems.push(...(result?.problems ?? []).map(errorMessage));
    } catch (error) {
      problems.push(errorMessage(error));
    }
  };
  const attemptEach = (folder: string, read: (path: string) => unknown) =>
    attempt(async () => {
      for (const path of await jsonFilesIn(folder)) await attempt(() => read(path));
    });

  for (const read of [readBothStores, checkSlices, listRecords, listGuards, listHits, listCalls, listHappenings])
    await attempt(() => read(workspace));
  await attempt(() => journalFile(workspace).read());
  await attempt(() => locationFile(workspace.dataDir).read());
  for (const file of [plansFile, costsFile]) await attempt(() => file(workspace).read());
  await attempt(() => readDays(workspace, 0));
  await attempt(() => void readStoredUiState(workspace));
  await attemptEach(chainsFolder(workspace), (path) => readChain(workspace, basename(path, '.json')));
  await attemptEach(givenFolder(workspace), (path) => readGiven(workspace, basename(path, '.json')));
  await attemptEach(memoFolder(workspace), readFirstFormat);
  return problems;
}

/** For files whose names are hashes, which their feature's reader cannot be asked for. */
async function readFirstFormat(path: string): Promise<void> {
  const saved = await readText(path);
  if (saved) parseVersioned(path, saved.text, 1);
}
