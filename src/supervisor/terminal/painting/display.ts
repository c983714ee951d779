import { type Modes, mode, viewModes } from '../child/modes.ts';
import { childSize } from '../layout.ts';
import { drawLine } from '../screen/cells.ts';
import type { Emulator } from '../screen/emulator.ts';
import * as ansi from '../sequences.ts';
import type { Layout } from '../types.ts';
import { Backlog } from './backlog.ts';
import { ClearProbe } from './clear-probe.ts';
import { Compositor } from './compositor.ts';
import { ViewPainter } from './frame.ts';
import { Pacer } from './pacer.ts';

/** The real terminal, as far as drawing needs it. */
export interface Sink {
  write(data: string, encoding: 'utf8' | 'latin1'): void;
  /** Written, but not yet taken by the terminal. */
  readonly queuedBytes: number;
}

type Owner = { name: 'child' } | { name: 'view'; modes: Modes } | { name: 'nobody' };

/** Past this much waiting output the child is made to wait too, as it would for a slow terminal. */
const highWaterBytes = 256 * 1024;
const usualState = ansi.resetStyle + ansi.showCursor;

/** The one writer to the terminal. It shows the child, or a view, or leaves the terminal to someone else. */
export class Display {
  readonly pacer = new Pacer(() => this.paint());
  /** Called when `undo` may have changed. */
  onModeChange: (() => void) | undefined;
  private readonly clearProbe = new ClearProbe();
  private readonly compositor: Compositor;
  private readonly viewPainter = new ViewPainter();
  /** In plain mode, what the child drew on the main screen while it was covered. */
  private readonly missedDrawing = new Backlog();
  private readonly missedNotices = new Backlog();
  private owner: Owner = { name: 'child' };
  private view: string | undefined;
  private isAway = false;
  private isResizing = false;
  /** The child's own bytes, gathered into one write. */
  private relayed = '';

  constructor(
    private readonly sink: Sink,
    private readonly emulator: Emulator,
    private readonly modes: Modes,
    private layout: Layout,
  ) {
    this.compositor = new Compositor(emulator, layout);
    emulator.onScrollOff = (line) => {
      if (!this.isPlain) this.compositor.scrolledOff.add(drawLine(line, childSize(this.layout).columns));
    };
  }

  get isPlain(): boolean {
    return this.layout.kind === 'plain';
  }

  get showsChild(): boolean {
    return this.owner.name === 'child';
  }

  get showsView(): boolean {
    return this.view !== undefined;
  }

  get isBehind(): boolean {
    const scrollbackBytes = this.showsChild && !this.emulator.isAlternate ? this.compositor.scrolledOff.length : 0;
    return this.sink.queuedBytes + scrollbackBytes > highWaterBytes;
  }

  /** What takes the terminal from its present state to its usual one. */
  undo(): string {
    if (this.owner.name === 'nobody') return '';
    if (this.owner.name === 'view') return this.owner.modes.undo() + usualState;
    return (this.isPlain && this.emulator.margins ? ansi.resetMargins : '') + this.modes.undo() + usualState;
  }

  /** Bytes that the emulator is about to parse. Only plain mode passes them on. */
  relayDrawing(bytes: string): void {
    if (!this.isPlain) return;
    if (this.showsChild) this.relayed += bytes;
    else if (!this.emulator.isAlternate) this.missedDrawing.add(bytes);
  }

  /** A change of mode. While the child is covered it is only recorded in `modes`, which is applied on return. */
  relayMode(bytes: string): void {
    if (this.showsChild) this.relayed += bytes;
    this.onModeChange?.();
  }

  /** A query or a notice, which can pass behind a view but must not reach an editor. */
  relayNotice(bytes: string): void {
    if (this.owner.name === 'nobody') this.missedNotices.add(bytes);
    else this.relayed += bytes;
  }

  /** The child is about to change between the main and the alternate screen. */
  leaveScreen(): void {
    if (this.showsChild && !this.isPlain) this.write(this.compositor.leave());
  }

  clearScrollback(): void {
    if (!this.emulator.isAlternate) this.compositor.scrolledOff.take();
  }

  /** The shell has written below the child's main screen, which the emulator has forgotten. */
  restartInline(): void {
    this.compositor.startInline();
  }

