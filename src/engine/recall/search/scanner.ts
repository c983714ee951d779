import { addressOf } from '../../transcript/address.ts';
import { outlineOf } from '../../transcript/bytes.ts';
import { entriesOf } from '../../transcript/entries.ts';
import { type Entry, type EntryOf, identityOf } from '../../transcript/entry.ts';
import { createRewinds } from '../../transcript/rewinds.ts';
import { parseRow } from '../../transcript/row.ts';
import { safeSubject } from '../hit.ts';
import { type Said, saidIn } from '../said.ts';
import type { Word } from './query.ts';
import type { Candidate, Ranking } from './ranking.ts';

export interface ScannedFile {
  sessionId: string;
  /** No row in it is later. */
  changedMs: number;
  hasSavedResults: boolean;
  /** From a row's bytes, read as Latin-1, to its text. */
  decode(bytes: string): string;
}

/** Calls whose results never came are forgotten after this many more. */
const maxOpenCalls = 200;
const savedPath = /^<persisted-output>\n.*[/\\]tool-results[/\\]([\w.-]+)$/m;
/** A result can be the user's words only as an answer or a refusal. */
const maybeDialog = /"is_error": ?true|"name": ?"AskUserQuestion"/;

export type Scanner = ReturnType<typeof createScanner>;

/** Goes through one transcript, and parses only the prompts and the rows whose bytes hold the words. */
export function createScanner(file: ScannedFile, words: Word[], ranking: Ranking) {
  const { sessionId, decode } = file;
  const rewinds = createRewinds();
  const openCalls = new Map<string, { found: number; bytes: string }>();
  const failedCalls = new Set<string>();
  /** The result that stands for each large output saved in a file, by the file's name. */
  const savedResults = new Map<string, Candidate>();
  /** Takes the user's next message, as long as no tool runs before it. */
  let exchange: { nextPrompt?: string } = {};
  let lines = 0;
  let badRows = 0;

  const wordsIn = (bytes: string) =>
    words.reduce((found, { stored }, bit) => found | (Number(stored.test(bytes)) << bit), 0);

  function callOf(callId: string): EntryOf<'call'> | undefined {
    const row = parseRow(decode(openCalls.get(callId)?.bytes ?? ''));
    return (
      row && entriesOf(row).find((entry): entry is EntryOf<'call'> => entry.kind === 'call' && entry.callId === callId)
    );
  }

  function candidateOf(entry: Entry, position: number): Candidate | undefined {
    const said = saidIn(entry, entry.kind === 'result' ? callOf(entry.callId) : undefined);
    if (!said) return undefined;
    const answered = said.role === 'assistant' ? exchange : {};
    const callId = 'callId' in entry ? entry.callId : undefined;
    return {
      identity: callId ?? identityOf(entry),
      said,
      atMs: entry.atMs,
      isSubagent: entry.agentId !== undefined,
      place: () => ({
        sessionId,
        address: addressOf(sessionId, entry.rowId),
        isFailed: callId !== undefined && said.role === 'tool' && failedCalls.has(callId),
        isRewound: rewinds.covers(position),
        nextPrompt: safeSubject(answered.nextPrompt),
      }),
    };
  }

  function endExchange(next?: Said): void {
    if (next?.role === 'user') exchange.nextPrompt = next.text;
    exchange = {};
  }

  function parse(bytes: string, hasWords: boolean): void {
    const row = parseRow(decode(bytes));
    if (!row) badRows++;
    for (const entry of row ? entriesOf(row) : []) {
      if (row) rewinds.follow(entry, row, lines);
      if (entry.kind === 'prompt') endExchange(saidIn(entry));
      const savedName = entry.kind === 'result' ? savedPath.exec(entry.text)?.[1] : undefined;
      const candidate = (hasWords || savedName) && !row?.copyOf ? candidateOf(entry, lines) : undefined;
      if (candidate && savedName) savedResults.set(savedName, candidate);
      if (candidate && hasWords) ranking.offer(candidate);
    }
  }

  return {
    savedResults,
    badRows: () => badRows,

    add(bytes: string): void {
      lines++;
      const { isPrompt, resultIds, callIds } = outlineOf(bytes);
      const calls = resultIds.flatMap((id) => openCalls.get(id) ?? []);
      // A result is found by its command's words too.
      const found = calls.reduce((sum, call) => sum | call.found, wordsIn(bytes));
      const hasWords = words.filter((_, bit) => found & (1 << bit)).length >= ranking.neededWords();
      const isWanted = hasWords && (resultIds.length + callIds.length === 0 || isToolRowWanted(bytes, calls));
      const isNeeded = isPrompt || (file.hasSavedResults && bytes.includes('<persisted-output>'));
      if (isWanted || isNeeded) parse(bytes, isWanted);
      for (const id of resultIds) {
        if ((hasWords || isNeeded) && /"is_error": ?true/.test(bytes)) failedCalls.add(id);
        openCalls.delete(id);
        endExchange();
      }
      for (const id of callIds) openCalls.set(id, { found, bytes });
      if (openCalls.size > maxOpenCalls) openCalls.delete(openCalls.keys().next().value ?? '');
    },
  };

  function isToolRowWanted(bytes: string, calls: { bytes: string }[]): boolean {
    if (ranking.wants(file.changedMs) === 'all') return true;
    // Older releases put a reply and its calls in one row.
    const hasReply = calls.length === 0 && /"type": ?"text"/.test(bytes);
    return hasReply || [bytes, ...calls.map((call) => call.bytes)].some((each) => maybeDialog.test(each));
  }
}
