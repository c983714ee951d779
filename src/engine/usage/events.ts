import type { PlanWindow } from '../conversation/plan.ts';
import type { SizedResult } from '../conversation/requests.ts';
import type { PromptedRequest } from '../ledger/day.ts';

export interface EarlierCost {
  usd: number;
  /** The chain began before we kept its cost. */
  isPartial: boolean;
}

export type UsageEvent =
  /** The conversation takes its plan figures from this. */
  | { type: 'usage/plan-changed'; planLimits: PlanWindow[]; hasExtraUsage: boolean }
  /** Requests may be sent again: the time to take up what failed with `plan-limit`. */
  | { type: 'usage/limit-over' }
  /** What the terminals that share Claude Code's folder have seen, one plan for each account, newest first. */
  | { type: 'usage/plans-read'; plans: PlanWindow[][] }
  | { type: 'usage/cost-loaded'; sessionId: string; earlier: EarlierCost }
  | { type: 'usage/results-read'; eventId: number; results: SizedResult[] };

export type UsageEffect =
  | { type: 'usage/share-plan'; windows: PlanWindow[] }
  | { type: 'usage/save-cost'; sessionId: string; earlier: EarlierCost }
  | { type: 'usage/load-cost'; sessionId: string }
  | { type: 'usage/read-results'; eventId: number; count: number }
  | { type: 'usage/list'; request: PromptedRequest };
