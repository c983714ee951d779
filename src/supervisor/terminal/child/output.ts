import type { Display } from '../painting/display.ts';
import type { Emulator } from '../screen/emulator.ts';
import { enterAlternateScreen, leaveAlternateScreen, setMode } from '../sequences.ts';
import { type Control, classifyControl } from './controls.ts';
import { isRelayedMode, type Modes, mode, screenModes } from './modes.ts';
import type { ReplyOrder } from './replies.ts';
import { splitOutput } from './scan.ts';

export interface OutputParts {
  emulator: Emulator;
  modes: Modes;
  display: Display;
  replies: ReplyOrder;
  /** It is given each control first. If it returns true, the control goes no further. */
  intercept(bytes: string): boolean;
}

/** Takes the child's output to the emulator, the real terminal, or both. */
export class OutputRouter {
  /** The child has a progress bar up in the terminal's tab or taskbar. */
  showsProgress = false;
  private rest = '';

  constructor(private readonly parts: OutputParts) {}

  receive(chunk: string): void {
    const { pieces, rest } = splitOutput(this.rest, chunk);
    const { display, intercept } = this.parts;
    this.rest = rest;
    for (const { kind, bytes } of pieces) {
      if (kind === 'draw') this.draw(bytes);
      else if (!intercept(bytes)) this.control(classifyControl(bytes), bytes);
    }
    display.pacer.request();
    display.flush();
  }

  /** Draws text of ours as if the child had. */
  inject(text: string): void {
    this.rest = '';
    this.receive(Buffer.from(text).toString('latin1'));
  }

  private draw(bytes: string): void {
    this.parts.display.relayDrawing(bytes);
    this.parts.emulator.write(bytes);
  }

  private control(control: Control, bytes: string): void {
    const { display, modes, replies } = this.parts;
    switch (control.kind) {
      case 'draw':
        this.draw(bytes);
        break;
      case 'clear-screen':
        // This is how a program repairs a screen that something else has drawn on.
        display.invalidate();
        this.draw(bytes);
        break;
      case 'clear-scrollback':
        display.clearScrollback();
        if (display.isPlain) display.relayDrawing(bytes);
        else display.relayMode(bytes);
        break;
      case 'reset':
        if (control.isFull) this.changeScreen(() => this.draw(bytes));
        else this.draw(bytes);
        break;
      case 'modes':
        this.setModes(control.modes, control.isOn, bytes);
        break;
      case 'setting':
        modes.noteSetting(bytes);
        display.relayMode(bytes);
        break;
      case 'query':
        replies.expect(bytes);
        display.relayNotice(bytes);
        break;
      case 'notice':
        if (bytes.startsWith('\x1b]9;4;')) this.showsProgress = !bytes.startsWith('\x1b]9;4;0');
        display.relayNotice(bytes);
        break;
      case 'unsupported':
        display.relayDrawing(bytes);
        break;
      default:
        if (display.isPlain && display.showsChild) display.relayNotice(bytes);
        else replies.answer(this.answerTo(control));
        if (control.kind === 'cursor-query' && control.isPrivate && !display.isPlain) display.probeForClear();
    }
  }

  private answerTo(query: Extract<Control, { kind: `${string}-query` }>): string {
    const { cursor, size } = this.parts.emulator;
    if (query.kind === 'size-query') return `\x1b[8;${size.rows};${size.columns}t`;
    if (query.kind === 'unsupported-mode-query') return `\x1b[?${query.mode};0$y`;
    return `\x1b[${query.isPrivate ? '?' : ''}${cursor.row + 1};${cursor.column + 1}R`;
  }

  private setModes(numbers: number[], isOn: boolean, bytes: string): void {
    const { display, emulator, modes } = this.parts;
    for (const number of numbers) {
      const single = setMode(number, isOn);
      if (number === mode.synchronized) {
        display.pacer.setFrameOpen(isOn);
        if (!isOn) display.pacer.request();
      } else if (isRelayedMode(number)) {
        modes.set(number, isOn);
        if (!display.isPlain) display.relayMode(single);
      } else if (screenModes.includes(number)) this.changeScreen(() => emulator.write(single));
      else emulator.write(single);
    }
    if (display.isPlain) display.relayMode(bytes);
  }

  /** Claude Code's switches are not balanced, so the real terminal follows the emulator's state instead of each one. */
  private changeScreen(change: () => void): void {
    const { display, emulator, modes } = this.parts;
    display.leaveScreen();
    change();
    if (modes.isAlternate === emulator.isAlternate) return;
    modes.isAlternate = emulator.isAlternate;
    if (!display.isPlain) display.relayMode(modes.isAlternate ? enterAlternateScreen : leaveAlternateScreen);
  }
}
