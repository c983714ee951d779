import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Note } from '../../engine/memory/plan.ts';
import { jsonFile } from '../storage/json-file.ts';
import type { Workspace } from '../storage/workspace.ts';
import { namesIn } from './entry-files.ts';
import { toldFolder } from './paths.ts';

/** A conversation older than these is simply given all the notes again. */
const keptConversations = 50;

const schema = z.object({ notes: z.array(z.object({ id: z.string(), title: z.string(), line: z.string() })) });

export async function readTold(workspace: Workspace, conversation: string): Promise<Note[]> {
  return (await toldFile(workspace, conversation).read()).notes;
}

export async function saveTold(workspace: Workspace, conversation: string, notes: Note[]): Promise<void> {
  await toldFile(workspace, conversation).update(() => ({ notes }));
  const folder = toldFolder(workspace);
  const paths = (await namesIn(folder)).filter((name) => name.endsWith('.json')).map((name) => join(folder, name));
  if (paths.length <= keptConversations) return;
  // Another terminal may be pruning too.
  const dated = await Promise.all(
    paths.map(async (path) => ({ path, atMs: (await stat(path).catch(() => undefined))?.mtimeMs ?? 0 })),
  );
  for (const { path } of dated.sort((a, b) => b.atMs - a.atMs).slice(keptConversations))
    await rm(path, { force: true });
}

function toldFile(workspace: Workspace, conversation: string) {
  const path = join(toldFolder(workspace), `${conversation}.json`);
  return jsonFile<{ notes: Note[] }>(path, { version: 1, schema, empty: () => ({ notes: [] }) });
}
