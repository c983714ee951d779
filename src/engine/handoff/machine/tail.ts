import type { TranscriptRow } from '../../conversation/reports.ts';
import type { HandoffRecord } from '../content/record.ts';

const charactersPerToken = 4;

interface TailOptions {
  /** A row of the newest response when the summary was asked for. In mid-turn it is that response's first. */
  markId: string | undefined;
  /** The summarised part's last exchange is kept whole when it is no larger than this. */
  exchangeTokens: number;
}

/** The row that a summary between turns covers up to. A command's row can come and go, so it is the model's newest if there is one. */
export function markOf(rows: TranscriptRow[]): TranscriptRow | undefined {
  return rows.findLast((row) => row.role === 'assistant') ?? rows.at(-1);
}

/**
 * How many of the newest rows follow an in-place handoff: all since the summary, and before those the last exchange,
 * or at least its last response. Never starts between a call and its result. Undefined when the mark is not there.
 */
export function countTailRows(rows: TranscriptRow[], { markId, exchangeTokens }: TailOptions): number | undefined {
  const mark = markId === undefined ? -1 : rows.findLastIndex((row) => row.id === markId);
  if (mark < 0) return undefined;
  const summarised = rows.slice(0, mark + 1);

  let response = summarised.findLastIndex((row) => row.role === 'assistant');
  if (response < 0) return rows.length - summarised.findLastIndex((row) => !row.isToolResult);
  while (rows[response - 1]?.role === 'assistant') response--;

  const prompt = summarised.slice(0, response).findLastIndex((row) => row.role === 'user' && !row.isToolResult);
  const exchange = summarised.slice(prompt).reduce((sum, row) => sum + row.characters, 0) / charactersPerToken;
  return rows.length - (prompt >= 0 && exchange <= exchangeTokens ? prompt : response);
}

/** Whether the model has spoken since the mark. Undefined when the mark is not there. */
export function hasTurnAfter(rows: TranscriptRow[], markId: string | undefined): boolean | undefined {
  const mark = markId === undefined ? -1 : rows.findLastIndex((row) => row.id === markId);
  return mark < 0 ? undefined : rows.slice(mark + 1).some((row) => row.role === 'assistant');
}

/** Whether using this record replaces the conversation's turns. Any other record is only added to them. */
export function replacesTurns(record: Pick<HandoffRecord, 'sessionId' | 'state'>, sessionId: string): boolean {
  return record.sessionId === sessionId && record.state === 'undelivered';
}
