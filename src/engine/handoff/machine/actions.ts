import { planStop } from '../../conversation/plan.ts';
import type { Event } from '../../core/events.ts';
import type { World } from '../../core/feature.ts';
import { andThen, reply, withEffects } from '../../core/step.ts';
import { clip, plainLine } from '../../text/plain.ts';
import { recordIdPattern } from '../content/record.ts';
import { hasRoomToFork, missingRoute } from './routes/obstacles.ts';
import { abandon, backOff, changeRun, isForDelivery, requestOf, runOf } from './run.ts';
import type { HandoffState, HandoffStep } from './state.ts';
import { statusLines } from './status.ts';
import { takeUpWork } from './turns.ts';

const findMs = 15_000;
/** Room for a few paragraphs on what the next part is for. */
const focusCharacters = 4000;

export function runAction(state: HandoffState, action: Event & { type: 'action' }, world: World): HandoffStep {
  const focus = clip(plainLine(action.args), focusCharacters) || undefined;
  switch (action.name) {
    case 'status':
      return { state, answer: { reply: statusLines(state, world) } };
    case 'hand-off':
      return whenConnected(state, world) ?? handOff(state, focus, world);
    case 'preview':
      return whenConnected(state, world) ?? preview(state, focus, world);
    case 'cancel':
      return cancel(state, world);
    case 'undo':
      return whenFree(state, world) ?? undo(state, world);
    case 'resend':
      return whenFree(state, world) ?? resend(state, action.args, world);
    case 'pause':
      return world.isPaused && isAutomatic(state) && isCancellable(state) ? abandon(state, '', world) : { state };
    default:
      return { state };
  }
}

/** Like `whenFree`, this gives the refusal if there is one. */
function whenConnected(state: HandoffState, { conversation: { bridge }, text }: World): HandoffStep | undefined {
  if (bridge.state === 'connected') return undefined;
  return reply({ state }, bridge.state === 'off' ? text.core.bridgeOff(bridge) : text.core.notConnected);
}

function whenFree(state: HandoffState, world: World): HandoffStep | undefined {
  return (
    whenConnected(state, world) ??
    (state.job.stage === 'none' ? undefined : reply({ state }, world.text.handoff.underWay))
  );
}

function handOff(state: HandoffState, focus: string | undefined, world: World): HandoffStep {
  const { job } = state;
  const text = world.text.handoff;
  const noRoute = missingRoute(state, world);
  if (noRoute && job.stage === 'none')
    return reply({ state }, text.refused(text.onlyClear(noRoute.inPlace, noRoute.clear)));
  // The summary that is being written for a preview serves as well as a new one.
  if (job.stage === 'writing' && job.run.kind === 'preview' && (!focus || focus === job.run.focus))
    return reply({ state: changeRun(state, { kind: 'forced', hasInputSince: false }) }, text.started);
  const step = begin(state, 'forced', focus, world);
  return step.answer || step.state.job.stage === 'none' ? step : reply(step, text.started);
}

function preview(state: HandoffState, focus: string | undefined, world: World): HandoffStep {
  const { job } = state;
  const text = world.text.handoff;
  const show = (step: HandoffStep) => withEffects(step, { type: 'open-view', view: 'preview' });
  if (!focus && (requestOf(job)?.kind === 'preview' || state.preview?.isStale === false)) return show({ state });
  // The review view reads a preview from its file.
  if (!world.conversation.keepsHistory) return reply({ state }, text.refused(text.cause('no-history')));
  if (!hasRoomToFork(world)) return reply({ state }, text.refused(text.cause('no-room')));
  const step = begin({ ...state, preview: undefined }, 'preview', focus, world);
  return step.state.job === job ? step : show(step);
}

function begin(state: HandoffState, kind: 'forced' | 'preview', focus: string | undefined, world: World): HandoffStep {
  const { conversation, text } = world;
  const { job } = state;
  // A summary that was asked for without these words is written again with them, unless it is already going in.
  const isSteered =
    kind === 'forced' &&
    focus !== undefined &&
    focus !== requestOf(job)?.focus &&
    ['queued', 'writing', 'ready'].includes(job.stage) &&
    !runOf(job)?.heldCompaction;
  if (isForDelivery(requestOf(job)?.kind) && !isSteered) return reply({ state }, text.handoff.underWay);
  const hasContent =
    conversation.canFork || state.chain.messages.length > 0 || conversation.contextTokens !== undefined;
  if (!hasContent && !conversation.isTurnRunning) return reply({ state }, text.handoff.nothingYet);
  const step = andThen(abandon({ ...state, lastFailure: undefined }, text.handoff.cancelled, world), (idle) =>
    takeUpWork({ ...idle, job: { stage: 'queued', kind, focus, sinceMs: world.nowMs } }, world),
  );
  if (step.state.job.stage !== 'queued') return step;
  return reply(step, planStop(world) ? text.handoff.afterPlanReset : text.handoff.afterThisTurn);
}

function isAutomatic({ job }: HandoffState): boolean {
  const run = runOf(job);
  return run?.kind === 'automatic' || run?.kind === 'mid-turn' || run?.planResetMs !== undefined;
}

/** Once Claude Code is swapping conversations, stopping would only keep the handoff from the new one. */
function isCancellable({ ourClear, job }: HandoffState): boolean {
  return ourClear !== 'allowed' && job.stage !== 'opening' && job.stage !== 'placing';
}

function cancel(state: HandoffState, world: World): HandoffStep {
  const text = world.text.handoff;
  if (state.job.stage === 'none' && !state.isDeferred) return reply({ state }, text.nothingToCancel);
  if (!isCancellable(state))
    return reply({ state }, state.job.stage === 'placing' ? text.tooLateInPlace : text.tooLate);
  const kind = requestOf(state.job)?.kind;
  const step = abandon(state, text.cancelled, world);
  return reply(
    kind === 'preview' || kind === 'away' ? step : { ...step, state: backOff(step.state, world) },
    text.cancelled,
  );
}

/** Our `/clear` stays in Claude Code's prompt history, where Up and Enter run it again. So any clear can be undone. */
function undo(state: HandoffState, world: World): HandoffStep {
  const text = world.text.handoff;
  const { clearedSessionId, lastRecordId } = state.chain;
  const sessionId = clearedSessionId ?? (lastRecordId ? undefined : state.userClearedId);
  if (!sessionId) return reply({ state }, lastRecordId ? text.undoInPlace : text.nothingToUndo);
  return reply(
    { state: { ...state, undoingTo: clearedSessionId }, effects: [{ type: 'handoff/return', sessionId }] },
    text.undoing,
  );
}

function resend(state: HandoffState, args: string, world: World): HandoffStep {
  if (args !== '' && !recordIdPattern.test(args)) return reply({ state }, world.text.handoff.noSuchRecord(args));
  const effect = {
    type: 'handoff/find',
    eventId: world.eventId,
    chainId: state.chain.id,
    recordId: args || undefined,
  } as const;
  return { state, effects: [effect], holdMs: findMs };
}
