import type { Overview, RunOutcome, Trigger } from './events.ts';
import type { Note } from './plan.ts';

export interface MemoryState {
  overview?: Overview;
  /** The last survey asked for, and the last answered. */
  round: number;
  answeredRound: number;
  /** As Claude Code listed them at the last opening. */
  instructionPaths?: string[];
  /** The `opening` events that wait for us. */
  held: number[];
  /** What this conversation has been told. Absent before its opening. */
  told?: Note[];
  /** What it will have been told once the answer with this receipt is applied. */
  telling?: { receipt: string; notes: Note[] };

  /** The user's messages since the last run began. */
  messages: number;
  hasUndistilled: boolean;
  hasSoughtLeftovers: boolean;
  hasWarnedOfPlugin: boolean;
  running?: Trigger;
  queued?: Trigger;
  last?: RunOutcome & { atMs: number };
}

export const initialMemory: MemoryState = {
  round: 0,
  answeredRound: 0,
  held: [],
  messages: 0,
  hasUndistilled: false,
  hasSoughtLeftovers: false,
  hasWarnedOfPlugin: false,
};
