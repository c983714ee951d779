import { EventEmitter } from 'node:events';
import { type Prefix, parsePrefix } from '../../engine/keys/prefix.ts';
import type { Child } from './child/child.ts';
import { Modes, mode } from './child/modes.ts';
import { OutputRouter } from './child/output.ts';
import { ReplyOrder } from './child/replies.ts';
import { childSize, chooseLayout, type LayoutOptions, terminalSize } from './layout.ts';
import { Lifetime } from './lifetime.ts';
import { Display } from './painting/display.ts';
import { farewell } from './painting/farewell.ts';
import { Emulator } from './screen/emulator.ts';
import { readScreen } from './screen/screen-text.ts';
import { clearProgress, eraseBelow, moveTo } from './sequences.ts';
import type { Host, HostEvents, Layout, ScreenText } from './types.ts';
import { InputRouter } from './user/input.ts';
import { Tty } from './user/tty.ts';

export interface HostOptions extends LayoutOptions {
  child: Child;
  /** The layout that the child was started for. */
  layout: Layout;
  prefix: string;
  /** Plain mode whatever the settings say, as for a screen reader. */
  isAlwaysPlain: boolean;
  /** Our wording of the child's hint on how to resume, if this line is that hint. */
  rewordHint(line: string): string | undefined;
  /** A listener threw. The terminal carries on. */
  onFault(error: unknown): void;
}

/** Dragging a window's edge sends a storm of sizes, and Claude Code redraws everything for each. */
const resizeQuietMs = 80;
/** Claude Code prints this first in screen reader mode, which an editor can turn on without our seeing a flag. */
const screenReaderBanner = '[Screen Reader Mode: on';

/** Joins the child, the emulator and the real terminal. The process ends when the child does. */
export class TerminalHost implements Host {
  readonly firstFrame: Promise<void>;
  private readonly events = new EventEmitter().setMaxListeners(0);
  private readonly modes = new Modes();
  private readonly emulator: Emulator;
  private readonly tty: Tty;
  private readonly display: Display;
  private readonly output: OutputRouter;
  private readonly input: InputRouter;
  private readonly lifetime: Lifetime;
  private current: Layout;
  private layoutOptions: LayoutOptions;
  private prefix: Prefix | undefined;
  private cellPixels: { width: number; height: number } | undefined;
  private resizeTimer: NodeJS.Timeout | undefined;
  private isAlwaysPlain: boolean;
  /** Pressed in the moment between Claude Code's prompt and the loading of the features. */
  private earlyShortcut: string | undefined;
  private hasDrawn = false;
  private isChildPaused = false;

  constructor(private readonly options: HostOptions) {
    const { child } = options;
    const replies = new ReplyOrder((bytes) => child.write(bytes));
    this.current = options.layout;
    this.layoutOptions = options;
    this.isAlwaysPlain = options.isAlwaysPlain;
    this.prefix = parsePrefix(options.prefix);
    this.firstFrame = new Promise((resolve) => this.on('first-frame', resolve));
    this.emulator = new Emulator(childSize(this.current));
    this.tty = new Tty({
      input: (bytes) => this.input.receive(bytes),
      drain: () => this.catchUp(),
      resize: () => this.awaitFinalSize(),
      hangUp: () => this.lifetime.end('SIGHUP'),
    });
    const display = new Display(this.tty, this.emulator, this.modes, this.current);
    this.display = display;
    this.lifetime = new Lifetime({
      child,
      tty: this.tty,
      display,
      beforeContinue: () => this.forgetMainScreen(),
      beforeExit: () => this.drawFarewell(),
      afterExit: () => this.emit('exit'),
    });
    const intercept = (control: string) => this.lifetime.takeReport(control);
    this.output = new OutputRouter({ emulator: this.emulator, modes: this.modes, display, replies, intercept });
    this.input = new InputRouter({
      prefix: () => this.prefix,
      showsView: () => display.showsView,
      mouseArea: () => this.mouseArea(),
      send: (bytes) => {
        child.write(bytes);
        display.pacer.noteKey();
      },
      receiveReply: (bytes) => {
        this.noteCellSize(bytes);
        if (!display.takeProbeReply(bytes)) replies.receive(bytes);
      },
      repaint: () => display.repaint(),
      emit: (name, ...values) => this.emit(name, ...values),
    });
    this.tty.setVerbatim(display.isPlain);
    this.tty.take();
    child.listen(
      (bytes) => this.receive(bytes),
      (status) => this.lifetime.exit(status),
    );
    this.applyLayout();
  }

