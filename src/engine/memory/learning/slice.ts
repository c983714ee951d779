import { estimateTokens } from '../../text/figures.ts';
import { clip } from '../../text/plain.ts';

interface Speech {
  role: 'user' | 'assistant';
  text: string;
  /** Of words from a dialog: the question, or the call that was refused. Claude wrote it. */
  about?: string;
}

/** Something that happened in the conversation, whole and unredacted. */
export type Happening =
  Speech | { role: 'tool'; tool: string; input: Record<string, unknown>; text: string; isError: boolean };

/** A happening as it is kept and sent: redacted, then cut. */
export type Row = { atMs: number } & (
  | Speech
  | { role: 'tool'; tool: string; input: string; text: string; isError: boolean }
);

export const sliceLimits = {
  toolInput: 300,
  toolResult: 500,
  message: 20_000,
  characters: 300_000,
  /** 300,000 Chinese characters would not fit in the model's window. */
  tokens: 120_000,
};

/** A row as the notes model reads it. As JSON, no tool result can pass for a message of the user's. */
export function rowLine({ atMs: _, ...row }: Row): string {
  return JSON.stringify(row);
}

/** Keeps both ends: after a long paste, the user's point is usually last. */
export function clipMessage(text: string): string {
  if (text.length <= sliceLimits.message) return text;
  const half = sliceLimits.message / 2;
  return clip(text, half) + text.slice(-half).replace(/^[\udc00-\udfff]/, '');
}

/** Drops the oldest tool calls, then the oldest replies, and the user's messages only last. */
export function boundRows(rows: Row[]): Row[] {
  let characters = 0;
  let tokens = 0;
  const kept = new Set<Row>();
  for (const role of ['user', 'assistant', 'tool']) {
    for (const row of rows.filter((candidate) => candidate.role === role).reverse()) {
      const line = `${rowLine(row)}\n`;
      const lineTokens = estimateTokens(line);
      if (characters + line.length > sliceLimits.characters || tokens + lineTokens > sliceLimits.tokens) break;
      characters += line.length;
      tokens += lineTokens;
      kept.add(row);
    }
  }
  return rows.filter((row) => kept.has(row));
}
