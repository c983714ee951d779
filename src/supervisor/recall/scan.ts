import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Gaps } from '../../engine/recall/hit.ts';
import type { Word } from '../../engine/recall/search/query.ts';
import type { Candidate, Ranking } from '../../engine/recall/search/ranking.ts';
import { createScanner, type Scanner } from '../../engine/recall/search/scanner.ts';
import { formatAddress } from '../../engine/transcript/address.ts';
import { headBytes, isBookkeeping, repeatedResult } from '../../engine/transcript/bytes.ts';
import { errorCode } from '../storage/error.ts';
import { linesOf, readChunks } from '../transcript/chunks.ts';
import { savedResultFiles, subagentFiles, type TranscriptFile } from '../transcript/folders.ts';

export interface Scan {
  words: Word[];
  gaps: Gaps;
  signal?: AbortSignal;
  ranking: Ranking;
  /** Called between pieces of a file. */
  onProgress(): Promise<void>;
}

const repeatedResultBytes = Buffer.from(repeatedResult);
const closingBrace = 0x7d;
const space = 0x20;

const decode = (bytes: string) => Buffer.from(bytes, 'latin1').toString();

/** A transcript, its subagents and its saved results. A file that cannot be read costs only itself. */
export async function scanConversation({ sessionId, path, changedMs }: TranscriptFile, scan: Scan): Promise<void> {
  const [subagents, savedFiles] = await Promise.all([subagentFiles(path), savedResultFiles(path)]);
  if (await isRuledOut([path, ...subagents], savedFiles, scan)) return;
  const savedResults = new Map<string, Candidate>();
  for (const file of [path, ...subagents]) {
    const scanner = createScanner(
      { sessionId, changedMs, hasSavedResults: savedFiles.length > 0, decode },
      scan.words,
      scan.ranking,
    );
    await forEachChunk(file, scan, (chunk) => scanRows(chunk, scanner, scan.gaps));
    scan.gaps.badRows += scanner.badRows();
    for (const [name, result] of scanner.savedResults) savedResults.set(name, result);
  }
  for (const file of savedFiles) await scanSaved(file, sessionId, savedResults.get(basename(file)), scan);
}

/** Most conversations lack a word altogether, which is much quicker to find out than what each row is. */
async function isRuledOut(transcripts: string[], savedFiles: string[], scan: Scan): Promise<boolean> {
  const gaps = { ...scan.gaps };
  const enough = new AbortController();
  const glance = { ...scan, gaps, signal: enough.signal };
  let unseen = scan.words;
  for (const file of [...transcripts, ...savedFiles]) {
    await forEachChunk(file, glance, (chunk) => {
      // Short strings are far cheaper to make than one of a megabyte.
      for (const line of transcripts.includes(file) ? rowsOf(chunk, gaps) : [chunk]) {
        const bytes = line.toString('latin1');
        unseen = unseen.filter(({ stored }) => !stored.test(bytes));
        if (scan.signal?.aborted || scan.words.length - unseen.length >= scan.ranking.neededWords())
          return enough.abort();
      }
    });
    if (enough.signal.aborted) return false;
  }
  Object.assign(scan.gaps, gaps);
  return true;
}

/** Counts the lines that are cut off, and leaves them out. */
function* rowsOf(chunk: Buffer, gaps: Gaps): Generator<Buffer> {
  for (const line of linesOf(chunk)) {
    const last = line.findLast((byte) => byte > space);
    if (last === closingBrace) yield line;
    else if (last !== undefined) gaps.badRows++;
  }
}

function scanRows(chunk: Buffer, scanner: Scanner, gaps: Gaps): void {
  for (const line of rowsOf(chunk, gaps)) {
    if (!isBookkeeping(line.toString('latin1', 0, headBytes))) scanner.add(withoutRepeats(line));
  }
}

/** A row is cut only where all that we read of it has come before. */
function withoutRepeats(line: Buffer): string {
  const end = line.indexOf(repeatedResultBytes);
  const tail = end < 0 ? '' : line.toString('latin1', Math.max(0, end - headBytes), end);
  if (!['}]}', '"uuid"', '"timestamp"'].every((part) => tail.includes(part))) return line.toString('latin1');
  // The buffer is our own copy, and joining strings would copy the row once more.
  line[end] = closingBrace;
  return line.toString('latin1', 0, end + 1);
}

async function scanSaved(path: string, sessionId: string, result: Candidate | undefined, scan: Scan): Promise<void> {
  const address = formatAddress({ sessionId, file: basename(path), page: 1 });
  const atMs = result?.atMs ?? (await stat(path).catch(() => undefined))?.mtimeMs ?? 0;
  const subject = result?.said.subject ?? '';
  await forEachChunk(path, scan, (chunk) => {
    const bytes = chunk.toString('latin1');
    const found = scan.words.filter(({ pattern, stored }) => subject.search(pattern) >= 0 || stored.test(bytes));
    if (found.length < scan.ranking.neededWords()) return;
    scan.ranking.offer({
      identity: result?.identity ?? basename(path),
      said: { ...result?.said, role: 'tool', text: chunk.toString() },
      atMs,
      isSubagent: result?.isSubagent ?? false,
      place: () => ({ ...result?.place(), sessionId, address }),
    });
  });
}

async function forEachChunk(path: string, scan: Scan, use: (chunk: Buffer) => void): Promise<void> {
  try {
    for await (const chunk of readChunks(path, () => scan.gaps.badRows++)) {
      use(chunk);
      if (scan.signal?.aborted) return;
      await scan.onProgress();
    }
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    scan.gaps.unreadFiles++;
  }
}
