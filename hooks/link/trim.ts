import type { EngineInterface, SessionMessage } from 'claude-code';
import { handoffTag } from '../compaction/wording.ts';
import type { TranscriptRow } from '../protocol.ts';

/** A prompt or a reply. Far past anything typed, and well inside one batch. */
export const longTextCharacters = 200_000;
/** A tool's result, or one of its arguments. */
export const toolTextCharacters = 8000;
const transcriptCharacters = 900_000;
/** The most that Claude Code gives in one read. */
const mostRows = 4096;
const maxItems = 200;
const maxDepth = 6;

/** Keeps both ends: an error's cause is often first and a test run's verdict last. */
export function trimText(text: string, maxCharacters: number): string {
  if (text.length <= maxCharacters) return text;
  const half = Math.floor(maxCharacters / 2);
  const head = text.slice(0, half).replace(/[\ud800-\udbff]$/, '');
  const tail = text.slice(-half).replace(/^[\udc00-\udfff]/, '');
  return `${head}\n[… ${text.length - head.length - tail.length} characters cut …]\n${tail}`;
}

export function trimInput(input: object, maxCharacters: number): Record<string, unknown> {
  return trimValue(input, maxCharacters, 0) as Record<string, unknown>;
}

export async function newestMessages($: EngineInterface, last = mostRows): Promise<SessionMessage[]> {
  const messages = await $.session.messages({ last });
  if ('deny' in messages) throw new Error(messages.deny);
  return messages;
}

/** In full screen Claude Code goes on listing the rows that a handoff in place has replaced. */
export function sinceHandoff(rows: SessionMessage[]): SessionMessage[] {
  const isPlaced = ({ role, text }: SessionMessage) =>
    role === 'user' && text.startsWith(handoffTag) && text.includes('\n');
  return rows.slice(Math.max(0, rows.findLastIndex(isPlaced)));
}

/** The newest rows that fit in one batch. */
export function trimRows(messages: readonly SessionMessage[]): TranscriptRow[] {
  const rows: TranscriptRow[] = [];
  let characters = 0;
  for (const message of messages.toReversed()) {
    const row = trimRow(message);
    characters += JSON.stringify(row).length;
    if (characters > transcriptCharacters) break;
    rows.push(row);
  }
  return rows.reverse();
}

/** In characters. */
export function sizeOf(message: SessionMessage): number {
  const sizes = [
    message.text.length,
    ...message.toolUses.map((use) => JSON.stringify(use.input).length),
    ...(message.toolResults ?? []).map((result) => result.text.length),
  ];
  return sizes.reduce((sum, size) => sum + size);
}

function trimRow(message: SessionMessage): TranscriptRow {
  return {
    // A compaction's rows have a handle in place of the id. Should the two ever differ, the summary is written again.
    id: message.uuid ?? message.handle,
    role: message.role,
    text: trimText(message.text, message.role === 'user' ? longTextCharacters : toolTextCharacters),
    characters: sizeOf(message),
    isToolResult: Boolean(message.toolResults?.length),
    tools: message.toolUses.map((use) => ({
      tool: use.tool,
      input: trimInput(use.input, 600),
      text: trimText(use.text ?? '', 600),
      isError: use.isError === true,
      isAnswered: use.text !== undefined,
    })),
  };
}

function trimValue(value: unknown, maxCharacters: number, depth: number): unknown {
  if (typeof value === 'string') return trimText(value, maxCharacters);
  if (typeof value !== 'object' || value === null) return value;
  if (depth === maxDepth) return trimText(JSON.stringify(value), maxCharacters);
  const trim = (item: unknown) => trimValue(item, maxCharacters, depth + 1);
  if (Array.isArray(value)) return value.slice(0, maxItems).map(trim);
  const fields = Object.entries(value).slice(0, maxItems);
  return Object.fromEntries(fields.map(([key, item]) => [key, trim(item)]));
}
