import type { CacheState } from '../conversation/reports.ts';
import type { Conversation } from '../conversation/state.ts';
import type { IdleState } from './state.ts';

export const ttlMs: Record<CacheState['ttl'], number> = { '5m': 5 * 60_000, '1h': 60 * 60_000 };

export interface Warmth {
  /** Unknown after a resume, where `expiresAtMs` is only the latest that it can be. */
  ttl?: CacheState['ttl'];
  expiresAtMs: number;
  /** What the next request writes again if the cache is cold. */
  rewriteTokens: number;
}

/** `undefined` while nothing is known to be cached. */
export function warmthOf(
  { lull, resumedColdAtMs }: IdleState,
  { cache, contextTokens = 0 }: Conversation,
): Warmth | undefined {
  if (!lull) {
    return resumedColdAtMs === undefined ? undefined : { expiresAtMs: resumedColdAtMs, rewriteTokens: contextTokens };
  }
  if (cache?.expiresAtMs === undefined) return undefined;
  const rewriteTokens = cache.rewriteTokens ?? contextTokens;
  return { ttl: cache.ttl, expiresAtMs: cache.expiresAtMs, rewriteTokens };
}

export function isCold(warmth: Warmth | undefined, nowMs: number): boolean {
  return warmth !== undefined && nowMs >= warmth.expiresAtMs;
}
