import { currentWindows, isFull, type PlanWindow, planStop } from '../conversation/plan.ts';
import type { PlanLimit } from '../conversation/reports.ts';
import { type Effect, notice } from '../core/effects.ts';
import type { Event } from '../core/events.ts';
import type { World } from '../core/feature.ts';
import { type Step, withEffects } from '../core/step.ts';
import { isSamePlan, mergePlans } from './sharing.ts';

export interface PlanState {
  /** What Claude Code last told this terminal. It repeats that until its next response, however old it is. */
  reported: PlanLimit[];
  /** The same, with what the other terminals have seen. */
  windows: PlanWindow[];
  /** The request under way left after a window was known to be full. */
  isSentWhenFull: boolean;
  hasExtraUsage: boolean;
  /** The reset that we are waiting for. */
  stoppedUntilMs?: number;
}

export const noPlan: PlanState = { reported: [], windows: [], isSentWhenFull: false, hasExtraUsage: false };

/** Keeps the conversation's plan figures current, and says when a limit is met and when it is over. */
export function followPlan(before: PlanState, event: Event, world: World): Step<PlanState> {
  const step = take(before, event, world.nowMs);
  const { windows: planLimits, hasExtraUsage } = step.state;
  if (planLimits === before.windows && hasExtraUsage === before.hasExtraUsage) {
    return event.type === 'usage/plan-changed' || event.type === 'timer' ? watchLimit(step.state, world) : step;
  }
  return withEffects(step, { type: 'announce', event: { type: 'usage/plan-changed', planLimits, hasExtraUsage } });
}

function take(state: PlanState, event: Event, nowMs: number): Step<PlanState> {
  switch (event.type) {
    case 'measured':
      return takeReport(state, event.planLimits, nowMs);
    case 'usage/plans-read': {
      const shared = event.plans.find((plan) => isSamePlan(state.windows, plan, nowMs));
      // A terminal with no figures of its own may be on an API key.
      if (!shared || state.reported.length === 0) return { state };
      return { state: { ...state, windows: mergePlans(state.windows, shared) } };
    }
    case 'turn-started':
    case 'batch-ended': {
      if ('agentId' in event && event.agentId) return { state };
      const isSentWhenFull = currentWindows(state.windows, nowMs).some(isFull);
      if (!isSentWhenFull && !state.isSentWhenFull) return { state };
      return { state: { ...state, isSentWhenFull, hasExtraUsage: state.hasExtraUsage && isSentWhenFull } };
    }
    case 'step':
      return { state: state.isSentWhenFull && !state.hasExtraUsage ? { ...state, hasExtraUsage: true } : state };
    case 'turn-ended':
      return { state: event.reason === 'error' && !event.agentId ? { ...state, hasExtraUsage: false } : state };
    default:
      return { state };
  }
}

function takeReport(state: PlanState, reported: PlanLimit[], nowMs: number): Step<PlanState> {
  if (isEqual(reported, state.reported)) return { state };
  if (reported.length === 0) return { state: { ...noPlan, stoppedUntilMs: state.stoppedUntilMs } };
  const read = reported.map((limit) => ({ ...limit, readings: [{ atMs: nowMs, percentUsed: limit.percentUsed }] }));
  const changed = read.filter(({ readings: _, ...limit }) => !state.reported.some((old) => isEqual(old, limit)));
  const windows = isSamePlan(state.windows, read, nowMs) ? mergePlans(state.windows, changed) : read;
  const isSentWhenFull = state.isSentWhenFull && windows.some(isFull);
  return {
    state: { ...state, reported, windows, isSentWhenFull, hasExtraUsage: state.hasExtraUsage && isSentWhenFull },
    effects: [{ type: 'usage/share-plan', windows }],
  };
}

function isEqual<Value>(first: Value, second: Value): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

function watchLimit(state: PlanState, world: World): Step<PlanState> {
  const { text, nowMs, conversation } = world;
  const stop = planStop(world);
  if (stop?.resetsAtMs === state.stoppedUntilMs) return { state };
  const effects: Effect[] = [{ type: 'timer', name: 'usage/reset', atMs: stop?.resetsAtMs }];
  if (stop) {
    const until = text.usage.when(stop.resetsAtMs, nowMs);
    effects.push(notice('warning', text.usage.limitMet(text.usage.windowName(stop.kind), until)));
  } else {
    effects.push(notice('info', conversation.hasExtraUsage ? text.usage.goesOnPastLimit : text.usage.limitOver), {
      type: 'announce',
      event: { type: 'usage/limit-over' },
    });
  }
  return { state: { ...state, stoppedUntilMs: stop?.resetsAtMs }, effects };
}
