import type { TranscriptRow } from '../../conversation/reports.ts';
import { type Chain, newChain } from '../content/chain.ts';
import type { HandoffRecord, Kind } from '../content/record.ts';

/** One attempt, from the request for a summary to its delivery. */
export interface Run {
  id: number;
  kind: Kind;
  startedMs: number;
  /** The context's size when the summary was asked for. */
  contextTokens: number;
  hasTurnSince: boolean;
  hasInputSince: boolean;
  /** The user chose this very text, so it is never written again. */
  isChosen?: boolean;
  /** A compaction that waits for the summary. */
  heldCompaction?: { eventId: number; rows: TranscriptRow[] };
}

type WithRecord<Stage> = { stage: Stage; run: Run; record: HandoffRecord };

export type Job =
  | { stage: 'none' }
  /** Asked for during a turn. */
  | { stage: 'queued'; kind: 'forced' | 'preview'; sinceMs: number }
  | { stage: 'writing'; run: Run }
  /** A stored handoff is being read back. */
  | { stage: 'loading'; run: Run; recordId: string }
  /** On disk, and waiting for Claude Code to be idle. */
  | WithRecord<'ready'>
  | WithRecord<'clearing'>
  /** The new conversation exists, and the handoff is being attached to it. */
  | WithRecord<'opening'>
  | WithRecord<'compacting'>;

export interface HandoffState {
  chain: Chain;
  /** While the stored chain is being read, saving ours would overwrite it. */
  isRestoring: boolean;
  job: Job;
  /** Our `/clear` has been entered and has not run. It can sit in Claude Code's queue behind a turn that slipped in. */
  ourClear?: 'entered' | 'allowed';
  /** In place, and not yet carried by a request. */
  uncarriedId?: string;
  /** The title of the conversation that ended last. */
  endedTitle?: string;
  /** The title that the next prompt gives its conversation. */
  title?: string;
  /** The turn that our own line starts must not set off the next handoff. */
  isOpeningTurn: boolean;
  /** The context's size right after the last handoff. */
  baselineTokens?: number;
  backoff?: { untilMs: number; untilMessages: number };
  isDeferred: boolean;
  /** This conversation has made a plan, which a clear would lose. */
  hasPlan: boolean;
  lastStepCalls: number;
  preview?: { recordId: string; isStale: boolean };
  awayId?: string;
  /** The conversation that undo is returning to. */
  undoingTo?: string;
  lastFailure?: string;
  /** Grows whenever a stored record changed. */
  revision: number;
}

export const initialHandoffState: HandoffState = {
  chain: newChain(''),
  isRestoring: false,
  job: { stage: 'none' },
  isOpeningTurn: false,
  isDeferred: false,
  hasPlan: false,
  lastStepCalls: 0,
  revision: 0,
};
