import { addressOf } from '../../transcript/address.ts';
import { callIdsIn, resultIdsIn } from '../../transcript/bytes.ts';
import { entriesOf } from '../../transcript/entries.ts';
import { type Entry, type EntryOf, identityOf } from '../../transcript/entry.ts';
import { createRewinds } from '../../transcript/rewinds.ts';
import { parseRow } from '../../transcript/row.ts';
import { safeSubject } from '../hit.ts';
import { type Said, saidIn } from '../said.ts';
import type { Word } from './query.ts';
import type { Candidate, Ranking } from './ranking.ts';

/** A line of a transcript. */
export interface Line {
  /** Its bytes as Latin-1, without what only repeats them. */
  bytes: string;
  /** The whole line, decoded. It may be asked for only until the next line comes. */
  text(): string;
}

/** Calls whose results never came are forgotten after this many more. */
const maxOpenCalls = 200;
const savedPath = /^<persisted-output>\n.*[/\\]tool-results[/\\]([\w.-]+)$/m;
const maybePrompt = /"role": ?"user"/;

export type Scanner = ReturnType<typeof createScanner>;

/** Goes through one transcript, and parses only the prompts and the rows whose bytes hold the words. */
export function createScanner(sessionId: string, words: Word[], ranking: Ranking) {
  const rewinds = createRewinds();
  const openCalls = new Map<string, { found: number; text: string }>();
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
    const row = parseRow(openCalls.get(callId)?.text ?? '');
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

  function parse(line: Line, hasWords: boolean): void {
    const row = parseRow(line.text());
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

    add(line: Line): void {
      const { bytes } = line;
      lines++;
      const resultIds = resultIdsIn(bytes);
      // A result is found by its command's words too.
      const found = resultIds.reduce((sum, id) => sum | (openCalls.get(id)?.found ?? 0), wordsIn(bytes));
      const isNeeded = resultIds.length > 0 ? bytes.includes('<persisted-output>') : maybePrompt.test(bytes);
      const hasWords = words.filter((_, bit) => found & (1 << bit)).length >= ranking.neededWords();
      if (hasWords || isNeeded) parse(line, hasWords);
      for (const id of resultIds) {
        if (/"is_error": ?true/.test(bytes)) failedCalls.add(id);
        openCalls.delete(id);
        endExchange();
      }
      for (const id of resultIds.length > 0 ? [] : callIdsIn(bytes)) openCalls.set(id, { found, text: line.text() });
      if (openCalls.size > maxOpenCalls) openCalls.delete(openCalls.keys().next().value ?? '');
    },
  };
}
