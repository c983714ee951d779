import type { SessionMessage } from 'claude-code';
import { sizeOf } from '../link/trim.ts';
import { standIns } from './wording.ts';

type Rows = readonly SessionMessage[];

/** About 5,000 tokens. A larger row may be a huge paste or an earlier handoff, and the request has to stay small. */
const smallCharacters = 20_000;

/** How the summary of an earlier compaction says that tools were loaded before it. They travel with the first row. */
const earlierSearch = /<tools-used-before-summary>[^<]*\bToolSearch\b/;

/**
 * What Claude Code's own compaction is given to run over. It brings back the tools that these rows loaded, and the
 * environment only if it was announced at one of them, the `announcer`.
 */
export function fewRows(rows: Rows, announcer: SessionMessage | undefined): SessionMessage[] {
  const end = lastResponseAt(rows);
  const old = rows.slice(0, end);
  const first = old.slice(0, 2).some((row) => earlierSearch.test(row.text)) ? old.slice(0, 1) : [];
  const searches = old.filter((row) => row.toolUses.some((use) => use.tool === 'ToolSearch'));
  const picked = withPartners(old, [...new Set([...first, ...searches, ...old.filter((row) => row === announcer)])]);
  // The request has to open with the user, and Claude Code wants a whole exchange to summarise.
  const opening = picked[0]?.role === 'user' ? [] : [rowOf('user')];
  return [...opening, ...picked, rowOf('assistant'), rowOf('user'), ...withoutThinking(rows.slice(end))];
}

/** What Claude Code restores travels with the last response, so that is always kept. */
export function lastResponseAt(rows: Rows): number {
  const [first] = withPartners(rows, rows.slice(rows.findLastIndex((row) => row.role === 'assistant')));
  return first ? rows.indexOf(first) : 0;
}

export function isSmall(rows: Rows, row: SessionMessage): boolean {
  return withPartners(rows, [row]).reduce((sum, each) => sum + sizeOf(each), 0) <= smallCharacters;
}

/** The API refuses a thinking block once anything before it has changed. */
export function withoutThinking(rows: Rows): SessionMessage[] {
  return rows.filter((row) => row.role === 'user' || row.text !== '' || row.toolUses.length > 0);
}

export function rowOf(role: SessionMessage['role'], text = standIns[role]): SessionMessage {
  return { role, text, toolUses: [] };
}

/** The chosen rows in their order, with the call of each result and the result of each call. */
function withPartners(rows: Rows, chosen: Rows): SessionMessage[] {
  const callsOf = (row: SessionMessage) => [...row.toolUses, ...(row.toolResults ?? [])].map((it) => it.tool_use_id);
  const calls = new Set(chosen.flatMap(callsOf));
  const found = rows.filter((row) => chosen.includes(row) || callsOf(row).some((id) => calls.has(id)));
  return found.length > chosen.length ? withPartners(rows, found) : found;
}
