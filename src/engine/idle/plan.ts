import { currentWindows, isNearlySpent } from '../conversation/plan.ts';
import type { World } from '../core/feature.ts';
import type { IdleState, Lull } from './state.ts';
import { type Warmth, warmthOf } from './warmth.ts';

export type Rest =
  | 'no-cache'
  | 'cold'
  | 'working'
  | 'small'
  | 'paused'
  | 'off'
  | 'short-cache'
  | 'other-model'
  | 'plan-limit'
  | 'stopped'
  | 'done';

export type Plan =
  | { kind: 'refresh' | 'summary'; atMs: number }
  | { kind: 'refreshing' | 'summarising' }
  | { kind: 'rest'; reason: Rest };

/** How long before the expiry a request leaves at the latest: room for a late timer, and on an hour for retries. */
const leadMs = { '5m': 30_000, '1h': 3 * 60_000 };
/** With less than this left, a request could arrive at a cold cache and write all of it. */
const tooLateMs = 5000;
/** Claude Code reports a response's new expiry a moment after the response. */
const settleMs = 2000;
/** A turn that the user did not start makes the summary stale. It is written once more, not after every such turn. */
const summariesPerAbsence = 2;

/** What to send next and when, or why nothing. Worked out anew after every event, so it follows any change. */
export function planOf(state: IdleState, world: World): Plan {
  const { lull, absence } = state;
  const { settings, conversation } = world;
  if (lull?.refresh) return { kind: 'refreshing' };
  if (state.away.stage === 'writing') return { kind: 'summarising' };
  const warmth = warmthOf(state, conversation);
  if (!lull || !warmth?.ttl) return { kind: 'rest', reason: 'no-cache' };
  const reason = obstacle(state, lull, warmth, world);
  if (reason) return { kind: 'rest', reason };

  const lastMomentMs = Math.max(warmth.expiresAtMs - leadMs[warmth.ttl], lull.lastRequestMs + settleMs);
  // While a long tool or a subagent runs, the turn's own next request may come at any time.
  const isToolRunning = conversation.isTurnRunning && conversation.status === 'busy';
  const atMs = isToolRunning ? lastMomentMs : Math.min(lull.lastRequestMs + settings['idle.after'], lastMomentMs);

  if (lull.isSummarised) return { kind: 'rest', reason: 'done' };
  if (settings['idle.refresh'] && absence.refreshes < settings['idle.maxRefreshes']) return { kind: 'refresh', atMs };
  // A summary from the middle of a turn would be stale as soon as the turn went on.
  const canSummarise = !conversation.isTurnRunning && absence.summaries < summariesPerAbsence;
  if (settings['idle.awayHandoff'] && canSummarise) return { kind: 'summary', atMs };
  return { kind: 'rest', reason: absence.refreshes > 0 || absence.summaries > 0 ? 'done' : 'off' };
}

function obstacle(state: IdleState, lull: Lull, warmth: Warmth, world: World): Rest | undefined {
  const { settings, conversation, nowMs } = world;
  if (conversation.bridge.state !== 'connected') return 'no-cache';
  if (lull.wokeAtMs !== undefined) return 'working';
  if (state.absence.stop) return 'stopped';
  if (warmth.expiresAtMs - nowMs <= tooLateMs) return 'cold';
  if ((conversation.contextTokens ?? 0) < settings.minTokens) return 'small';
  if (world.isPaused || state.isTimerPaused) return 'paused';
  if (warmth.ttl === '5m' && !settings['idle.shortCache']) return 'short-cache';
  if (lull.model && lull.model !== conversation.model) return 'other-model';
  if (currentWindows(conversation.planLimits, nowMs).some(isNearlySpent)) return 'plan-limit';
  return undefined;
}
