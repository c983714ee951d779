import { askCursor, moveTo } from '../sequences.ts';

const probeIntervalMs = 1000;

/**
 * iTerm2's Cmd+K clears the screen without telling the program, so Claude Code polls the cursor there to notice.
 * We answer those polls ourselves, and so have to do the noticing too.
 */
export class ClearProbe {
  private expectedMove: string | undefined;
  private askedAtMs = Number.NEGATIVE_INFINITY;

  /** What to write, given the move that last parked the cursor. A terminal that does not answer is asked only once. */
  ask(parkedMove: string | undefined, nowMs: number): string {
    if (!parkedMove || this.expectedMove || nowMs - this.askedAtMs < probeIntervalMs) return '';
    this.expectedMove = parkedMove;
    this.askedAtMs = nowMs;
    return askCursor;
  }

  /** Gives nothing for a reply that is not the probe's. */
  read(reply: string): 'in-place' | 'moved' | undefined {
    const [, row, column] = /^\x1b\[\?(\d+);(\d+)(?:;\d+)?R$/.exec(reply) ?? [];
    if (!row || !this.expectedMove) return undefined;
    const isInPlace = moveTo(Number(row) - 1, Number(column) - 1) === this.expectedMove;
    this.expectedMove = undefined;
    return isInPlace ? 'in-place' : 'moved';
  }
}
