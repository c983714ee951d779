import type { ModelFailure } from '../ledger/request.ts';

export interface AwaySummary {
  recordId: string;
  handoffTokens: number;
  /** The first message after it has been kept in the box, which happens once. */
  hasHeld: boolean;
}

export type Away = { stage: 'none' } | { stage: 'writing' } | ({ stage: 'ready' | 'resuming' } & AwaySummary);

export type Stop =
  { reason: 'miss'; readTokens: number; writtenTokens: number } | { reason: ModelFailure; status?: number };

/** The user's absence. A turn that they did not start does not end it, so it cannot renew the allowance. */
export interface Absence {
  refreshes: number;
  summaries: number;
  stop?: Stop;
}

/** The time since the model last answered in the main conversation. */
export interface Lull {
  sinceMs: number;
  /** The last request of any kind on the conversation's prefix: `idle.after` counts from here. */
  lastRequestMs: number;
  /** The model that answered. Its cache is of no use to another. */
  model?: string;
  /** Set by our first request: what was cached, and when it would have expired had we sent nothing. */
  kept?: { tokens: number; naturalExpiryMs: number };
  refresh?: { id: number; sentAtMs: number };
  isSummarised?: boolean;
  /** A turn has started, and its first request is out. */
  wokeAtMs?: number;
}

export interface IdleState {
  epoch: number;
  absence: Absence;
  /** Absent until the model has answered in this epoch. */
  lull?: Lull;
  away: Away;
  /** Claude Code reports no expiry for a resumed conversation. By this time its cache is surely gone. */
  resumedColdAtMs?: number;
  /** `/handoff away pause`, for this run. */
  isTimerPaused: boolean;
  /** The user has typed or sent something since the last request, ours or a turn's. */
  hasUserActed: boolean;
  /** Kept only while a message could be held: otherwise every key would change the state. */
  lastKeyAtMs?: number;
  /** What `idle/began` counts from. Cleared once it is announced. */
  stillSinceMs?: number;
  lastRefreshId: number;
  timerAtMs?: number;
  ledger: { revision: number; atMs: number; automaticRequests: number };
}

export const newAbsence: Absence = { refreshes: 0, summaries: 0 };
export const noAway: Away = { stage: 'none' };

export const initialIdleState: IdleState = {
  epoch: 0,
  absence: newAbsence,
  away: noAway,
  isTimerPaused: false,
  hasUserActed: false,
  lastRefreshId: 0,
  ledger: { revision: 0, atMs: 0, automaticRequests: 0 },
};
