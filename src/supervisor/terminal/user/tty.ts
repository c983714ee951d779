import { spawnSync } from 'node:child_process';
import { writeSync } from 'node:fs';
import type { Sink } from '../painting/display.ts';

export interface TtyListeners {
  input(bytes: string): void;
  /** Everything written has been taken. */
  drain(): void;
  resize(): void;
  hangUp(): void;
}

/** The user's real terminal. Every method is safe on one that has gone. */
export class Tty implements Sink {
  private readonly output = process.stdout as typeof process.stdout & {
    _handle?: { setBlocking(isBlocking: boolean): void };
    _refreshSize?(): void;
  };
  private wasQueued = false;
  private isVerbatim = false;

  constructor(private readonly listeners: TtyListeners) {
    process.stdin.setEncoding('latin1');
    process.stdin.on('data', listeners.input).on('end', listeners.hangUp).on('error', listeners.hangUp);
    this.output.on('resize', listeners.resize).on('error', listeners.hangUp);
  }

  get queuedBytes(): number {
    return this.output.writableLength;
  }

  write(data: string, encoding: 'utf8' | 'latin1'): void {
    if (this.output.destroyed) return;
    const bytes = Buffer.from(data, encoding);
    const written = this.queuedBytes === 0 ? this.writeAtOnce(bytes) : 0;
    if (written === bytes.length) return;
    this.output.write(bytes.subarray(written), this.afterWrite);
    this.wasQueued ||= this.queuedBytes > 0;
  }

  /** Turns off the translation of line feeds, which the child's own pty has done already. Node's raw mode leaves it on. */
  setVerbatim(isVerbatim: boolean): void {
    if (isVerbatim === this.isVerbatim) return;
    this.isVerbatim = isVerbatim;
    if (process.stdin.isRaw) this.take();
  }

  take(): void {
    // Off first: Node skips the call if it believes the mode is set, and a shell may have changed it since.
    if (process.stdin.isRaw) process.stdin.setRawMode(false);
    process.stdin.setRawMode(true).resume();
    if (this.isVerbatim) spawnSync('/bin/stty', ['-opost'], { stdio: ['inherit', 'ignore', 'ignore'] });
    // Node blocks on a terminal by default, and a slow link would then stall keys and the bridge.
    this.output._handle?.setBlocking(false);
    // No signal tells of a resize that happened while another program was in the foreground.
    this.output._refreshSize?.();
  }

  /** Resolves once all output is out and the terminal is in its usual line mode. */
  async release(): Promise<void> {
    process.stdin.pause();
    if (!this.output.destroyed) await new Promise((resolve) => this.output.write('', resolve));
    this.releaseNow('');
  }

  /** For a process that is ending and cannot wait for its queue. */
  releaseNow(lastBytes: string): void {
    try {
      this.output._handle?.setBlocking(true);
      if (lastBytes) writeSync(this.output.fd, lastBytes);
      if (!process.stdin.destroyed) process.stdin.setRawMode(false);
    } catch {
      // The terminal is gone, so there is nothing to restore.
    }
  }

  /** Nearly every paint fits the terminal's buffer, and is spared the stream's bookkeeping. */
  private writeAtOnce(bytes: Buffer): number {
    try {
      return writeSync(this.output.fd, bytes);
    } catch {
      // The stream waits for a terminal that is full, and reports one that is gone.
      return 0;
    }
  }

  private readonly afterWrite = (): void => {
    if (!this.wasQueued || this.queuedBytes > 0) return;
    this.wasQueued = false;
    this.listeners.drain();
  };
}
