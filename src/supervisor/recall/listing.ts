import { open } from 'node:fs/promises';
import { type Glimpse, glimpseOf, nextActionIn, safeLine, type Work } from '../../engine/recall/work.ts';
import { headBytes, isBookkeeping } from '../../engine/transcript/bytes.ts';
import { parseRow, type Row } from '../../engine/transcript/row.ts';
import { readRecord } from '../handoff/records.ts';
import { memoFile } from '../memory/progress/store.ts';
import { findWorkspace, type Workspace } from '../storage/workspace.ts';
import { linesOf } from '../transcript/chunks.ts';
import type { TranscriptFile } from '../transcript/folders.ts';
import { type Part, partOf } from './parts.ts';
import { conversationsIn, type SearchScope, startDirectoryOf, workspaceOf } from './scope.ts';

/** Of each end of a transcript. The larger is tried only where the smaller does not reach the last exchange. */
const endSizesBytes = [256 * 1024, 4 * 1024 * 1024];

const glimpses = new Map<string, { bytes: number; glimpse: Glimpse }>();

/**
 * One row for each chain or lone conversation, newest first. It reads only the two ends of each newest part.
 * `isEnough` can end the reading early: no work that is still unread was active after `untilMs`.
 */
export async function listWork(
  scope: SearchScope,
  isEnough?: (found: Work[], untilMs: number) => boolean,
): Promise<Work[]> {
  const work = new Map<string, Work>();
  for (const file of (await conversationsIn(scope)).files) {
    if (isEnough?.([...work.values()], file.changedMs)) break;
    const workspace = await workspaceOf(file, scope);
    const part = await partOf(workspace, file.sessionId);
    const chainId = part?.chainId ?? file.sessionId;
    // Merely opening an old part changes its file, and does not make it the newest.
    const knownMs = work.get(chainId)?.lastActiveMs ?? 0;
    const described = file.changedMs > knownMs ? await describe(file, part, workspace) : undefined;
    if (described && described.lastActiveMs > knownMs) work.set(chainId, described);
  }
  return [...work.values()].sort((first, second) => second.lastActiveMs - first.lastActiveMs);
}

/** Undefined for a conversation in which nothing was said. */
async function describe(file: TranscriptFile, part: Part | undefined, workspace: Workspace): Promise<Work | undefined> {
  const { givenTitle, topic, lastPromptMs = 0, lastActiveMs, ...glimpse } = await glimpseAt(file);
  // A handoff or a memo that is gone or damaged leaves the row with less to say. Their own tabs report it.
  const record = part?.recordId ? await readRecord(workspace, part.recordId).catch(() => undefined) : undefined;
  const goal = safeLine(record?.goal) ?? givenTitle ?? topic ?? safeLine(glimpse.lastReply);
  if (!goal || (!record && !topic && !glimpse.lastReply)) return undefined;

  const directory = await startDirectoryOf(file);
  const folder = directory && (findWorkspace(directory, process.env).worktree ?? directory);
  const place = { folder: folder ?? workspace.cwd, branch: glimpse.branch === 'HEAD' ? undefined : glimpse.branch };
  const { memo } =
    (await memoFile(workspace, place)
      .read()
      .catch(() => undefined)) ?? {};
  const fromMemo =
    memo?.conversation === file.sessionId && memo.asOfMs >= lastPromptMs ? safeLine(memo.next) : undefined;
  const fromRecord = record && record.createdMs >= lastPromptMs ? nextActionIn(record.text) : undefined;
  return {
    ...glimpse,
    sessionId: file.sessionId,
    transcriptPath: file.path,
    directory,
    parts: part?.number ?? 1,
    // A first message often says little of what the work became.
    goal: (!record && !givenTitle && memo?.conversation === file.sessionId && safeLine(memo.task)) || goal,
    branch: place.branch,
    lastActiveMs: lastActiveMs ?? file.changedMs,
    nextStep: fromMemo ?? fromRecord,
    recordId: record?.id,
  };
}

async function glimpseAt(file: TranscriptFile): Promise<Glimpse> {
  const known = glimpses.get(file.path);
  if (known?.bytes === file.bytes) return known.glimpse;
  let glimpse: Glimpse = {};
  for (const size of endSizesBytes) {
    // The file can be deleted at any moment, and then it is not listed.
    const [first = [], last = first] = await rowsAtEnds(file, size).catch(() => []);
    glimpse = glimpseOf(first, last);
    if (file.bytes <= size || (glimpse.lastPrompt && glimpse.lastReply)) break;
  }
  glimpses.set(file.path, { bytes: file.bytes, glimpse });
  return glimpse;
}

/** The line that each read cuts in two does not parse, and so drops out. */
async function rowsAtEnds({ path, bytes }: TranscriptFile, size: number): Promise<Row[][]> {
  const file = await open(path);
  try {
    const ends = [];
    for (const position of new Set([0, Math.max(0, bytes - size)])) {
      const { buffer, bytesRead } = await file.read({ buffer: Buffer.allocUnsafe(Math.min(size, bytes)), position });
      const lines = [...linesOf(buffer.subarray(0, bytesRead))];
      const heads = lines.map((line) => line.toString('latin1', 0, headBytes));
      const messages = lines.filter(
        (_, index) => !isBookkeeping(heads[index] ?? '') && !heads[index]?.includes('"tool_result"'),
      );
      ends.push(messages.flatMap((line) => parseRow(line.toString()) ?? []));
    }
    return ends;
  } finally {
    await file.close();
  }
}
