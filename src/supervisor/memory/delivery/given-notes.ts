import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Note } from '../../../engine/memory/delivery/prompts.ts';
import { keepNewest } from '../../storage/folder.ts';
import { jsonFile } from '../../storage/json-file.ts';
import type { Workspace } from '../../storage/workspace.ts';
import { givenFolder } from '../paths.ts';

/** A conversation older than these is simply given all the notes again. */
const keptConversations = 50;

const schema = z.object({ notes: z.array(z.object({ id: z.string(), title: z.string(), line: z.string() })) });

export async function readGiven(workspace: Workspace, conversation: string): Promise<Note[]> {
  return (await givenFile(workspace, conversation).read()).notes;
}

export async function saveGiven(workspace: Workspace, conversation: string, notes: Note[]): Promise<void> {
  await givenFile(workspace, conversation).update(() => ({ notes }));
  await keepNewest(givenFolder(workspace), keptConversations);
}

function givenFile(workspace: Workspace, conversation: string) {
  const path = join(givenFolder(workspace), `${conversation}.json`);
  return jsonFile<{ notes: Note[] }>(path, { version: 1, schema, empty: () => ({ notes: [] }) });
}
