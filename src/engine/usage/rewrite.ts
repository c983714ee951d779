import { notice } from '../core/effects.ts';
import type { Event } from '../core/events.ts';
import type { World } from '../core/feature.ts';
import type { Step } from '../core/step.ts';
import type { RewriteCause } from './messages.ts';

/** How the conversation stood when the running turn began. */
export type TurnStart = { epoch: number; contextTokens: number; isCacheCold: boolean; isKeptWarm: boolean } | undefined;

/** Claude Code's names for why a cache missed. */
const causes: Record<string, RewriteCause | 'unknown'> = {
  ttl_expired_5m: 'idle',
  ttl_expired_1h: 'idle',
  model_changed: 'model',
  effort_changed: 'effort',
  tools_changed: 'tools',
  defer_loading_changed: 'tools',
  system_prompt_changed: 'prompt',
  messages_rewritten: 'history',
  likely_server_side: 'unknown',
  unknown: 'unknown',
};

/** What a turn writes to the cache beyond its own growth, it has written for the second time. */
export function watchRewrites(start: TurnStart, event: Event, world: World): Step<TurnStart> {
  const { conversation, settings, text, nowMs } = world;
  const { epoch, contextTokens, cache } = conversation;
  if (event.type === 'turn-started' && !event.agentId) {
    const isCacheCold = cache?.expiresAtMs !== undefined && cache.expiresAtMs <= nowMs;
    const isKeptWarm = conversation.refreshedUntilMs !== undefined;
    return { state: contextTokens === undefined ? undefined : { epoch, contextTokens, isCacheCold, isKeptWarm } };
  }
  if (event.type !== 'turn-ended' || event.agentId) return { state: start };
  if (start?.epoch !== epoch || contextTokens === undefined) return { state: undefined };
  const tokens = (event.cacheWriteTokens ?? 0) - Math.max(0, contextTokens - start.contextTokens);
  if (tokens < Math.max(1, settings.minTokens)) return { state: undefined };
  const named = (cache?.missCauses ?? []).map((cause) => causes[cause] ?? 'options');
  // Claude Code does not know of our refreshes, so it may blame an expiry that did not happen.
  const likely = start.isCacheCold
    ? (['idle'] as const)
    : named.filter((cause) => cause !== 'idle' || !start.isKeptWarm);
  const why = [...new Set(likely)].filter((cause) => cause !== 'unknown');
  return { state: undefined, effects: [notice('warning', text.usage.rewrote(tokens, why))] };
}
