import { drawLine } from '../screen/cells.ts';
import type { Emulator } from '../screen/emulator.ts';
import {
  beginPaint,
  dim,
  endPaint,
  eraseToEnd,
  hideCursor,
  moveTo,
  moveToColumn,
  moveUp,
  showCursor,
} from '../sequences.ts';
import type { Layout } from '../types.ts';
import { Backlog } from './backlog.ts';
import { fitFrame } from './frame.ts';
import { ShownRow } from './shown-row.ts';

const divider = dim('│');

/**
 * Works out the bytes that take the real terminal from what it shows to the child's screen and our panel.
 *
 * The real terminal is on the same screen, main or alternate, as the child. The main screen starts `inline`: the
 * child's few lines follow the shell's, as an error or the hint at exit should. Once the child settles there, the
 * shell's lines are scrolled away and the whole screen is ours.
 */
export class Compositor {
  /** Lines that have scrolled off the child's main screen, on their way to the real scrollback. */
  readonly scrolledOff = new Backlog();
  private inline: { cursorRow: number; lastRow: number } | undefined;
  private hasUsedAlternate = false;
  private frame: string | undefined;
  private panel: string[] = [];
  /** A row whose content is unknown is `undefined`. */
  private shownRows: (ShownRow | undefined)[] = [];
  private shownPanel: (string | undefined)[] = [];
  private isPanelCurrent = false;
  private shownCursor: { move: string; isVisible: boolean } | undefined;

  constructor(
    private readonly emulator: Emulator,
    private layout: Layout,
  ) {
    this.startInline();
    this.setLayout(layout);
  }

  /** Where the last paint left the real cursor, if that is known. */
  get parkedMove(): string | undefined {
    return this.shownCursor?.move;
  }

  setLayout(layout: Layout): void {
    this.layout = layout;
    this.setPanel(this.frame);
    this.invalidate();
  }

  setPanel(frame: string | undefined): void {
    const { kind, columns, terminalColumns } = this.layout;
    const lines = fitFrame(frame ?? '', this.layout, terminalColumns - columns);
    this.frame = frame;
    this.isPanelCurrent = false;
    this.panel = kind === 'pane' ? lines.map((line) => divider + line) : lines;
  }

  /** The real cursor is where the child's is, below lines that are not ours. */
  startInline(): void {
    const { row } = this.emulator.cursor;
    this.inline = { cursorRow: this.emulator.isAlternate ? 0 : row, lastRow: -1 };
  }

  /** Forgets what is shown, after another program has drawn on the terminal. */
  invalidate(): void {
    this.shownRows = [];
    this.shownPanel = [];
    this.isPanelCurrent = false;
    this.shownCursor = undefined;
  }

  /** `isInteractive`: the child is showing a prompt, not just printing. */
  paint(isInteractive: boolean): string {
    this.hasUsedAlternate ||= this.emulator.isAlternate;
    if (this.emulator.isAlternate || !this.inline) return this.finish(this.paintScreen());
    const hasSettled = isInteractive || (this.frame !== undefined && !this.hasUsedAlternate);
    if (!hasSettled || this.emulator.lastUsedRow() < 0) return this.paintInline(this.inline);
    // From the child's first row, this many line feeds bring that row to the top, wherever it was.
    const claim = `\r${moveUp(this.inline.cursorRow)}${'\n'.repeat(this.layout.terminalRows - 1)}`;
    this.inline = undefined;
    this.invalidate();
    return this.finish(claim + this.paintScreen());
  }

  /** The last paint before the screen is left: the panel must not stay behind on the main screen. */
  leave(): string {
    let out = '';
    if (!this.emulator.isAlternate) {
      const erasePanel = () => this.panel.map((_, index) => this.panelStart(index) + eraseToEnd).join('');
      out = this.inline ? this.paintInline(this.inline) : this.finish(this.paintChild() + erasePanel());
    }
    this.invalidate();
    return out;
  }

