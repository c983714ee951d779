import { join } from 'node:path';
import * as z from 'zod/mini';
import { jsonFile } from '../../storage/json-file.ts';
import type { Workspace } from '../../storage/workspace.ts';
import { findPluginNotes } from '../delivery/instruction-files.ts';
import { entriesFolder } from '../paths.ts';

/** The notes file of ctx-handoff, until the user has imported one or said no. */
export async function importOnOffer(workspace: Workspace): Promise<string | undefined> {
  const path = findPluginNotes(workspace);
  return path && !(await offerFile(workspace).read()).isSettled ? path : undefined;
}

export async function settleImportOffer(workspace: Workspace, isSettled = true): Promise<void> {
  await offerFile(workspace).update(() => ({ isSettled }));
}

/** Among the entries, so that a running conversation sees it change. */
function offerFile(workspace: Workspace) {
  return jsonFile(join(entriesFolder(workspace), '.import.json'), {
    version: 1,
    schema: z.object({ isSettled: z.boolean() }),
    empty: () => ({ isSettled: false }),
  });
}
