import { notice } from '../core/effects.ts';
import type { Event } from '../core/events.ts';
import type { World } from '../core/feature.ts';
import type { Step } from '../core/step.ts';
import { isCacheMiss, type ModelResult } from '../ledger/request.ts';
import { describeStop } from './describe.ts';
import type { IdleState, Stop } from './state.ts';
import { ttlMs } from './warmth.ts';

/** Every refresh's usage is checked: one that pays for the conversation again must not be repeated. */
export function finishRefresh(state: IdleState, event: Event, world: World): Step<IdleState> {
  const { lull, absence } = state;
  if (event.type !== 'idle/refreshed' || lull?.refresh?.id !== event.refreshId) return { state };
  const { result } = event;
  const settled = { ...lull, refresh: undefined };
  const stop = stopFor(result, world.conversation.contextTokens);
  if (stop) {
    const effects = stop.reason === 'nothing-to-fork' ? [] : [notice('warning', describeStop(stop, world.text))];
    return { state: { ...state, lull: settled, absence: { ...absence, stop } }, effects };
  }
  const untilMs = lull.refresh.sentAtMs + ttlMs[world.conversation.cache?.ttl ?? '5m'];
  return {
    state: { ...state, lull: settled },
    effects: [
      { type: 'announce', event: { type: 'idle/cache-renewed', untilMs } },
      notice('info', world.text.idle.refreshed(result.usage?.cacheReadTokens ?? 0)),
    ],
  };
}

function stopFor(result: ModelResult, contextTokens: number | undefined): Stop | undefined {
  // The reply is of no interest: an empty one that read the cache has done its work.
  if (!result.isAnswered && result.reason !== 'empty') return { reason: result.reason, status: result.status };
  const { usage } = result;
  if (!usage) return { reason: 'empty' };
  if (!isCacheMiss(usage, contextTokens)) return undefined;
  return {
    reason: 'miss',
    readTokens: usage.cacheReadTokens,
    writtenTokens: usage.cacheWriteTokens + usage.inputTokens,
  };
}
