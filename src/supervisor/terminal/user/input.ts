import { decodeKey, type Key } from '../../../engine/keys/decode.ts';
import { clipMouse, decodeMouse } from '../../../engine/keys/mouse.ts';
import { isPrefix, type Prefix } from '../../../engine/keys/prefix.ts';
import {
  flushInput,
  type InputToken,
  noInputRest,
  pasteEnd,
  pasteStart,
  patienceMs,
  splitInput,
} from '../../../engine/keys/tokens.ts';
import type { HostEvents } from '../types.ts';

export interface InputParts {
  prefix(): Prefix | undefined;
  showsView(): boolean;
  /** The child's area in the units of mouse reports. */
  mouseArea(): { width: number; height: number };
  send(bytes: string): void;
  receiveReply(bytes: string): void;
  repaint(): void;
  emit<Name extends keyof HostEvents>(name: Name, ...values: HostEvents[Name]): void;
}

const unmodified = { ctrl: false, alt: false, shift: false };
const textOf = (bytes: string) => Buffer.from(bytes, 'latin1').toString();

/** Takes what the terminal sends to the child, a view or a shortcut. What reaches the child is unchanged. */
export class InputRouter {
  private rest = noInputRest;
  private timer: NodeJS.Timeout | undefined;
  private isPrefixDown = false;
  private isDragging = false;
  private holds = 0;
  private held = '';
  /** One read becomes one write: Claude Code tells typing from pasting by how bytes arrive. */
  private outgoing = '';
  private hasUserInput = false;

  constructor(private readonly parts: InputParts) {}

  receive(chunk: string): void {
    clearTimeout(this.timer);
    const { tokens, rest } = splitInput(this.rest, chunk);
    this.rest = rest;
    const waitMs = patienceMs(rest);
    // After a stall, timers run before reads. The extra turn lets the rest of a sequence that is already here win.
    if (waitMs !== undefined) this.timer = setTimeout(() => setImmediate(() => this.giveUpOn(rest)), waitMs);
    this.route(tokens);
  }

  hold(): () => void {
    let isReleased = false;
    this.holds++;
    return () => {
      if (isReleased) return;
      isReleased = true;
      if (--this.holds > 0 || this.held === '') return;
      this.forward(this.held);
      this.held = '';
      this.flush();
    };
  }

  private giveUpOn(rest: typeof this.rest): void {
    if (rest !== this.rest) return;
    this.rest = noInputRest;
    this.route([flushInput(rest)]);
  }

  private route(tokens: InputToken[]): void {
    for (const { kind, bytes } of tokens) {
      if (kind === 'key') this.routeKey(bytes);
      else if (kind === 'mouse') this.routeMouse(bytes);
      else if (kind === 'paste') this.routePaste(bytes);
      else if (kind === 'passive') this.outgoing += bytes;
      else {
        this.flush();
        this.parts.receiveReply(bytes);
      }
    }
    this.flush();
  }

  private routeKey(bytes: string): void {
    const { parts } = this;
    const isOrdinary = bytes >= ' ' && !this.isPrefixDown && !parts.showsView();
    const key = isOrdinary ? undefined : decodeKey(textOf(bytes));
    const prefix = parts.prefix();
    const isThePrefix = key !== undefined && prefix !== undefined && isPrefix(key, prefix);
    if (this.isPrefixDown) {
      this.setPrefixDown(false);
      if (isThePrefix && !parts.showsView()) this.forward(bytes);
      else if (key?.text) parts.emit('shortcut', key.text);
    } else if (isThePrefix) {
      this.setPrefixDown(true);
    } else {
      if (key?.ctrl && key.name === 'l') parts.repaint();
      if (!parts.showsView()) this.forward(bytes);
      else if (key) parts.emit('view-key', key);
    }
  }

  private routePaste(bytes: string): void {
    this.setPrefixDown(false);
    if (!this.parts.showsView()) {
      this.forward(bytes);
      return;
    }
    const text = textOf(bytes.slice(pasteStart.length, bytes.endsWith(pasteEnd) ? -pasteEnd.length : undefined));
    this.parts.emit('view-key', { name: 'paste', text, ...unmodified } satisfies Key);
  }

  private routeMouse(bytes: string): void {
    const report = decodeMouse(bytes);
    if (!report) return;
    if (this.parts.showsView()) {
      const isWheel = report.action === 'wheelup' || report.action === 'wheeldown';
      if (isWheel) this.parts.emit('view-key', { name: report.action, ...unmodified });
      return;
    }
    const clipped = clipMouse(report, this.parts.mouseArea(), this.isDragging);
    this.isDragging = clipped.isDragging;
    if (clipped.bytes === undefined) return;
    if (report.action === 'hover') this.outgoing += clipped.bytes;
    else this.forward(clipped.bytes);
  }

  private setPrefixDown(isDown: boolean): void {
    if (isDown === this.isPrefixDown) return;
    this.flush();
    this.isPrefixDown = isDown;
    this.parts.emit('prefix', isDown);
  }

  private forward(bytes: string): void {
    if (this.holds > 0) {
      this.held += bytes;
      return;
    }
    this.outgoing += bytes;
    this.hasUserInput = true;
  }

  private flush(): void {
    const { outgoing, hasUserInput } = this;
    this.outgoing = '';
    this.hasUserInput = false;
    if (outgoing) this.parts.send(outgoing);
    if (hasUserInput) this.parts.emit('user-input', outgoing);
  }
}
