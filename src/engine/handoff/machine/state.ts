import type { TranscriptRow } from '../../conversation/reports.ts';
import type { Step } from '../../core/step.ts';
import { type Chain, newChain } from '../content/chain.ts';
import type { HandoffRecord, Kind } from '../content/record.ts';

/** One attempt, from the request for a summary to its delivery. */
export interface Run {
  id: number;
  kind: Kind;
  startedMs: number;
  /** The context's size when the summary was asked for. */
  contextTokens: number;
  /** What the user said that the next part is for. */
  focus?: string;
  hasTurnSince: boolean;
  hasInputSince: boolean;
  /** This very text was chosen, so it is never written again. */
  isChosen?: boolean;
  /** Set on a summary that is written ahead of a plan limit: when that limit resets. */
  planResetMs?: number;
  /** A compaction that waits for the summary. */
  heldCompaction?: { eventId: number; rows: TranscriptRow[] };
}

/** A run whose handoff is written. */
export interface Written {
  run: Run;
  record: HandoffRecord;
}

/** docs/architecture.md draws how these follow each other. */
export type Job =
  | { stage: 'none' }
  /** Asked for during a turn, or at the plan's limit. */
  | { stage: 'queued'; kind: 'forced' | 'preview'; sinceMs: number; focus?: string }
  | { stage: 'writing'; run: Run }
  /** A stored handoff is being read back. */
  | { stage: 'loading'; run: Run; recordId: string }
  /** On disk, and waiting for a pause. */
  | ({ stage: 'ready' } & Written)
  | ({ stage: 'clearing' } & Written)
  /** The new conversation exists, and the handoff is being attached to it. */
  | ({ stage: 'opening' } & Written)
  /** Claude Code has been asked to compact before its next request. */
  | ({ stage: 'armed' } & Written)
  /** We have run `/compact`. */
  | ({ stage: 'compacting' } & Written)
  /** A compaction has our answer, and Claude Code is putting it in place of a context of this size. */
  | ({ stage: 'placing'; replacedTokens: number } & Written)
  /** We can write no summary, so we have run `/compact` for Claude Code's own. */
  | { stage: 'native'; run: Run };

export interface HandoffState {
  chain: Chain;
  /** While the stored chain is being read, saving ours would overwrite it. */
  isRestoring: boolean;
  job: Job;
  /** Our `/clear` has been entered and has not run. It can sit in Claude Code's queue behind a turn that slipped in. */
  ourClear?: 'entered' | 'allowed';
  /** Enter did not submit our line, so the user has bound it to something else. */
  isEnterRebound?: boolean;
  /** The handoff that no request has carried yet. */
  uncarriedId?: string;
  /** The conversation that ended last. */
  ended?: { sessionId: string; title?: string };
  /** The conversation that the user's own `/clear` ended to start this one. */
  userClearedId?: string;
  /** The title that the next prompt gives its conversation. */
  title?: string;
  /** The turn that our own line starts must not set off the next handoff. */
  isOpeningTurn: boolean;
  /** The context's size right after the last handoff. */
  baselineTokens?: number;
  backoff?: { untilMs: number; untilMessages: number };
  /** The limit is passed, and the handoff waits for background work. */
  isDeferred: boolean;
  /** This conversation has made a plan, which a clear would lose. */
  hasPlan: boolean;
  /** The first row of the newest response with tool calls. No fork sees it until the turn has ended in an answer. */
  responseRowId?: string;
  /** Finished responses with tool calls since the last compaction. Absent if there was none. */
  responsesSinceCompaction?: number;
  /** The summary that is kept for the reset of a plan limit. */
  reserve?: Written;
  /** The reset for which such a summary was last asked for. */
  reservedForMs?: number;
  /** Claude Code stopped at a plan limit and will go on by itself, unless a clear cancels that. */
  awaitsContinuation?: boolean;
  preview?: { recordId: string; isStale: boolean };
  awayId?: string;
  /** The conversation that undo is returning to. */
  undoingTo?: string;
  lastFailure?: string;
  /** Grows whenever a stored record changed. */
  revision: number;
}

export type HandoffStep = Step<HandoffState>;

export const noJob: Job = { stage: 'none' };

export const initialHandoffState: HandoffState = {
  chain: newChain(''),
  isRestoring: false,
  job: noJob,
  isOpeningTurn: false,
  isDeferred: false,
  hasPlan: false,
  revision: 0,
};
