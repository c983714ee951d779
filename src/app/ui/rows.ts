import type { Tone } from '../../engine/core/notice.ts';
import { cut, widthOf } from './cells.ts';

export type Style = Tone | 'heading' | 'muted' | 'key' | 'selected' | 'match' | 'added' | 'removed';

export interface Span {
  text: string;
  style?: Style;
}

/** One row of the screen, in plain text that already fits its width. */
export type Row = Span[];

/** The lines of a screen. Rows that share a line touch, so each but the last must end in something visible. */
export type Frame = Row[][];

export interface KeyHint {
  key: string;
  label: string;
}

const toneMarks: Record<Tone, string> = { info: '', good: '✓ ', warning: '! ', error: '✗ ' };

/** Says in a character what the tone's colour says. */
export function withToneMark(tone: Tone, text: string): string {
  return toneMarks[tone] + text;
}

export function rowWidth(row: Row): number {
  return row.reduce((sum, span) => sum + widthOf(span.text), 0);
}

export function cutRow(row: Row, columns: number): Row {
  const kept: Row = [];
  let room = columns;
  for (const span of row) {
    const text = cut(span.text, room);
    if (text) kept.push({ ...span, text });
    if (text !== span.text) break;
    room -= widthOf(text);
  }
  return kept;
}

/** Sets `right` against the right edge. When both do not fit, the left gives way, down to a third of the width. */
export function spread(left: Row, right: Row, columns: number): Row {
  const leastLeft = Math.min(rowWidth(left), Math.floor(columns / 3));
  const keptRight = cutRow(right, columns - leastLeft - 1);
  const rightColumns = rowWidth(keptRight);
  if (rightColumns === 0) return cutRow(left, columns);
  const keptLeft = cutRow(left, columns - rightColumns - 1);
  return [...keptLeft, { text: ' '.repeat(columns - rowWidth(keptLeft) - rightColumns) }, ...keptRight];
}

export function hintSpans({ key, label }: KeyHint): Row {
  return [
    { text: key, style: 'key' },
    { text: ` ${label}`, style: 'muted' },
  ];
}

/** Lays pieces out two spaces apart, starting a new row rather than splitting one. */
export function flow(pieces: Row[], columns: number): Row[] {
  const rows: Row[] = [];
  for (const piece of pieces) {
    const last = rows.at(-1);
    if (last && rowWidth(last) + 2 + rowWidth(piece) <= columns) last.push({ text: '  ' }, ...piece);
    else rows.push(cutRow(piece, columns));
  }
  return rows;
}
