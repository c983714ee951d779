import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { createQueue } from '../system/queue.ts';
import type { Child } from './child/child.ts';
import type { Display } from './painting/display.ts';
import { cancelSequence, endPaint } from './sequences.ts';
import type { Tty } from './user/tty.ts';
import { Watchdog } from './user/watchdog.ts';

export interface LifetimeParts {
  child: Child;
  tty: Tty;
  display: Display;
  beforeContinue(): void;
  /** The child is gone, and its screen can still be drawn on. */
  beforeExit(): void;
  /** The terminal is restored. Runs once, on every way out. */
  afterExit(): void;
}

/** How long a child gets to save its conversation and go after a signal. */
const exitGraceMs = 5000;
/** SIGTSTP does nothing without a job-control shell, so after this long we continue the child anyway. */
const stopDelayMs = 50;

/** Who has the terminal, and how it all ends: suspension, lending, signals and exit. */
export class Lifetime {
  /** Lending, suspending and exiting each need the terminal to themselves. */
  private readonly inTurn = createQueue();
  private watchdog: Watchdog | undefined;
  private isLent = false;
  private isExiting = false;
  private killTimer: NodeJS.Timeout | undefined;

  constructor(private readonly parts: LifetimeParts) {
    for (const name of ['SIGTERM', 'SIGHUP'] as const) process.on(name, () => this.end(name));
    // While an editor has the terminal, these come from its keys and are meant for it.
    for (const name of ['SIGINT', 'SIGQUIT'] as const) process.on(name, () => this.isLent || parts.child.signal(name));
    process.on('SIGCONT', () => {
      // We were stopped from outside, so the shell has since changed the terminal's mode and drawn on it.
      if (this.isLent || this.isExiting) return;
      parts.tty.take();
      parts.display.repaint();
    });
    process.on('exit', () => {
      this.watchdog?.dismiss();
      parts.tty.releaseNow(this.resetBytes());
      parts.child.close();
      parts.afterExit();
    });
  }

  /** Returns whether this control was the shim's. */
  takeReport(control: string): boolean {
    const report = this.parts.child.readReport(control);
    if (report?.kind === 'stopped') void this.suspend();
    if (report?.kind === 'exited') this.exit(report.status);
    return report !== undefined;
  }

  startWatchdog(): void {
    const watchdog = new Watchdog();
    this.watchdog = watchdog;
    this.parts.display.onModeChange = () => watchdog.setResetBytes(this.resetBytes());
    this.parts.display.onModeChange();
  }

  lend<Result>(use: () => Promise<Result>): Promise<Result> {
    const { display, tty } = this.parts;
    return this.inTurn(async () => {
      this.isLent = true;
      display.setAway(true);
      await tty.release();
      try {
        return await use();
      } finally {
        tty.take();
        display.setAway(false);
        this.isLent = false;
      }
    });
  }

  /** Passes the signal on, and kills the child if it has not gone in time. */
  end(signal: 'SIGTERM' | 'SIGHUP'): void {
    if (this.killTimer) return;
    const { child } = this.parts;
    child.signal(signal);
    child.signal('SIGCONT');
    this.killTimer = setTimeout(() => {
      child.signal('SIGKILL');
      process.exit(128 + constants.signals[signal]);
    }, exitGraceMs);
  }

  /** An editor that is open keeps the terminal until it closes, so that nothing typed in it is lost. */
  exit(status: number): void {
    if (this.isExiting) return;
    this.isExiting = true;
    const { display, tty, beforeExit } = this.parts;
    void this.inTurn(async () => {
      try {
        display.showView(undefined);
        beforeExit();
        display.setAway(true);
        await tty.release();
      } finally {
        process.exit(status);
      }
    });
  }

  /** Restores the terminal even from the middle of a paint. */
  private resetBytes(): string {
    const undo = this.parts.display.undo();
    return undo && cancelSequence + endPaint + undo;
  }

  private async suspend(): Promise<void> {
    await this.lend(async () => {
      process.kill(0, 'SIGTSTP');
      await sleep(stopDelayMs);
      this.parts.beforeContinue();
    });
    this.parts.child.continue();
  }
}
