/** Claude Code sends these because of us. We list them afterwards, so the daily cap neither counts nor stops them. */
export const promptedPurposes = ['compaction', 'nudge'] as const;
export const purposes = ['handoff', 'preview', 'away', 'refresh', 'notes', 'guard-draft', ...promptedPurposes] as const;

export type Purpose = (typeof purposes)[number];

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
}

export type ModelFailure =
  'nothing-to-fork' | 'api-error' | 'empty' | 'timeout' | 'cancelled' | 'capped' | 'plan-limit' | 'unavailable';

export type ModelResult =
  | { isAnswered: true; text: string; usage: Usage; model?: string }
  | { isAnswered: false; reason: ModelFailure; status?: number; detail?: string; usage?: Usage };

/** Leaves room for the cache's block boundaries and for a prefix that Claude Code has trimmed a little. */
const leastHitShare = 0.8;

/** A hit reads nearly all that the conversation last sent. The last reply is new to the cache, however long it is. */
export function isCacheMiss(usage: Usage, contextTokens = Number.POSITIVE_INFINITY): boolean {
  const promptTokens = usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;
  return !isMostlyRead(usage.cacheReadTokens, Math.min(contextTokens, promptTokens));
}

export function isMostlyRead(readTokens: number, cachedTokens: number): boolean {
  return readTokens > 0 && readTokens >= cachedTokens * leastHitShare;
}
