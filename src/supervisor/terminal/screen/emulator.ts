// This file and the cell layout in cells.ts rely on @xterm/headless's private parts, which is why its version is pinned.
import { StringDecoder } from 'node:string_decoder';
import xterm from '@xterm/headless';
import type { Size } from '../layout.ts';
import { cellWidth, emptyCell, extendedFlag, wordsPerCell } from './cells.ts';
import { claudeWidths } from './widths.ts';

/** A row as the emulator stores it. */
export interface Line {
  /** Three words a cell: content, foreground and background, laid out as in `cells.ts`. */
  _data: Uint32Array;
  /** The text of cells that hold several code points. */
  _combined: Record<number, string | undefined>;
  /** Underline style and colour, and the link as OSC 8's `params;uri`. */
  _extendedAttrs: Record<number, Extended | undefined>;
  isWrapped: boolean;
  getTrimmedLength(): number;
  copyFrom(other: Line): void;
}

export interface Extended {
  _ext: number;
  _urlId: string | 0;
}

type Print = (codes: Uint32Array, start: number, end: number) => void;

interface Core {
  buffer: {
    x: number;
    y: number;
    ybase: number;
    scrollTop: number;
    scrollBottom: number;
    lines: { get(row: number): Line; set(row: number, line: Line): void };
    getBlankLine(style: unknown): Line;
  };
  buffers: { alt: unknown };
  coreService: { isCursorHidden: boolean; modes: { insertMode: boolean } };
  _charsetService: { charset: unknown };
  _bufferService: { scroll(eraseStyle: unknown, isWrapped?: boolean): void };
  _oscLinkService: { registerLink(link: { id?: string; uri: string }): string; addLineToLink(): void };
  _inputHandler: {
    _curAttrData: { fg: number; bg: number };
    _dirtyRowTracker: { markDirty(row: number): void; markRangeDirty(from: number, to: number): void };
    _eraseAttrData(): unknown;
    _parser: { precedingJoinState: number; setPrintHandler(print: Print): void };
    print: Print;
    scrollUp(sequence: { params: Int32Array }): boolean;
    parse(text: string): void;
    onRequestRefreshRows(listener: (rows?: { start: number; end: number }) => void): void;
  };
}

/** The child's screen. It keeps no scrollback: the real terminal does. */
export class Emulator {
  /** Called with each line just before it scrolls off the top of the main screen. */
  onScrollOff: ((line: Line) => void) | undefined;
  private readonly terminal: xterm.Terminal;
  private readonly core: Core;
  /** The emulator's own decoder drops a character that is split after a 0x80 byte, as `—` and `…` can be. */
  private readonly decoder = new StringDecoder();
  private columns: number;
  private changed = { start: 0, end: Number.POSITIVE_INFINITY };

  constructor({ columns, rows }: Size) {
    this.terminal = new xterm.Terminal({ cols: columns, rows, scrollback: 0, allowProposedApi: true, logLevel: 'off' });
    this.columns = columns;
    this.terminal.unicode.register(claudeWidths);
    this.terminal.unicode.activeVersion = claudeWidths.version;
    this.core = (this.terminal as unknown as { _core: Core })._core;
    this.core._inputHandler.onRequestRefreshRows((range) => this.noteChange(range?.start, range?.end));
    this.keepLinksInCells();
    this.watchScrolling();
    this.printAsciiQuickly();
    this.scrollRegionsQuickly();
  }

  get size(): Size {
    return { columns: this.terminal.cols, rows: this.terminal.rows };
  }

  get isAlternate(): boolean {
    return this.core.buffer === this.core.buffers.alt;
  }

  get cursor(): { row: number; column: number; isVisible: boolean } {
    const { x, y } = this.core.buffer;
    return { row: y, column: Math.min(x, this.terminal.cols - 1), isVisible: !this.core.coreService.isCursorHidden };
  }

  /** The scroll region, unless it is the whole screen. */
  get margins(): { top: number; bottom: number } | undefined {
    const { scrollTop: top, scrollBottom: bottom } = this.core.buffer;
    return top === 0 && bottom === this.terminal.rows - 1 ? undefined : { top, bottom };
  }

