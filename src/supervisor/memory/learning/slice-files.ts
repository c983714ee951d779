import { appendFile, stat } from 'node:fs/promises';
import * as z from 'zod/mini';
import { boundRows } from '../../../engine/memory/learning/slice.ts';
import type { Checkout } from '../../../engine/memory/progress/memo.ts';
import { storageMessages } from '../../../engine/messages/storage.ts';
import { dayMs } from '../../../engine/text/moments.ts';
import { readFailure, StorageError, writeFailure } from '../../storage/error.ts';
import { namesIn } from '../../storage/folder.ts';
import { parseJsonFile } from '../../storage/json-file.ts';
import { readText } from '../../storage/read.ts';
import type { Workspace } from '../../storage/workspace.ts';
import { makePrivateFolder, privateFileMode, writeAtomic } from '../../storage/write.ts';
import { isRunning } from '../../system/process.ts';
import { unreadFolder } from '../paths.ts';
import { checkoutOf } from '../progress/checkout.ts';
import {
  formatSliceLine,
  type SliceLine,
  sliceLineOf,
  slicePath,
  sliceVersion,
  startOf,
  type Unwritten,
} from './slice-format.ts';

export interface SliceFile {
  slice: string;
  ownerPid: number;
  lines: SliceLine[];
}

/** Past this a file is cut down to what a request can hold. */
const compactAboveBytes = 3 * 1024 * 1024;

const text = z.string();
const lineFormat = {
  version: sliceVersion,
  schema: z.object({
    serial: z.number(),
    conversation: text,
    place: z.object({ folder: text, branch: z.optional(text) }),
    row: z.union([
      z.object({ atMs: z.number(), role: z.enum(['user', 'assistant']), text, about: z.optional(text) }),
      z.object({ atMs: z.number(), role: z.literal('tool'), tool: text, input: text, text, isError: z.boolean() }),
    ]),
  }),
};

/** Redacts, cuts and appends. Returns where the work is being done. */
export async function appendToSlices(workspace: Workspace, items: Unwritten[]): Promise<Checkout> {
  const place = await checkoutOf(workspace);
  await makePrivateFolder(unreadFolder(workspace));
  for (const slice of new Set(items.map((item) => item.slice))) {
    const path = slicePath(workspace, slice);
    const lines = items.filter((item) => item.slice === slice).map((item) => sliceLineOf(item, place));
    await appendFile(path, lines.map(formatSliceLine).join(''), { mode: privateFileMode }).catch((error) => {
      throw writeFailure(path, error);
    });
    if ((await stat(path)).size > compactAboveBytes) await compact(path);
  }
  return place;
}

/** Changes nothing. */
export async function checkSlices(workspace: Workspace): Promise<{ problems: StorageError[] }> {
  const { problems } = await readSlices(workspace, () => true);
  return { problems };
}

export async function readSlices(
  workspace: Workspace,
  isWanted: (file: { slice: string; isOurs: boolean; isAbandoned: boolean }) => boolean,
) {
  const files: SliceFile[] = [];
  const problems: StorageError[] = [];
  for (const name of await namesIn(unreadFolder(workspace))) {
    const [, slice, pid] = /^([\w-]+)\.([1-9]\d{0,8})\.jsonl$/.exec(name) ?? [];
    if (!slice) continue;
    const ownerPid = Number(pid);
    const path = slicePath(workspace, slice, ownerPid);
    if (!isWanted({ slice, isOurs: ownerPid === process.pid, isAbandoned: await isAbandoned(path, slice, ownerPid) }))
      continue;
    try {
      files.push({ slice, ownerPid, lines: await readLines(path) });
    } catch (error) {
      problems.push(readFailure(path, error));
    }
  }
  return { files, problems };
}

async function readLines(path: string): Promise<SliceLine[]> {
  const texts = ((await readText(path, 4 * compactAboveBytes))?.text ?? '').split('\n').filter(Boolean);
  const lines = new Map<number, SliceLine>();
  for (const lineText of texts) {
    try {
      const line = parseJsonFile<SliceLine>(path, lineText, lineFormat);
      lines.set(line.serial, line);
    } catch (error) {
      // A torn line is what a kill leaves, and costs only itself.
      if (!(error instanceof StorageError) || error.fault !== 'corrupt') throw error;
    }
  }
  if (texts.length > 0 && lines.size === 0) {
    throw new StorageError('corrupt', path, storageMessages.corrupt(path, storageMessages.badJson(undefined)));
  }
  return [...lines.values()].sort((a, b) => a.serial - b.serial);
}

async function compact(path: string): Promise<void> {
  const lines = await readLines(path);
  const kept = new Set(boundRows(lines.map((line) => line.row)));
  await writeAtomic(
    path,
    lines
      .filter((line) => kept.has(line.row))
      .map(formatSliceLine)
      .join(''),
  );
}

async function isAbandoned(path: string, slice: string, ownerPid: number): Promise<boolean> {
  // In a container every launch may get the same process id.
  if (ownerPid === process.pid) return startOf(slice) < Date.now() - process.uptime() * 1000;
  if (!isRunning(ownerPid)) return true;
  // After a restart of the machine the id may be some other program's.
  const stats = await stat(path).catch(() => undefined);
  return stats !== undefined && Date.now() - stats.ctimeMs > dayMs;
}
