import type { Note } from './delivery/plan.ts';
import type { Overview, RunOutcome, Trigger } from './events.ts';

export interface MemoryState {
  overview?: Overview;
  /** The last survey asked for, and the last answered. */
  round: number;
  answeredRound: number;
  /** As Claude Code listed them at the last opening. */
  instructionPaths?: string[];
  /** The `opening` and `prompt` events that wait for us. */
  held: number[];
  isOpeningHeld: boolean;
  /** The user has waited once for what an earlier launch left, and will not again. */
  hasHeldPrompt: boolean;
  /** What this conversation has been told. Absent before its opening. */
  told?: Note[];
  /** What it will have been told once the answer with this receipt is applied. */
  telling?: { receipt: string; notes: Note[]; isOnPrompt?: boolean };
  savedTold?: Note[];
  /** What a resumed conversation had been told. It becomes `told` at the next prompt. */
  recalled?: Note[];
  /** `unsent`: it is built, but no request has carried it. `awaited`: a new one is about to be asked for. */
  opening: 'awaited' | 'unsent' | 'sent';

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
  opening: 'sent',
  held: [],
  isOpeningHeld: false,
  hasHeldPrompt: false,
  messages: 0,
  hasUndistilled: false,
  hasSoughtLeftovers: false,
  hasWarnedOfPlugin: false,
};
