import type { PlanLimit } from '../conversation/reports.ts';

/** Past this share of a limit, what is left is kept for the user's own messages. */
const nearlySpentPercent = 90;

/** Figures come only with a response, so during a long absence a window can reset unreported. */
export function currentLimits(limits: PlanLimit[], nowMs: number): PlanLimit[] {
  return limits.filter(({ resetsAt }) => !(resetsAt && Date.parse(resetsAt) <= nowMs));
}

export function isNearlySpent(limit: PlanLimit): boolean {
  return limit.percentUsed >= nearlySpentPercent;
}
