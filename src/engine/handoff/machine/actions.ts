import type { Event } from '../../core/events.ts';
import type { World } from '../../core/feature.ts';
import { andThen, reply, withEffects } from '../../core/step.ts';
import { recordIdPattern } from '../content/record.ts';
import { abandon, backOff, changeRun, runOf, startRun } from './run.ts';
import type { HandoffState } from './state.ts';
import { statusLines } from './status.ts';
import type { HandoffStep } from './step.ts';

const findMs = 15_000;

export function runAction(state: HandoffState, action: Event & { type: 'action' }, world: World): HandoffStep {
  switch (action.name) {
    case 'status':
      return { state, answer: { reply: statusLines(state, world) } };
    case 'hand-off':
      return whenConnected(state, world) ?? handOff(state, world);
    case 'preview':
      return whenConnected(state, world) ?? preview(state, world);
    case 'cancel':
      return cancel(state, world);
    case 'undo':
      return whenFree(state, world) ?? undo(state, world);
    case 'resend':
      return whenFree(state, world) ?? resend(state, action.args, world);
    case 'pause':
      return world.isPaused && runOf(state.job)?.kind === 'automatic' && isCancellable(state)
        ? abandon(state, '', world)
        : { state };
    default:
      return { state };
  }
}

/** The refusal, if there is one. */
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

function handOff(state: HandoffState, world: World): HandoffStep {
  const { job } = state;
  const run = runOf(job);
  // The summary that is being written for a preview serves as well as a new one.
  if (job.stage === 'writing' && run?.kind === 'preview') {
    return reply({ state: changeRun(state, { kind: 'forced', hasInputSince: false }) }, world.text.handoff.started);
  }
  if (job.stage === 'queued' && job.kind === 'preview') return begin(state, 'forced', world);
  return begin(state, 'forced', world, world.text.handoff.started);
}

function preview(state: HandoffState, world: World): HandoffStep {
  const { job } = state;
  const isComing = (job.stage === 'queued' ? job.kind : runOf(job)?.kind) === 'preview';
  const step =
    isComing || state.preview?.isStale === false
      ? { state }
      : begin({ ...state, preview: undefined }, 'preview', world);
  const isRefused = step.state.job === job && step.answer !== undefined;
  return isRefused ? step : withEffects(step, { type: 'open-view', view: 'preview' });
}

function begin(state: HandoffState, kind: 'forced' | 'preview', world: World, startedLine?: string): HandoffStep {
  const { conversation, text } = world;
  const { job } = state;
  const isReplaceable =
    job.stage === 'none' || runOf(job)?.kind === 'away' || (job.stage === 'queued' && job.kind === 'preview');
  if (!isReplaceable) return reply({ state }, text.handoff.underWay);
  const hasContent =
    conversation.canFork || state.chain.messages.length > 0 || conversation.contextTokens !== undefined;
  if (!hasContent && !conversation.isTurnRunning) return reply({ state }, text.handoff.nothingYet);
  return andThen(abandon({ ...state, lastFailure: undefined }, text.handoff.cancelled, world), (idle) => {
    if (conversation.isTurnRunning) {
      return reply(
        { state: { ...idle, job: { stage: 'queued', kind, sinceMs: world.nowMs } } },
        text.handoff.afterThisTurn,
      );
    }
    const started = startRun(idle, kind, world);
    return startedLine ? reply(started, startedLine) : started;
  });
}

/** Once Claude Code is swapping conversations, stopping would only keep the handoff from the new one. */
function isCancellable(state: HandoffState): boolean {
  return state.ourClear !== 'allowed' && state.job.stage !== 'opening';
}

function cancel(state: HandoffState, world: World): HandoffStep {
  const text = world.text.handoff;
  if (state.job.stage === 'none' && !state.isDeferred) return reply({ state }, text.nothingToCancel);
  if (!isCancellable(state)) return reply({ state }, text.tooLate);
  const kind = state.job.stage === 'queued' ? state.job.kind : runOf(state.job)?.kind;
  const step = abandon(state, text.cancelled, world);
  return reply(
    kind === 'preview' || kind === 'away' ? step : { ...step, state: backOff(step.state, world) },
    text.cancelled,
  );
}

function undo(state: HandoffState, world: World): HandoffStep {
  const text = world.text.handoff;
  const sessionId = state.chain.clearedSessionId;
  if (!sessionId) return reply({ state }, state.chain.lastRecordId ? text.undoInPlace : text.nothingToUndo);
  return reply(
    { state: { ...state, undoingTo: sessionId }, effects: [{ type: 'handoff/return', sessionId }] },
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
