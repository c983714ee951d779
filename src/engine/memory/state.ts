import type { Delivery, HeldEvent, StoredGiven } from './delivery/state.ts';
import type { Overview, RunOutcome, Trigger } from './events.ts';
import type { MemoOffer } from './progress/memo.ts';

export interface MemoryState {
  overview?: Overview;
  /** The last survey asked for, and the last answered. */
  round: number;
  answeredRound: number;
  /** As Claude Code listed them at the last opening. */
  instructionPaths?: string[];
  hasWarnedOfPlugin: boolean;

  delivery: Delivery;
  stored?: StoredGiven;
  held: HeldEvent[];
  /** The user has waited once for what an earlier launch left, and will not again. */
  hasWaitedForLeftovers: boolean;
  progress: MemoOffer;

  /** The user's messages since the last run began. */
  messages: number;
  hasUnread: boolean;
  hasSoughtLeftovers: boolean;
  running?: Trigger;
  queued?: Trigger;
  last?: RunOutcome & { atMs: number };
}

export const initialMemory: MemoryState = {
  round: 0,
  answeredRound: 0,
  hasWarnedOfPlugin: false,
  delivery: { phase: 'unopened' },
  held: [],
  hasWaitedForLeftovers: false,
  progress: { isBlank: false, isReloading: false },
  messages: 0,
  hasUnread: false,
  hasSoughtLeftovers: false,
};
