import type { Effect } from '../../core/effects.ts';
import type { World } from '../../core/feature.ts';

export const planResetTimerName = 'handoff/plan-reset';

const fullPercent = 100;
const runningOutPercent = 95;

/** While a window of the plan is full: when it resets. Until then we send nothing. */
export function planStopMs(world: World): number | undefined {
  return latestResetMs(fullPercent, world);
}

/** While a window of the plan is about to fill: when it resets. */
export function planRunningOutMs(world: World): number | undefined {
  return latestResetMs(runningOutPercent, world);
}

/** Wakes whatever waits for the reset. */
export function planResetTimer(world: World): Effect[] {
  const atMs = planStopMs(world);
  return atMs === undefined ? [] : [{ type: 'timer', name: planResetTimerName, atMs }];
}

function latestResetMs(leastPercent: number, { conversation, nowMs }: World): number | undefined {
  const resetsMs = conversation.planLimits
    .filter(({ percentUsed }) => percentUsed >= leastPercent)
    .map(({ resetsAt }) => Date.parse(resetsAt ?? ''))
    .filter((resetMs) => resetMs > nowMs);
  return resetsMs.length > 0 ? Math.max(...resetsMs) : undefined;
}
