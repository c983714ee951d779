import { existsSync } from 'node:fs';
import { appendFile, rename, rm, stat } from 'node:fs/promises';
import * as z from 'zod/mini';
import { isSubstantial } from '../../engine/memory/provenance.ts';
import { boundRows, type Row } from '../../engine/memory/slice.ts';
import { storageMessages } from '../../engine/messages/storage.ts';
import type { Place } from '../../engine/progress/memo.ts';
import { placeOf } from '../progress/place.ts';
import { errorCode, readFailure, StorageError, writeFailure } from '../storage/error.ts';
import { parseJsonFile } from '../storage/json-file.ts';
import { readText } from '../storage/read.ts';
import type { Workspace } from '../storage/workspace.ts';
import { makePrivateFolder, privateFileMode, writeAtomic } from '../storage/write.ts';
import { namesIn } from './entry-files.ts';
import { spoolFolder } from './paths.ts';
import {
  formatSpoolLine,
  type SpoolLine,
  slicePath,
  spoolLineOf,
  spoolVersion,
  startOf,
  type Unspooled,
} from './spool-format.ts';

/** The undistilled part of one conversation. */
export interface Backlog {
  conversation: string;
  slices: string[];
  place: Place;
  rows: Row[];
}

interface SliceFile {
  slice: string;
  ownerPid: number;
  lines: SpoolLine[];
}

const dayMs = 24 * 60 * 60_000;
const keptForMs = 14 * dayMs;
/** Past this a file is cut down to what a request can hold. */
const compactAboveBytes = 3 * 1024 * 1024;
const conversationsPerRun = 3;

const text = z.string();
const lineFormat = {
  version: spoolVersion,
  schema: z.object({
    serial: z.number(),
    conversation: text,
    place: z.object({ folder: text, branch: z.optional(text) }),
    row: z.union([
      z.object({ atMs: z.number(), role: z.enum(['user', 'assistant']), text }),
      z.object({ atMs: z.number(), role: z.literal('tool'), tool: text, input: text, text, isError: z.boolean() }),
    ]),
  }),
};

/** Redacts, cuts and appends. Returns where the work is being done. */
export async function spool(workspace: Workspace, items: Unspooled[]): Promise<Place> {
  const place = await placeOf(workspace);
  await makePrivateFolder(spoolFolder(workspace));
  for (const slice of new Set(items.map((item) => item.slice))) {
    const path = slicePath(workspace, slice);
    const lines = items.filter((item) => item.slice === slice).map((item) => spoolLineOf(item, place));
    await appendFile(path, lines.map(formatSpoolLine).join(''), { mode: privateFileMode }).catch((error) => {
      throw writeFailure(path, error);
    });
    if ((await stat(path)).size > compactAboveBytes) await compact(path);
  }
  return place;
}

/** Whether an earlier launch left something to read. It removes what is too old or too slight to be worth a request. */
export async function surveySpool(workspace: Workspace) {
  const { files, problems } = await readSlices(workspace, (file) => file.isAbandoned);
  let hasLeftovers = false;
  for (const group of byConversation(files)) {
    const rows = group.flatMap((file) => file.lines.map((line) => line.row));
    const isWorthReading = rows.some((row) => row.role === 'tool' || (row.role === 'user' && isSubstantial(row.text)));
    const isRecent = rows.some((row) => Date.now() - row.atMs < keptForMs);
    if (isWorthReading && isRecent) hasLeftovers = true;
    else for (const file of group) await rm(slicePath(workspace, file.slice, file.ownerPid), { force: true });
  }
  return { hasLeftovers, problems };
}

/** Changes nothing. */
export async function checkSpool(workspace: Workspace): Promise<{ problems: StorageError[] }> {
  const { problems } = await readSlices(workspace, () => true);
  return { problems };
}

/** Takes the newest few conversations, ours or abandoned, oldest first. A rename settles who gets a file. */
export async function claimBacklogs(workspace: Workspace, openSlices: string[]): Promise<Backlog[]> {
  const { files } = await readSlices(
    workspace,
    (file) => (file.isAbandoned || file.isOurs) && !openSlices.includes(file.slice),
  );
  const backlogs: Backlog[] = [];
  for (const group of byConversation(files).slice(-conversationsPerRun)) {
    const claimed: SliceFile[] = [];
    for (const file of group) if (await claim(workspace, file)) claimed.push(file);
    const lines = claimed.flatMap((file) => file.lines);
    const last = lines.at(-1);
    if (!last) continue;
    const rows = boundRows(lines.map((line) => line.row));
    backlogs.push({
      conversation: last.conversation,
      place: last.place,
      slices: claimed.map((file) => file.slice),
      rows,
    });
  }
  return backlogs;
}

/** This is the checkpoint: until it is done, the next run reads the same text again. */
export async function discardBacklog(workspace: Workspace, backlog: Backlog): Promise<void> {
  for (const slice of backlog.slices) await rm(slicePath(workspace, slice), { force: true });
}

async function readSlices(
  workspace: Workspace,
  isWanted: (file: { slice: string; isOurs: boolean; isAbandoned: boolean }) => boolean,
) {
  const files: SliceFile[] = [];
  const problems: StorageError[] = [];
  for (const name of await namesIn(spoolFolder(workspace))) {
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

async function readLines(path: string): Promise<SpoolLine[]> {
  const texts = ((await readText(path, 4 * compactAboveBytes))?.text ?? '').split('\n').filter(Boolean);
  const lines = new Map<number, SpoolLine>();
  for (const lineText of texts) {
    try {
      const line = parseJsonFile<SpoolLine>(path, lineText, lineFormat);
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
      .map(formatSpoolLine)
      .join(''),
  );
}

/** Least recently active first. */
function byConversation(files: SliceFile[]): SliceFile[][] {
  const endOf = (file: SliceFile) => file.lines.at(-1)?.row.atMs ?? 0;
  const groups = new Map<string | undefined, SliceFile[]>();
  for (const file of files.toSorted((a, b) => endOf(a) - endOf(b))) {
    const conversation = file.lines[0]?.conversation;
    const group = groups.get(conversation) ?? [];
    groups.delete(conversation);
    groups.set(conversation, [...group, file]);
  }
  return [...groups.values()];
}

async function isAbandoned(path: string, slice: string, ownerPid: number): Promise<boolean> {
  // In a container every launch may get the same process id.
  if (ownerPid === process.pid) return startOf(slice) < Date.now() - process.uptime() * 1000;
  try {
    process.kill(ownerPid, 0);
  } catch {
    // No such process, or another user's.
    return true;
  }
  // After a restart of the machine the id may be some other program's.
  const stats = await stat(path).catch(() => undefined);
  return stats !== undefined && Date.now() - stats.ctimeMs > dayMs;
}

async function claim(workspace: Workspace, { slice, ownerPid }: SliceFile): Promise<boolean> {
  if (ownerPid === process.pid) return true;
  const ours = slicePath(workspace, slice);
  if (existsSync(ours)) return false;
  try {
    await rename(slicePath(workspace, slice, ownerPid), ours);
    return true;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return false;
    throw writeFailure(ours, error);
  }
}
