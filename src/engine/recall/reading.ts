import { clip } from '../text/plain.ts';
import { addressOf, rowKey } from '../transcript/address.ts';
import type { Entry, EntryOf } from '../transcript/entry.ts';
import { type Gaps, type Hit, safeSubject, safeText } from './hit.ts';
import { saidIn } from './said.ts';

export interface Page {
  hits: Hit[];
  number: number;
  pages: number;
  nextAddress?: string;
  gaps: Gaps;
}

/** About 4k tokens, and far below the size at which Claude Code puts a result in a file. */
const pageCharacters = 16_000;
/** What a heading adds, so that a page of short messages is no longer than one of long ones. */
const headingCharacters = 120;
const neighbours = 3;
const neighbourCharacters = 600;

/** One row whole, between the start of each of its neighbours. Empty when there is no such row. */
export function readAround(sessionId: string, entries: Entry[], row: string): Hit[] {
  const isWanted = (entry: Entry) => rowKey(entry.rowId) === row;
  const agentId = entries.find(isWanted)?.agentId;
  const thread = unredactedHits(
    sessionId,
    entries.filter((entry) => entry.agentId === agentId),
  );
  const first = thread.findIndex(({ entry }) => isWanted(entry));
  const last = thread.findLastIndex(({ entry }) => isWanted(entry));
  if (first < 0) return [];
  return thread.slice(Math.max(0, first - neighbours), last + 1 + neighbours).map(({ entry, hit }) => {
    const safe = redacted(hit);
    return isWanted(entry) ? safe : { ...safe, text: clip(safe.text, neighbourCharacters) };
  });
}

/** What the user and Claude said to each other. */
export function readDialogue(sessionId: string, entries: Entry[]): Hit[] {
  const standing = entries.filter((entry) => !entry.agentId && !entry.isRewound);
  const hits = unredactedHits(sessionId, standing).map(({ hit }) => hit);
  return hits.filter(({ role }) => role === 'user' || role === 'assistant').map(redacted);
}

/** Never empty. A long text goes on in the next page, under the same heading. */
export function paginate(hits: Hit[]): Hit[][] {
  const pages: Hit[][] = [[]];
  let room = pageCharacters;
  for (const hit of hits) {
    for (const text of piecesOf(hit.text)) {
      // What little came before stays with the start of a long text.
      if (text.length > room && room < pageCharacters / 2) {
        pages.push([]);
        room = pageCharacters;
      }
      pages.at(-1)?.push({ ...hit, text });
      room -= text.length + headingCharacters;
    }
  }
  return pages;
}

function piecesOf(text: string): string[] {
  const pieces = [];
  let rest = text;
  while (rest.length > pageCharacters) {
    const lineEnd = rest.lastIndexOf('\n', pageCharacters);
    const piece = lineEnd > pageCharacters / 2 ? rest.slice(0, lineEnd) : clip(rest, pageCharacters).slice(0, -1);
    pieces.push(piece);
    rest = rest.slice(piece.length).replace(/^\n/, '');
  }
  return [...pieces, rest];
}

function unredactedHits(sessionId: string, entries: Entry[]): { entry: Entry; hit: Hit }[] {
  const calls = new Map<string, EntryOf<'call'>>();
  const failedCalls = new Set(
    entries.flatMap((entry) => (entry.kind === 'result' && entry.isError ? entry.callId : [])),
  );
  return entries.flatMap((entry) => {
    if (entry.kind === 'call') calls.set(entry.callId, entry);
    const said = saidIn(entry, entry.kind === 'result' ? calls.get(entry.callId) : undefined);
    if (!said) return [];
    const { atMs, isRewound, agentId, rowId } = entry;
    const isFailed = said.role === 'tool' && 'callId' in entry && failedCalls.has(entry.callId);
    const address = addressOf(sessionId, rowId);
    return {
      entry,
      hit: { ...said, sessionId, address, atMs, isRewound, isFailed, isSubagent: agentId !== undefined },
    };
  });
}

function redacted(hit: Hit): Hit {
  return { ...hit, text: safeText(hit.text), subject: safeSubject(hit.subject) };
}
