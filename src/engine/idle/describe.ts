import type { World } from '../core/feature.ts';
import type { Text } from '../messages/table.ts';
import type { AwaySummary, IdleState, Stop } from './state.ts';
import type { IdleView } from './view.ts';
import { isCold, warmthOf } from './warmth.ts';

/** What comes next, or why nothing does. `undefined` where there is nothing to say. */
export function describePlan({ plan, refreshes, stop }: IdleView, maxRefreshes: number, nowMs: number, text: Text) {
  switch (plan.kind) {
    case 'refresh':
      return text.idle.refreshIn(refreshes + 1, maxRefreshes, plan.atMs - nowMs);
    case 'summary':
      return text.idle.summaryIn(plan.atMs - nowMs);
    case 'refreshing':
      return text.idle.refreshing(refreshes, maxRefreshes);
    case 'summarising':
      // The handoff shows that stage itself.
      return undefined;
    default:
      if (plan.reason === 'stopped') return stop && describeStop(stop, text);
      if (plan.reason === 'no-cache' || plan.reason === 'cold' || plan.reason === 'working') return undefined;
      return text.idle.rest(plan.reason);
  }
}

export function describeStop(stop: Stop, text: Text): string {
  return stop.reason === 'miss'
    ? text.idle.missed(stop.readTokens, stop.writtenTokens)
    : text.idle.refreshFailed(text.ledger.outcome(stop));
}

export function describeChoice(
  state: IdleState,
  summary: AwaySummary,
  { conversation, settings, nowMs, text }: World,
): string {
  const warmth = warmthOf(state, conversation);
  const tokens = warmth?.rewriteTokens ?? conversation.contextTokens ?? 0;
  return text.idle.choice(
    `${settings['keys.prefix']} r`,
    summary.handoffTokens,
    text.idle.carryOnCost(tokens, isCold(warmth, nowMs)),
  );
}
