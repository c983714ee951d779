import type { Delivery, HeldEvent, StoredGiven } from './delivery/state.ts';
import type { ListedFile, Overview, RunOutcome, Trigger } from './events.ts';
import type { MemoOffer } from './progress/memo.ts';

export interface MemoryState {
  overview?: Overview;
  /** The last survey asked for, and the last answered. */
  round: number;
  answeredRound: number;
  /** As Claude Code listed them at the last opening. */
  instructionFiles?: ListedFile[];
  /** Claude Code's directory at the last survey of the bridge. */
  directory?: string;
  hasWarnedOfPlugin: boolean;

  delivery: Delivery;
  stored?: StoredGiven;
  held: HeldEvent[];
  /** A prompt has waited once for the notes, and no other will. */
  hasHeldPrompt: boolean;
  progress: MemoOffer;

  /** The user's messages since the last run began. */
  messages: number;
  hasUnread: boolean;
  /** One of those messages reads as a correction or a standing instruction. */
  hasCorrection: boolean;
  hasSoughtLeftovers: boolean;
  running?: Trigger;
  queued?: Trigger;
  last?: RunOutcome & { atMs: number };
  /** What the user's own keys last asked to have remembered, without its white space. */
  typed?: { readings: string[]; atMs: number };
}

export const initialMemory: MemoryState = {
  round: 0,
  answeredRound: 0,
  hasWarnedOfPlugin: false,
  delivery: { phase: 'unopened' },
  held: [],
  hasHeldPrompt: false,
  progress: { isBlank: false, isReloading: false },
  messages: 0,
  hasUnread: false,
  hasCorrection: false,
  hasSoughtLeftovers: false,
};