  /** Parses at once, where the public `write` waits for a timer. Each character of the string is one byte. */
  write(bytes: string): void {
    this.core._inputHandler.parse(this.decoder.write(Buffer.from(bytes, 'latin1')));
  }

  resize({ columns, rows }: Size): void {
    this.terminal.resize(columns, rows);
    this.columns = columns;
    this.noteChange();
  }

  line(row: number): Line {
    return this.core.buffer.lines.get(this.core.buffer.ybase + row);
  }

  /** -1 on a blank screen. */
  lastUsedRow(): number {
    let row = this.terminal.rows - 1;
    while (row >= 0 && this.line(row).getTrimmedLength() === 0) row--;
    return row;
  }

  /** The rows that may have changed since the last call, both ends included. */
  takeChangedRows(): { start: number; end: number } {
    const { changed } = this;
    this.changed = { start: Number.POSITIVE_INFINITY, end: -1 };
    return changed;
  }

  private noteChange(start = 0, end = Number.POSITIVE_INFINITY): void {
    this.changed.start = Math.min(this.changed.start, start);
    this.changed.end = Math.max(this.changed.end, end);
  }

  /** The stock registry grows with each redraw of a link. Stored in place of its number, a link goes when its cells do. */
  private keepLinksInCells(): void {
    this.core._oscLinkService.registerLink = ({ id, uri }) => `${id === undefined ? '' : `id=${id}`};${uri}`;
    this.core._oscLinkService.addLineToLink = () => {};
  }

  /** Most output is ASCII that fits its row, and needs none of the stock handler's checks on each character. */
  private printAsciiQuickly(): void {
    const { _inputHandler: handler, _charsetService: charsets, coreService } = this.core;
    handler._parser.setPrintHandler((codes, start, end) => {
      const { buffer } = this.core;
      const { fg, bg } = handler._curAttrData;
      const line = this.line(buffer.y);
      const endColumn = buffer.x + end - start;
      let isSimple = end > start && endColumn < this.columns && !charsets.charset && !coreService.modes.insertMode;
      isSimple &&= !(bg & extendedFlag) && cellWidth(line, buffer.x - 1) !== 2 && cellWidth(line, endColumn) !== 0;
      for (let index = start; isSimple && index < end; index++) isSimple = (codes[index] ?? 0) < 127;
      if (!isSimple) return handler.print(codes, start, end);
      const words = line._data;
      for (let index = start, at = buffer.x * wordsPerCell; index < end; index++, at += wordsPerCell) {
        words[at] = emptyCell + (codes[index] ?? 0);
        words[at + 1] = fg;
        words[at + 2] = bg;
      }
      buffer.x = endColumn;
      handler._parser.precedingJoinState = claudeWidths.charProperties(codes[end - 1] ?? 0, 0);
      handler._dirtyRowTracker.markDirty(buffer.y);
    });
  }

  /** This is how a full-screen reply moves up. The stock handler makes a line, and shifts all the others, for each row. */
  private scrollRegionsQuickly(): void {
    const handler = this.core._inputHandler;
    handler.scrollUp = ({ params }) => {
      const { buffer } = this.core;
      const { scrollTop, scrollBottom, ybase } = buffer;
      const kept = Array.from({ length: scrollBottom - scrollTop + 1 }, (_, index) => this.line(scrollTop + index));
      const reused = kept.splice(0, params[0] || 1);
      const blank = buffer.getBlankLine(handler._eraseAttrData());
      for (const line of reused) line.copyFrom(blank);
      for (const [index, line] of [...kept, ...reused].entries()) buffer.lines.set(ybase + scrollTop + index, line);
      handler._dirtyRowTracker.markRangeDirty(scrollTop, scrollBottom);
      return true;
    };
  }

  private watchScrolling(): void {
    const service = this.core._bufferService;
    const scroll = service.scroll.bind(service);
    service.scroll = (eraseStyle, isWrapped) => {
      if (this.core.buffer.scrollTop === 0 && !this.isAlternate) this.onScrollOff?.(this.line(0));
      scroll(eraseStyle, isWrapped);
    };
  }
}