  private paintScreen(): string {
    let out = this.paintChild();
    if (this.isPanelCurrent) return out;
    this.isPanelCurrent = true;
    for (let index = 0; index < this.panel.length; index++) {
      const line = this.panel[index];
      if (line !== this.shownPanel[index]) out += this.panelStart(index) + line;
      this.shownPanel[index] = line;
    }
    return out;
  }

  private paintChild(): string {
    const { columns, rows } = this.emulator.size;
    const changed = this.emulator.takeChangedRows();
    const hasScrolled = this.scrolledOff.length > 0 && !this.emulator.isAlternate;
    let out = hasScrolled ? this.pushScrollback() : '';
    for (let row = 0; row < rows; row++) {
      let shown = this.shownRows[row];
      if (!shown) {
        // Row by row: erasing the whole screen makes many terminals copy it, pane and all, to their scrollback.
        out += moveTo(row, 0) + eraseToEnd;
        shown = this.shownRows[row] = new ShownRow(columns);
        this.forgetPanelBeside(row);
      } else if (!hasScrolled && (row < changed.start || row > changed.end)) continue;
      out += shown.update(this.emulator.line(row), row);
      if (shown.mayHaveOverrun) this.forgetPanelBeside(row);
    }
    return out;
  }

  /** Writes the lines over the top rows, without the pane, and scrolls exactly those rows away. */
  private pushScrollback(): string {
    const lines = this.scrolledOff.take();
    const { terminalRows } = this.layout;
    const overwritten = lines.map((line, index) => (index < terminalRows ? eraseToEnd + line : line));
    const feeds = '\n'.repeat(Math.min(lines.length, terminalRows - 1));
    const reused = this.shownRows.splice(0, lines.length);
    for (const row of reused) row?.blank();
    this.shownRows.push(...reused);
    // The bottom row has moved up into the child's area.
    const movedRow = terminalRows - 1 - lines.length;
    if (this.layout.kind === 'row' && movedRow >= 0) this.shownRows[movedRow] = undefined;
    this.shownPanel = this.layout.kind === 'pane' ? this.shownPanel.slice(lines.length) : [];
    this.isPanelCurrent = false;
    return `${moveTo(0, 0)}${overwritten.join('\r\n')}\r\n${moveTo(terminalRows - 1, 0)}${feeds}`;
  }

  private paintInline(inline: { cursorRow: number; lastRow: number }): string {
    const { emulator } = this;
    const { cursor, size } = emulator;
    const usedRow = Math.max(emulator.lastUsedRow(), Math.min(inline.lastRow, size.rows - 1));
    const lines = this.scrolledOff.take();
    if (usedRow < 0 && lines.length === 0 && cursor.row === inline.cursorRow) return '';
    const lastRow = Math.max(usedRow, cursor.row);
    for (let row = 0; row <= lastRow; row++) lines.push(drawLine(emulator.line(row), size.columns));
    const body = `\r${moveUp(inline.cursorRow)}${eraseToEnd}${lines.join(`\r\n${eraseToEnd}`)}`;
    this.inline = { cursorRow: cursor.row, lastRow };
    const park = moveUp(lastRow - cursor.row) + moveToColumn(cursor.column);
    return beginPaint + body + park + (cursor.isVisible ? showCursor : hideCursor) + endPaint;
  }

  /** Parks the real cursor on the child's even while it is hidden, since an input method opens its window there. */
  private finish(body: string): string {
    const { row, column, isVisible } = this.emulator.cursor;
    const move = moveTo(row, column);
    const before = this.shownCursor;
    this.shownCursor = { move, isVisible };
    if (body === '' && before?.isVisible === isVisible) return before.move === move ? '' : move;
    const hide = before?.isVisible === false ? '' : hideCursor;
    return beginPaint + hide + body + move + (isVisible ? showCursor : '') + endPaint;
  }

  private panelStart(index: number): string {
    const { columns, rows } = this.emulator.size;
    return this.layout.kind === 'pane' ? moveTo(index, columns) : moveTo(rows + index, 0);
  }

  private forgetPanelBeside(row: number): void {
    if (this.layout.kind !== 'pane') return;
    this.shownPanel[row] = undefined;
    this.isPanelCurrent = false;
  }
}
