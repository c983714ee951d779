import { handoffLimit } from '../../conversation/limit.ts';
import type { World } from '../../core/feature.ts';

/** Each is a share of the limit, within bounds: what suits 600k would fill a 100k conversation by itself. */
const budgets = {
  /** The user's messages in the record. */
  messages: { share: 0.1, leastTokens: 8000, mostTokens: 24_000 },
  /** The last exchange before the summary, which an in-place handoff keeps whole if it fits. */
  lastExchange: { share: 0.05, leastTokens: 2000, mostTokens: 16_000 },
  /** Turns that ran after the summary. Past this, it is written again. */
  turnsSince: { share: 0.15, leastTokens: 5000, mostTokens: 40_000 },
  /** Steps that a turn took after the summary. This is larger, since the turn would outrun a second summary too. */
  stepsSince: { share: 1 / 3, leastTokens: 5000, mostTokens: 100_000 },
  /** What a turn must add after one handoff before it gets the next. */
  progress: { share: 0.15, leastTokens: 5000, mostTokens: 40_000 },
};

export function budgetTokens(
  name: keyof typeof budgets,
  { settings, conversation }: Pick<World, 'settings' | 'conversation'>,
): number {
  const { share, leastTokens, mostTokens } = budgets[name];
  const limitTokens = handoffLimit(settings, conversation)?.tokens ?? Number.POSITIVE_INFINITY;
  return Math.max(leastTokens, Math.min(limitTokens * share, mostTokens));
}
