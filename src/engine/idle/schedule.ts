import { currentWindows, resetMsOf } from '../conversation/plan.ts';
import type { Effect } from '../core/effects.ts';
import type { World } from '../core/feature.ts';
import type { Step } from '../core/step.ts';
import { planOf } from './plan.ts';
import type { IdleState } from './state.ts';
import { warmthOf } from './warmth.ts';

export const timerName = 'idle';

/** Claude Code retries an overloaded API for three minutes. Retried past the expiry, a refresh would be a rewrite. */
const refreshTimeoutMs = { least: 45_000, most: 120_000 };

/** Sends the request that is due. The plan reads the wall clock, so a timer that slept through the expiry sends none. */
export function sendDue(state: IdleState, world: World): Step<IdleState> {
  const { nowMs, conversation } = world;
  const plan = planOf(state, world);
  const warmth = warmthOf(state, conversation);
  if (!('atMs' in plan) || plan.atMs > nowMs || !state.lull || !warmth) return { state };

  const { absence } = state;
  const kept = state.lull.kept ?? { tokens: conversation.contextTokens ?? 0, naturalExpiryMs: warmth.expiresAtMs };
  const lull = { ...state.lull, lastRequestMs: nowMs, kept };
  if (plan.kind === 'summary') {
    return {
      state: {
        ...state,
        lull: { ...lull, isSummarised: true },
        absence: { ...absence, summaries: absence.summaries + 1 },
        away: { stage: 'writing' },
        hasUserActed: false,
      },
      effects: [{ type: 'announce', event: { type: 'handoff/away-wanted' } }],
    };
  }
  const refreshId = state.lastRefreshId + 1;
  const timeoutMs = Math.min(Math.max(warmth.expiresAtMs - nowMs, refreshTimeoutMs.least), refreshTimeoutMs.most);
  return {
    state: {
      ...state,
      lull: { ...lull, refresh: { id: refreshId, sentAtMs: nowMs } },
      absence: { ...absence, refreshes: absence.refreshes + 1 },
      lastRefreshId: refreshId,
      hasUserActed: false,
    },
    effects: [{ type: 'idle/refresh', refreshId, timeoutMs }],
  };
}

export function announceIdleness(state: IdleState, world: World): Step<IdleState> {
  const atMs = idleBeginsAtMs(state, world);
  if (atMs === undefined || atMs > world.nowMs) return { state };
  return {
    state: { ...state, stillSinceMs: undefined },
    effects: [{ type: 'announce', event: { type: 'idle/began' } }],
  };
}

/** Keeps one timer set for the next moment at which anything here changes by itself. */
export function setTimer(state: IdleState, world: World): Step<IdleState> {
  const plan = planOf(state, world);
  const isWaitingForReset = plan.kind === 'rest' && plan.reason === 'plan-limit';
  const limits = isWaitingForReset ? currentWindows(world.conversation.planLimits, world.nowMs) : [];
  const moments = [
    'atMs' in plan ? plan.atMs : undefined,
    idleBeginsAtMs(state, world),
    ...limits.map(resetMsOf),
  ].filter((atMs): atMs is number => Number.isFinite(atMs));
  const atMs = moments.length > 0 ? Math.min(...moments) : undefined;
  if (atMs === state.timerAtMs) return { state };
  const timer: Effect = { type: 'timer', name: timerName, atMs };
  return { state: { ...state, timerAtMs: atMs }, effects: [timer] };
}

function idleBeginsAtMs(state: IdleState, { conversation, settings, isPaused }: World): number | undefined {
  const isWorking = conversation.isTurnRunning && conversation.status !== 'waiting';
  if (state.stillSinceMs === undefined || isWorking || isPaused || state.isTimerPaused) return undefined;
  return state.stillSinceMs + settings['idle.after'];
}
