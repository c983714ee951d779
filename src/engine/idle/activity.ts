import { isUsersWords } from '../conversation/words.ts';
import type { Effect } from '../core/effects.ts';
import type { Event } from '../core/events.ts';
import type { World } from '../core/feature.ts';
import type { Step } from '../core/step.ts';
import { isMostlyRead } from '../ledger/request.ts';
import { type IdleState, newAbsence } from './state.ts';
import { ttlMs } from './warmth.ts';

/** Follows the conversation: when the model last answered, and whether the user is back. */
export function trackActivity(state: IdleState, event: Event, world: World): Step<IdleState> {
  const { lull } = state;
  const { nowMs, conversation } = world;
  if (state.epoch !== conversation.epoch) return { state: enterEpoch(state, event, world) };
  switch (event.type) {
    case 'user-input':
      return { state: state.hasUserActed ? state : { ...state, hasUserActed: true } };
    case 'prompt-entered':
      return { state: isUsersWords(event) ? { ...state, hasUserActed: true, absence: newAbsence } : state };
    case 'turn-started':
      if (event.agentId || !lull) return { state };
      // Forgetting the refresh in flight is what discards its result.
      return { state: { ...state, lull: { ...lull, wokeAtMs: nowMs, refresh: undefined } } };
    case 'step':
      return onResponse(state, event, world);
    case 'turn-ended': {
      if (event.agentId || !lull) return { state };
      const { absence } = state;
      return {
        state: {
          ...state,
          absence: absence.stop?.reason === 'nothing-to-fork' ? { ...absence, stop: undefined } : absence,
          lull: { ...lull, lastRequestMs: nowMs, wokeAtMs: undefined, model: lull.model ?? conversation.model },
          stillSinceMs: nowMs,
        },
      };
    }
    case 'usage/limit-over': {
      const { stop, refreshes } = state.absence;
      const wasOverPlan = stop?.reason === 'plan-limit' || (stop?.reason === 'api-error' && stop.status === 429);
      return {
        state: wasOverPlan
          ? { ...state, absence: { ...state.absence, stop: undefined, refreshes: refreshes - 1 } }
          : state,
      };
    }
    case 'handoff/started':
      return { state: lull ? { ...state, lull: { ...lull, lastRequestMs: nowMs } } : state };
    default:
      return { state };
  }
}

function enterEpoch(state: IdleState, event: Event, { conversation, nowMs }: World): IdleState {
  const isResumed = event.type === 'session-started' && event.isCacheCold !== undefined;
  const coldInMs = isResumed && !event.isCacheCold ? ttlMs['1h'] - (event.idleMs ?? 0) : 0;
  return {
    ...state,
    epoch: conversation.epoch,
    lull: undefined,
    resumedColdAtMs: isResumed ? nowMs + coldInMs : undefined,
  };
}

function onResponse(state: IdleState, step: Event & { type: 'step' }, world: World): Step<IdleState> {
  const { nowMs } = world;
  return {
    state: {
      ...state,
      // Answering a dialog or running a shell line is a return too, though neither is a prompt.
      absence: state.hasUserActed ? newAbsence : state.absence,
      hasUserActed: false,
      lull: { sinceMs: nowMs, lastRequestMs: nowMs },
      stillSinceMs: nowMs,
      resumedColdAtMs: undefined,
    },
    effects: state.hasUserActed ? keptWarm(state, step, world) : [],
  };
}

/** A rewrite was avoided only if this request came after the cache's own expiry, and read the cache all the same. */
function keptWarm({ lull }: IdleState, step: Event & { type: 'step' }, { conversation, nowMs }: World): Effect[] {
  if (lull?.kept === undefined || !conversation.cache) return [];
  const returnedAtMs = lull.wokeAtMs ?? nowMs;
  const tokens = Math.min(step.cacheReadTokens ?? 0, lull.kept.tokens);
  if (returnedAtMs <= lull.kept.naturalExpiryMs || !isMostlyRead(tokens, lull.kept.tokens)) return [];
  return [{ type: 'idle/record-kept-warm', tokens, ttl: conversation.cache.ttl, awayMs: returnedAtMs - lull.sinceMs }];
}
