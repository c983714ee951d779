import type { Settings } from '../settings/types.ts';
import type { Conversation } from './state.ts';

export interface Limit {
  tokens: number;
  boundBy: 'threshold' | 'window' | 'auto-compact';
}

/** Leaves a tenth of the way to Claude Code's own compaction for the turn that crosses the limit. */
const autoCompactShare = 0.9;
/** How far past the limit background work may hold a handoff back. */
const deferralTokens = 150_000;
const deferralWindowShare = 0.9;

/** The least of the three bounds. Unknown until Claude Code has reported its window. */
export function handoffLimit(settings: Settings, conversation: Conversation): Limit | undefined {
  const { windowTokens, autoCompactTokens } = conversation;
  if (!windowTokens) return undefined;
  const bounds: Limit[] = [
    { tokens: settings['handoff.threshold'], boundBy: 'threshold' },
    { tokens: Math.floor(windowTokens * settings['handoff.windowRatio']), boundBy: 'window' },
  ];
  if (autoCompactTokens)
    bounds.push({ tokens: Math.floor(autoCompactTokens * autoCompactShare), boundBy: 'auto-compact' });
  return bounds.reduce((least, bound) => (bound.tokens < least.tokens ? bound : least));
}

export function deferralCapTokens(limit: Limit, conversation: Conversation): number {
  return Math.min(Math.floor((conversation.windowTokens ?? 0) * deferralWindowShare), limit.tokens + deferralTokens);
}
