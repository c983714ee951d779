import { notice } from '../../core/effects.ts';
import type { World } from '../../core/feature.ts';
import { deferralCapTokens, handoffLimit } from './limit.ts';
import { startRun } from './run.ts';
import type { HandoffState } from './state.ts';
import type { HandoffStep } from './step.ts';

export type Hindrance = 'off' | 'paused' | 'suspended' | 'too-low' | 'backing-off';

/** Why nothing would hand off by itself now. */
export function hindrance(state: HandoffState, world: World): Hindrance | undefined {
  const { backoff, baselineTokens = 0 } = state;
  const limit = handoffLimit(world.settings, world.conversation);
  if (!world.settings['handoff.auto']) return 'off';
  if (world.isPaused) return 'paused';
  if (state.chain.isSuspended) return 'suspended';
  // Another handoff would land over the limit again, and again.
  if (limit && baselineTokens >= limit.tokens) return 'too-low';
  if (backoff && world.nowMs < backoff.untilMs && world.conversation.humanMessages < backoff.untilMessages)
    return 'backing-off';
  return undefined;
}

/** Recurring jobs never finish, so nothing waits for them. */
export function outstandingWork(world: World): number {
  return world.conversation.background.filter((work) => !work.isRecurring).length;
}

/** At the end of a turn, with no handoff under way. */
export function considerHandoff(state: HandoffState, world: World): HandoffStep {
  const { conversation } = world;
  const limit = handoffLimit(world.settings, conversation);
  const tokens = conversation.contextTokens ?? 0;
  if (!limit || tokens < limit.tokens || hindrance(state, world)) return { state: { ...state, isDeferred: false } };
  const outstanding = outstandingWork(world);
  if (outstanding === 0 || tokens >= deferralCapTokens(limit, conversation)) return startRun(state, 'automatic', world);
  if (state.isDeferred) return { state };
  return { state: { ...state, isDeferred: true }, effects: [notice('info', world.text.handoff.deferred(outstanding))] };
}
