import type { Size } from '../layout.ts';
import { claudeWidths, joinsPrevious, widthOf } from '../screen/widths.ts';
import { beginPaint, endPaint, eraseToEnd, hideCursor, moveTo, moveToColumn, resetStyle } from '../sequences.ts';

/** A colour or style, which is kept; any other sequence or control, which is not; or text. */
const parts =
  /(\x1b\[[\d;:]*m)|\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b]*(?:\x07|\x1b\\))|[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]|([^\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+)/g;

/**
 * Turns a frame into one string a row, each to be written at `left` in an area that reaches the terminal's right edge.
 * Whatever the frame holds, a row only colours and fills its own cells.
 */
export function fitFrame(frame: string, area: Size, left: number): string[] {
  const lines = frame.split('\n', area.rows);
  return Array.from({ length: area.rows }, (_, row) => fitLine(lines[row] ?? '', area.columns, left));
}

/** Paints the rows of a full-screen view that differ from the last frame. */
export class ViewPainter {
  private shown: string[] = [];

  invalidate(): void {
    this.shown = [];
  }

  paint(frame: string, size: Size): string {
    const lines = fitFrame(frame, size, 0);
    const body = lines.map((line, row) => (line === this.shown[row] ? '' : moveTo(row, 0) + line)).join('');
    this.shown = lines;
    return body && beginPaint + hideCursor + body + endPaint;
  }
}

function fitLine(line: string, columns: number, left: number): string {
  let out = '';
  let used = 0;
  for (const [, style, text] of line.matchAll(parts)) {
    if (style) out += style;
    for (const cell of cellsOf(text ?? '')) {
      if (used + cell.width > columns) return out + resetStyle + (used < columns ? eraseToEnd : '');
      used += cell.width;
      const isDoubtful = cell.text.length > 1 && used < columns;
      out += isDoubtful ? eraseToEnd + cell.text + moveToColumn(left + used) : cell.text;
    }
  }
  // In the last column, erasing would take the last character with it.
  return out + resetStyle + (used < columns ? eraseToEnd : '');
}

function cellsOf(text: string): { text: string; width: number }[] {
  const cells: { text: string; width: number }[] = [];
  let properties = 0;
  for (const character of text) {
    properties = claudeWidths.charProperties(character.codePointAt(0) ?? 0, properties);
    const joined = joinsPrevious(properties) ? (cells.pop()?.text ?? '') : '';
    if (widthOf(properties) > 0) cells.push({ text: joined + character, width: widthOf(properties) });
  }
  return cells;
}
