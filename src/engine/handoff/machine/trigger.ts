import { deferralCapTokens, handoffLimit } from '../../conversation/limit.ts';
import { planStop } from '../../conversation/plan.ts';
import { notice } from '../../core/effects.ts';
import type { World } from '../../core/feature.ts';
import { budgetTokens } from './budgets.ts';
import { compactNatively } from './routes/native.ts';
import { canArm, hasRoomToFork, missingRoute } from './routes/obstacles.ts';
import { giveUp, requestOf, startRun } from './run.ts';
import type { HandoffState, HandoffStep, Run } from './state.ts';

export type Hindrance = 'off' | 'paused' | 'suspended' | 'no-route' | 'plan-limit' | 'too-low' | 'backing-off';

/** Claude Code ends a turn as "thrashing" when compactions keep coming fewer responses apart than this. */
const leastResponsesApart = 3;

/** Why nothing would hand off by itself now. */
export function hindrance(state: HandoffState, world: World): Hindrance | undefined {
  const { backoff, baselineTokens = 0 } = state;
  const limit = handoffLimit(world.settings, world.conversation);
  if (!world.settings['handoff.auto']) return 'off';
  if (world.isPaused) return 'paused';
  if (state.chain.isSuspended) return 'suspended';
  if (planStop(world)) return 'plan-limit';
  if (missingRoute(state, world)) return 'no-route';
  // Another handoff would land over the limit again, and again.
  if (limit && baselineTokens >= limit.tokens) return 'too-low';
  if (backoff && world.nowMs < backoff.untilMs && world.conversation.humanMessages < backoff.untilMessages)
    return 'backing-off';
  return undefined;
}

export function isOverLimit({ settings, conversation }: World): boolean {
  const limit = handoffLimit(settings, conversation);
  return limit !== undefined && (conversation.contextTokens ?? 0) >= limit.tokens;
}

/** Recurring jobs never finish, so nothing waits for them. */
export function outstandingWork(world: World): number {
  return world.conversation.background.filter((work) => !work.isRecurring).length;
}

/** Between turns, with no handoff under way. */
export function considerHandoff(state: HandoffState, world: World): HandoffStep {
  const { conversation } = world;
  const limit = handoffLimit(world.settings, conversation);
  if (!limit || !isOverLimit(world) || hindrance(state, world)) return { state: { ...state, isDeferred: false } };
  const outstanding = outstandingWork(world);
  if (outstanding === 0 || (conversation.contextTokens ?? 0) >= deferralCapTokens(limit, conversation))
    return beginHandoff(state, { kind: 'automatic' }, world);
  if (state.isDeferred) return { state };
  return { state: { ...state, isDeferred: true }, effects: [notice('info', world.text.handoff.deferred(outstanding))] };
}

/** Between two requests of a turn. Background work defers nothing here, since a handoff in place keeps it. */
export function considerMidTurn(state: HandoffState, world: World): HandoffStep {
  const { job, baselineTokens = 0, responsesSinceCompaction = leastResponsesApart } = state;
  const isAskedFor = job.stage === 'queued' && job.kind === 'forced';
  const isWanted = isAskedFor ? !planStop(world) : job.stage === 'none' && !hindrance(state, world);
  const hasMovedOn =
    responsesSinceCompaction >= leastResponsesApart &&
    (world.conversation.contextTokens ?? 0) - baselineTokens >= budgetTokens('progress', world);
  if (!isWanted || !isOverLimit(world) || !hasMovedOn || !canArm(world) || !hasRoomToFork(world)) return { state };
  return startRun(state, 'mid-turn', world, { focus: requestOf(job)?.focus });
}

/** Starts a handoff between turns. The summary is paid for only if it can be written and has a way in. */
export function beginHandoff(
  state: HandoffState,
  { kind: askedKind, focus }: Pick<Run, 'kind' | 'focus'>,
  world: World,
  carried: Partial<Run> = {},
): HandoffStep {
  const text = world.text.handoff;
  const kind = askedKind === 'mid-turn' ? 'automatic' : askedKind;
  const noRoute = missingRoute(state, world);
  if (noRoute) return giveUp(state, noRoute, world);
  if (!hasRoomToFork(world)) return compactNatively(state, { kind, focus }, text.cause('no-room'), world);
  return startRun(state, kind, world, { focus, ...carried });
}
