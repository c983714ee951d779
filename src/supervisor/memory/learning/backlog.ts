import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { isSubstantial } from '../../../engine/memory/learning/provenance.ts';
import { boundRows, type Row } from '../../../engine/memory/learning/slice.ts';
import type { Checkout } from '../../../engine/memory/progress/memo.ts';
import { dayMs } from '../../../engine/text/moments.ts';
import { errorCode, writeFailure } from '../../storage/error.ts';
import type { Workspace } from '../../storage/workspace.ts';
import { readSlices, type SliceFile } from './slice-files.ts';
import { slicePath } from './slice-format.ts';

/** The unread part of one conversation. */
export interface Backlog {
  conversation: string;
  slices: string[];
  place: Checkout;
  rows: Row[];
}

const keptForMs = 14 * dayMs;
const conversationsPerRun = 3;

/** Whether an earlier launch left something to read. It removes what is too old or too slight to be worth a request. */
export async function surveyUnread(workspace: Workspace) {
  const { files, problems } = await readSlices(workspace, (file) => file.isAbandoned);
  let hasLeftovers = false;
  for (const group of byConversation(files)) {
    const rows = rowsOf(group);
    const isWorthReading = rows.some((row) => row.role === 'tool' || (row.role === 'user' && isSubstantial(row.text)));
    const isRecent = rows.some((row) => Date.now() - row.atMs < keptForMs);
    if (isWorthReading && isRecent) hasLeftovers = true;
    else for (const file of group) await rm(slicePath(workspace, file.slice, file.ownerPid), { force: true });
  }
  return { hasLeftovers, problems };
}

/** Takes the newest few conversations, ours or abandoned, oldest first. A rename settles who gets a file. */
export async function claimBacklogs(workspace: Workspace, openSlices: string[]): Promise<Backlog[]> {
  const { files } = await readSlices(
    workspace,
    (file) => (file.isAbandoned || file.isOurs) && !openSlices.includes(file.slice),
  );
  const backlogs: Backlog[] = [];
  // The model's words alone, such as its answer to a handoff, wait until there is something to read with them.
  const groups = byConversation(files).filter((group) => rowsOf(group).some((row) => row.role !== 'assistant'));
  for (const group of groups.slice(-conversationsPerRun)) {
    const claimed: SliceFile[] = [];
    for (const file of group) if (await claim(workspace, file)) claimed.push(file);
    const last = claimed.at(-1)?.lines.at(-1);
    if (!last) continue;
    const rows = boundRows(rowsOf(claimed));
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

function rowsOf(files: SliceFile[]): Row[] {
  return files.flatMap((file) => file.lines.map((line) => line.row));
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
