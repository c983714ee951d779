import { dayMs } from '../../../engine/text/moments.ts';

export interface PlanWindow {
  /** From 0 to 1. At 1 every request is refused until the reset. */
  used: number;
  resetsAtMs: number;
}

/** A subscription's limits. Claude Code ignores them when it signs in with a key. */
export type Plan = Partial<Record<keyof typeof windows, PlanWindow>>;

const windows = {
  five_hour: { header: '5h', lengthMs: 5 * 60 * 60_000 },
  seven_day: { header: '7d', lengthMs: 7 * dayMs },
};

/** Whether the plan lets a request through now, and the headers that say so. A window past its reset starts afresh. */
export function consultPlan(plan: Plan, nowMs: number): { isFull: boolean; headers: Record<string, string> } {
  const fields: Record<string, string | number> = {};
  for (const [name, { header, lengthMs }] of Object.entries(windows)) {
    const window = plan[name as keyof Plan];
    if (!window) continue;
    const reset = Math.ceil(window.resetsAtMs / 1000);
    const isOver = nowMs >= window.resetsAtMs;
    fields.status ??= 'allowed';
    fields[`${header}-utilization`] = isOver ? 0 : window.used;
    fields[`${header}-reset`] = isOver ? reset + lengthMs / 1000 : reset;
    if (!isOver && window.used >= 1) Object.assign(fields, { status: 'rejected', reset, 'representative-claim': name });
  }
  const headers = Object.entries(fields).map(([name, value]) => [`anthropic-ratelimit-unified-${name}`, `${value}`]);
  return { isFull: fields.status === 'rejected', headers: Object.fromEntries(headers) };
}