  invalidate(): void {
    this.compositor.invalidate();
    this.viewPainter.invalidate();
  }

  repaint(): void {
    this.invalidate();
    this.pacer.request();
  }

  probeForClear(): void {
    if (this.showsChild) this.relayed += this.clearProbe.ask(this.compositor.parkedMove, performance.now());
  }

  /** Returns whether this reply was to `probeForClear`. */
  takeProbeReply(reply: string): boolean {
    const cursor = this.clearProbe.read(reply);
    if (cursor === 'moved') this.repaint();
    return cursor !== undefined;
  }

  showPanel(frame: string): void {
    this.compositor.setPanel(frame);
    this.pacer.request();
  }

  showView(frame: string | undefined): void {
    this.view = frame;
    this.changeOwner();
  }

  setAway(isAway: boolean): void {
    this.isAway = isAway;
    this.changeOwner();
  }

  /** Nothing is painted for a size that the terminal no longer has. */
  beginResize(): void {
    this.isResizing = true;
  }

  setLayout(layout: Layout): void {
    const wasPlain = this.isPlain;
    if (layout.kind === 'plain') this.leaveScreen();
    else if (wasPlain) this.compositor.startInline();
    else if (layout.kind === 'row' && this.layout.kind === 'pane') this.makeRoomForRow();
    this.layout = layout;
    this.isResizing = false;
    this.emulator.resize(childSize(layout));
    this.compositor.setLayout(layout);
    this.viewPainter.invalidate();
    if (this.isPlain && !wasPlain && this.showsChild) this.write(this.restorePlainScreen());
    this.pacer.request();
  }

  flush(): void {
    if (this.relayed) this.sink.write(this.relayed, 'latin1');
    this.relayed = '';
  }

  /** Nothing is painted while a slow terminal has output waiting. The host asks again when it has drained. */
  private paint(): void {
    if (this.isResizing || this.sink.queuedBytes > 0) return;
    if (this.owner.name === 'view') {
      const { terminalColumns: columns, terminalRows: rows } = this.layout;
      this.write(this.viewPainter.paint(this.view ?? '', { columns, rows }));
    } else if (this.showsChild && !this.isPlain) {
      this.write(this.compositor.paint(this.modes.has(mode.paste)));
    }
  }

  /** A full main screen is about to be redrawn a row shorter. Its top line would be in neither it nor the scrollback. */
  private makeRoomForRow(): void {
    const { emulator } = this;
    const { cursor, size } = emulator;
    if (emulator.isAlternate || emulator.lastUsedRow() < size.rows - 2) return;
    emulator.write(`${ansi.moveTo(size.rows - 1, 0)}\n${ansi.moveTo(Math.max(0, cursor.row - 1), cursor.column)}`);
  }

  private changeOwner(): void {
    const name = this.isAway ? 'nobody' : this.showsView ? 'view' : 'child';
    if (name !== this.owner.name) {
      this.leaveScreen();
      const undo = this.undo();
      this.owner = name === 'view' ? { name, modes: viewModes(this.modes) } : { name };
      this.invalidate();
      if (this.owner.name === 'child') this.returnToChild(undo);
      else this.write(undo + (this.owner.name === 'view' ? this.owner.modes.apply() : ''));
      if (name !== 'nobody') this.relayed += this.missedNotices.take().join('');
      this.flush();
      this.onModeChange?.();
    }
    this.paint();
  }

  private returnToChild(undo: string): void {
    this.relayed += undo + this.missedDrawing.take().join('') + this.modes.apply();
    if (this.isPlain) this.write(this.restorePlainScreen());
  }

  /** The main screen outlives a view, but the alternate one has to be drawn again. */
  private restorePlainScreen(): string {
    const { isAlternate, cursor, margins } = this.emulator;
    const visibility = cursor.isVisible ? ansi.showCursor : ansi.hideCursor;
    if (!isAlternate) return visibility;
    this.compositor.invalidate();
    const region = margins ? ansi.setMargins(margins.top, margins.bottom) + ansi.moveTo(cursor.row, cursor.column) : '';
    return this.compositor.paint(true) + region;
  }

  private write(text: string): void {
    this.flush();
    if (text) this.sink.write(text, 'utf8');
  }
}
