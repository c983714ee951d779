import { writeSync } from 'node:fs';
import type { IPty, spawn } from 'node-pty';
import type { Size } from '../layout.ts';
import { type Command, parseShimReport, type ShimReport, underShim } from './shim.ts';

/** How soon to try again when the child is not reading. */
const writeRetryMs = 2;

/** The program in its pty, and the one writer to it. Its strings hold one byte in each character. */
export class Child {
  private readonly token = Math.random().toString(36).slice(2);
  private readonly pty: IPty & { fd: number; setEncoding(encoding: string): void };
  private readonly unwritten: Buffer[] = [];
  private readonly exited: Promise<number>;
  private pid: number | undefined;
  private isClosed = false;

  /** The child starts at once, and its output waits in the pty until `listen`. */
  constructor(spawnPty: typeof spawn, command: Command, size: Size) {
    const { path, args, env } = underShim(this.token, command);
    this.pty = spawnPty(path, args, { cols: size.columns, rows: size.rows, env }) as typeof this.pty;
    // Spawned as UTF-8, which tells the line discipline how to erase a character, but read byte for byte.
    this.pty.setEncoding('latin1');
    this.pty.pause();
    this.exited = new Promise((resolve) => {
      this.pty.onExit(({ exitCode, signal }) => {
        this.isClosed = true;
        resolve(signal ? 128 + signal : exitCode);
      });
    });
  }

  /** `onLost` is for a shim that died without reporting. */
  listen(onOutput: (bytes: string) => void, onLost: (status: number) => void): void {
    this.pty.onData(onOutput);
    this.pty.resume();
    void this.exited.then(onLost);
  }

  readReport(control: string): ShimReport | undefined {
    const report = parseShimReport(this.token, control);
    if (report?.kind === 'started') this.pid = report.pid;
    if (report?.kind === 'exited') this.pid = undefined;
    return report;
  }

  /** This writes at once, where node-pty's own write would wait for the thread pool. */
  write(bytes: string): void {
    if (this.unwritten.push(Buffer.from(bytes, 'latin1')) === 1) this.drain();
  }

  setPaused(isPaused: boolean): void {
    if (isPaused) this.pty.pause();
    else this.pty.resume();
  }

  resize({ columns, rows }: Size): void {
    if (this.isClosed || (columns === this.pty.cols && rows === this.pty.rows)) return;
    try {
      this.pty.resize(columns, rows);
    } catch {
      // The pty has just closed, and the exit is on its way.
    }
  }

  /** Continues a child that has stopped itself. */
  continue(): void {
    this.write('\n');
  }

  /** Signals the child's process group, or the shim if the child has not started. */
  signal(name: NodeJS.Signals): void {
    try {
      if (this.pid) process.kill(-this.pid, name);
      else if (!this.isClosed) process.kill(this.pty.pid, name);
    } catch {
      // It is gone already.
    }
  }

  /** Sends SIGHUP to the child's processes, and kills the shim. */
  close(): void {
    if (this.pid) this.signal('SIGHUP');
    if (!this.isClosed) this.pty.kill('SIGKILL');
    this.isClosed = true;
  }

  private drain(): void {
    for (let next = this.unwritten[0]; next && !this.isClosed; next = this.unwritten[0]) {
      try {
        const written = writeSync(this.pty.fd, next);
        if (written < next.length) this.unwritten[0] = next.subarray(written);
        else this.unwritten.shift();
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'EAGAIN') setTimeout(() => this.drain(), writeRetryMs);
        else this.unwritten.length = 0;
        return;
      }
    }
  }
}
