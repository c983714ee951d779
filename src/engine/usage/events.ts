import type { PlanWindow } from '../conversation/plan.ts';

export type UsageEvent =
  /** The conversation takes its plan figures from this. */
  | { type: 'usage/plan-changed'; planLimits: PlanWindow[]; hasExtraUsage: boolean }
  /** Requests may be sent again: the time to take up what failed with `plan-limit`. */
  | { type: 'usage/limit-over' }
  /** What the terminals that share Claude Code's folder have seen, one plan for each account, newest first. */
  | { type: 'usage/plans-read'; plans: PlanWindow[][] };

export type UsageEffect = { type: 'usage/share-plan'; windows: PlanWindow[] };
