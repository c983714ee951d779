import {
  cellWidth,
  combinedFlag,
  drawCells,
  emptyCell,
  extendedFlag,
  hasDoubtfulWidth,
  lastBmpCode,
  usedColumns,
  wordsPerCell,
} from '../screen/cells.ts';
import type { Line } from '../screen/emulator.ts';
import { moveTo } from '../sequences.ts';

/** How far past its own cells a terminal may draw an emoji sequence that it does not join. */
const overrunColumns = 8;

/** What the real terminal shows in one row of the child's area. It starts out blank. */
export class ShownRow {
  /** The last update may have drawn past the child's area. */
  mayHaveOverrun = false;
  private readonly words: Uint32Array;
  /** From this column on, the row is blank. */
  private usedEnd = 0;
  /** What the words leave out: combined text, underlines and links. */
  private readonly extras = new Map<number, string>();

  constructor(private readonly columns: number) {
    this.words = new Uint32Array(columns * wordsPerCell);
    this.blank();
  }

  blank(): void {
    this.words.fill(0);
    for (let at = 0; at < this.words.length; at += wordsPerCell) this.words[at] = emptyCell;
    this.usedEnd = 0;
  }

  /** Draws the span from the first changed cell to the last. */
  update(line: Line, row: number): string {
    const { words, columns } = this;
    const wanted = line._data;
    let start = -1;
    let end = 0;
    const scanEnd = this.isRestSame(wanted) ? this.usedEnd : columns;
    for (let column = 0, at = 0; column < scanEnd; column++, at += wordsPerCell) {
      const content = wanted[at] ?? 0;
      const background = wanted[at + 2] ?? 0;
      const hasNewExtras = (content & combinedFlag || background & extendedFlag) && this.updateExtras(line, column);
      if (hasNewExtras || content !== words[at] || wanted[at + 1] !== words[at + 1] || background !== words[at + 2]) {
        if (start < 0) start = column;
        end = column + 1;
      }
    }
    this.mayHaveOverrun = false;
    if (start < 0) return '';
    if (start > 0 && cellWidth(line, start - 1) === 2) start--;
    for (let column = start; column < Math.min(end, columns); column++) {
      const content = wanted[column * wordsPerCell] ?? 0;
      if (content - emptyCell <= lastBmpCode) continue;
      end = Math.max(end, column + (hasDoubtfulWidth(content) ? overrunColumns : cellWidth(line, column)));
    }
    this.mayHaveOverrun = end > columns;
    words.set(wanted.length === words.length ? wanted : wanted.subarray(0, words.length));
    this.usedEnd = usedColumns(line, scanEnd);
    return moveTo(row, start) + drawCells(line, start, Math.min(end, columns));
  }

  /** Much of a screen stays blank, which one native comparison shows sooner than a look at each cell. */
  private isRestSame(wanted: Uint32Array): boolean {
    const rest = (words: Uint32Array) => {
      const { buffer, byteOffset, byteLength } = words.subarray(this.usedEnd * wordsPerCell, this.words.length);
      return new Uint8Array(buffer, byteOffset, byteLength);
    };
    return Buffer.compare(rest(wanted), rest(this.words)) === 0;
  }

  private updateExtras(line: Line, column: number): boolean {
    const extended = line._extendedAttrs[column];
    const extras = `${line._combined[column]} ${extended?._ext} ${extended?._urlId}`;
    if (this.extras.get(column) === extras) return false;
    this.extras.set(column, extras);
    return true;
  }
}
