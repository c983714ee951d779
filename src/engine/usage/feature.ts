import { currentWindows, planStop } from '../conversation/plan.ts';
import type { Feature, World } from '../core/feature.ts';
import { reply } from '../core/step.ts';
import { describePace, describeWindow } from './describe.ts';
import { followPlan, noPlan, type PlanState } from './plan.ts';

export const usageFeature: Feature<PlanState, null> = {
  initial: noPlan,
  view: () => null,
  reduce(state, event, world) {
    if (event.type === 'action' && event.name === 'status') return reply({ state }, ...planLines(world));
    return followPlan(state, event, world);
  },
};

function planLines(world: World): string[] {
  const { conversation, nowMs, text } = world;
  const stop = planStop(world);
  return currentWindows(conversation.planLimits, nowMs).map((window) => {
    const outlook = stop?.kind === window.kind ? text.usage.waitingForReset : describePace(window, nowMs, text);
    return text.usage.planStatus([describeWindow(window, nowMs, text), outlook].filter(Boolean).join(' · '));
  });
}
