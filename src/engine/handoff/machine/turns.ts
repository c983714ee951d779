import { planStop } from '../../conversation/plan.ts';
import { notice } from '../../core/effects.ts';
import type { Event } from '../../core/events.ts';
import type { World } from '../../core/feature.ts';
import { andThen, inOrder, withEffects } from '../../core/step.ts';
import { formatTokens } from '../../text/figures.ts';
import { considerReserve, dropReserve, offerReserve, usableReserve } from './reserve.ts';
import { clearTimer, leaveClear } from './routes/clear.ts';
import { arm, deliver } from './routes/deliver.ts';
import { inPlaceObstacle } from './routes/obstacles.ts';
import { abandon, changeRun, fail, giveUp, isForDelivery, runOf, startRun } from './run.ts';
import { type HandoffState, type HandoffStep, noJob } from './state.ts';
import { beginHandoff, considerHandoff, considerMidTurn, hindrance, isOverLimit } from './trigger.ts';

/** A queued command runs within moments of the turn's end. If ours has not by then, the user took it back. */
const queuedClearMs = 2000;

/** A prompt entered or a turn began, so every summary so far is missing it. */
export function noteActivity(state: HandoffState, world: World): HandoffStep {
  const preview = state.preview && { ...state.preview, isStale: true };
  const moved = changeRun({ ...state, preview }, { hasTurnSince: true });
  if (state.ourClear === 'allowed' || state.job.stage === 'opening') return { state: moved };
  // Only a clear could deliver this handoff, and it would erase the new turn.
  const inPlace = isForDelivery(runOf(state.job)?.kind) && inPlaceObstacle(world);
  return inPlace ? giveUp(moved, { inPlace, clear: 'turn' }, world) : leaveClear(moved);
}

/** The model has answered. */
export function noteStep(before: HandoffState, event: Event & { type: 'step' }, world: World): HandoffStep {
  const state = event.toolCalls ? { ...before, responseRowId: event.responseRowId } : before;
  // A receipt comes before the next request, so this request went without the handoff.
  if (state.job.stage === 'placing') return fail(state, world.text.handoff.cause('delivery'), world);
  const hasReset = world.nowMs >= (state.reserve?.run.planResetMs ?? Number.POSITIVE_INFINITY);
  return andThen(hasReset ? dropReserve(state) : { state }, (next) => noteCarried(next, event.contextTokens, world));
}

/** A response's calls all have their results, and the turn's next request is about to go. */
export function endBatch(before: HandoffState, world: World): HandoffStep {
  const responses = before.responsesSinceCompaction;
  const state = responses === undefined ? before : { ...before, responsesSinceCompaction: responses + 1 };
  const { job } = state;
  if (job.stage === 'ready' && !state.ourClear && isOverLimit(world)) return arm(state, job, world);
  return inOrder([considerMidTurn, considerReserve], state, world);
}

export function endTurn(before: HandoffState, event: Event & { type: 'turn-ended' }, world: World): HandoffStep {
  const awaitsContinuation = planStop(world) !== undefined;
  const responseRowId = event.reason === 'answer' ? undefined : before.responseRowId;
  const state = { ...before, isOpeningTurn: false, responseRowId, awaitsContinuation };
  const { job } = state;
  if (state.ourClear === 'entered') return { state, effects: [clearTimer(world, queuedClearMs)] };
  // Esc ended the turn, and with it the compaction that was waiting for us.
  if (runOf(job)?.heldCompaction) return abandon(state, '', world);
  if (job.stage === 'none' && before.isOpeningTurn) return { state };
  const isOvertaken = job.stage === 'armed' || job.stage === 'placing';
  const stopped: HandoffState = isOvertaken
    ? { ...state, job: { stage: 'ready', run: job.run, record: job.record } }
    : state;
  return inOrder([takeUpWork, considerReserve, offerReserve], stopped, world);
}

/** Does what is due between turns. At the plan's limit that is nothing, and this is called again at the reset. */
export function takeUpWork(state: HandoffState, world: World): HandoffStep {
  const { job } = state;
  if (planStop(world)) return { state };
  if (world.conversation.isTurnRunning) return deliver(state, world);
  if (job.stage === 'queued' && job.kind === 'preview') return startRun(state, 'preview', world, { focus: job.focus });
  if (job.stage === 'queued') return beginHandoff({ ...state, job: noJob }, job, world);
  if (job.stage !== 'none') return deliver(state, world);
  // A new summary would read the whole context from a cold cache, which the reserve is there to avoid.
  return state.awaitsContinuation && usableReserve(state, world) ? { state } : considerHandoff(state, world);
}

/** The first answer after a handoff shows that it arrived, and how large the new part starts. */
function noteCarried(state: HandoffState, baselineTokens: number | undefined, world: World): HandoffStep {
  const recordId = state.uncarriedId;
  if (!recordId) return { state };
  const step: HandoffStep = {
    state: { ...state, uncarriedId: undefined, baselineTokens },
    effects: [{ type: 'handoff/settle', recordId, state: 'delivered' }],
  };
  if (hindrance(step.state, world) !== 'too-low') return step;
  return withEffects(step, notice('warning', world.text.handoff.tooLow(formatTokens(baselineTokens ?? 0))));
}