  on<Name extends keyof HostEvents>(name: Name, listener: (...values: HostEvents[Name]) => void): () => void {
    const guarded = (...values: unknown[]) => {
      try {
        listener(...(values as HostEvents[Name]));
      } catch (error) {
        this.options.onFault(error);
      }
    };
    this.events.on(name, guarded);
    if (name === 'shortcut') setImmediate(() => this.replayShortcut());
    return () => this.events.off(name, guarded);
  }

  layout(): Layout {
    return this.current;
  }

  configure({ prefix, ...layoutOptions }: LayoutOptions & { prefix: string }): void {
    this.prefix = parsePrefix(prefix) ?? this.prefix;
    this.layoutOptions = layoutOptions;
    if (!this.resizeTimer) this.applyLayout();
  }

  showPanel(frame: string): void {
    this.display.showPanel(frame);
  }

  showView(frame: string | undefined): void {
    this.display.showView(frame);
    this.pauseIfBehind();
  }

  lendTerminal<Result>(use: () => Promise<Result>): Promise<Result> {
    return this.lifetime.lend(use);
  }

  readScreen(): ScreenText {
    return readScreen(this.emulator);
  }

  holdInput(): () => void {
    return this.input.hold();
  }

  type(bytes: string): void {
    this.options.child.write(Buffer.from(bytes).toString('latin1'));
  }

  private emit<Name extends keyof HostEvents>(name: Name, ...values: HostEvents[Name]): void {
    const isHeard = this.events.emit(name, ...values);
    if (!isHeard && name === 'shortcut') this.earlyShortcut = String(values[0]);
  }

  private replayShortcut(): void {
    const key = this.earlyShortcut;
    this.earlyShortcut = undefined;
    if (key) this.emit('shortcut', key);
  }

  private receive(bytes: string): void {
    if (!this.hasDrawn && bytes.includes(screenReaderBanner)) {
      this.isAlwaysPlain = true;
      this.applyLayout();
    }
    this.output.receive(bytes);
    this.pauseIfBehind();
    if (!this.hasDrawn && this.emulator.lastUsedRow() >= 0) {
      this.hasDrawn = true;
      this.emit('first-frame');
      this.lifetime.startWatchdog();
    }
    this.emit('output', bytes.length);
  }

  private catchUp(): void {
    this.display.pacer.request();
    this.pauseIfBehind();
  }

  private pauseIfBehind(): void {
    if (this.display.isBehind === this.isChildPaused) return;
    this.isChildPaused = !this.isChildPaused;
    this.options.child.setPaused(this.isChildPaused);
  }

  private awaitFinalSize(): void {
    this.display.beginResize();
    clearTimeout(this.resizeTimer);
    this.resizeTimer = setTimeout(() => this.applyLayout(), resizeQuietMs);
  }

  private applyLayout(): void {
    const paneWidth = this.isAlwaysPlain ? 0 : this.layoutOptions.paneWidth;
    const layout = chooseLayout(terminalSize(process.stdout), { ...this.layoutOptions, paneWidth });
    const hasChanged = JSON.stringify(layout) !== JSON.stringify(this.current);
    if (!hasChanged && !this.resizeTimer) return;
    this.resizeTimer = undefined;
    this.current = layout;
    this.tty.setVerbatim(layout.kind === 'plain');
    this.display.setLayout(layout);
    this.options.child.resize(childSize(layout));
    if (hasChanged) this.emit('layout', layout);
  }

  private noteCellSize(reply: string): void {
    const [, height, width] = /^\x1b\[6;(\d+);(\d+)t$/.exec(reply) ?? [];
    if (width) this.cellPixels = { width: Number(width), height: Number(height) };
  }

  private mouseArea(): { width: number; height: number } {
    const { columns, rows } = this.emulator.size;
    const unbounded = { width: Number.POSITIVE_INFINITY, height: Number.POSITIVE_INFINITY };
    if (this.display.isPlain) return unbounded;
    if (!this.modes.has(mode.pixelMouse)) return { width: columns, height: rows };
    const { width, height } = this.cellPixels ?? unbounded;
    return { width: columns * width - 1, height: rows * height - 1 };
  }

  /** After `fg` the child draws afresh from wherever the shell left the cursor. */
  private forgetMainScreen(): void {
    if (!this.emulator.isAlternate) this.emulator.write(moveTo(0, 0) + eraseBelow);
    this.display.restartInline();
  }

  private drawFarewell(): void {
    if (this.output.showsProgress) this.output.inject(clearProgress);
    this.output.inject(this.modes.undoAlternate());
    this.output.inject(farewell(this.emulator, this.options.rewordHint));
  }
}
