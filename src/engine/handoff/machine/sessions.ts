import { notice } from '../../core/effects.ts';
import type { Event } from '../../core/events.ts';
import type { World } from '../../core/feature.ts';
import { andThen, withEffects } from '../../core/step.ts';
import { newChain } from '../content/chain.ts';
import { joinChains } from '../content/parts.ts';
import { dropReserve } from './reserve.ts';
import { enterCleared } from './routes/clear.ts';
import { abandon, runOf } from './run.ts';
import { type HandoffState, type HandoffStep, noJob } from './state.ts';

/** After a rewind or a compaction, stored summaries describe turns that cannot come back, so resend must not find them. */
export function rewriteTurns(state: HandoffState, world: World): HandoffStep {
  return andThen(dropReserve(state), (rest) => {
    const step = forgetTurns(rest, world);
    return state.awayId
      ? withEffects(step, { type: 'handoff/settle', recordId: state.awayId, state: 'superseded' })
      : step;
  });
}

export function enterSession(
  state: HandoffState,
  event: Event & { type: 'session-started' },
  world: World,
): HandoffStep {
  const { sessionId, source } = event;
  if (source === 'compact') return noteCompaction(state, world);
  const fresh = {
    hasPlan: false,
    uncarriedId: undefined,
    title: undefined,
    backoff: undefined,
    isRestoring: false,
    userClearedId: undefined,
    awaitsContinuation: false,
  };
  if (source === 'clear' && state.ourClear && 'record' in state.job) {
    return enterCleared({ ...withoutTurns(state), ...fresh }, state.ended?.title, world);
  }
  return andThen(forgetTurns(state, world), (forgotten) => {
    const entered = { ...forgotten, ...fresh, ourClear: undefined, isOpeningTurn: false };
    // A branch goes on from the same turns, under a new id.
    if (source === 'fork' && state.chain.messages.length > 0)
      return { state: { ...entered, chain: { ...state.chain } } };
    const chain = newChain(sessionId);
    if (source === 'clear') return { state: { ...entered, chain, userClearedId: state.ended?.sessionId } };
    if (source === 'startup') return { state: { ...entered, chain }, effects: [{ type: 'handoff/look-for-orphan' }] };
    return { state: { ...entered, chain, isRestoring: true }, effects: [{ type: 'handoff/restore', sessionId }] };
  });
}

export function adoptRestored(
  state: HandoffState,
  event: Event & { type: 'handoff/restored' },
  world: World,
): HandoffStep {
  if (!state.isRestoring || event.sessionId !== world.conversation.id) return { state };
  const joined = joinChains(event.chain, state.chain);
  const isUndo = state.undoingTo === event.sessionId;
  const chain = isUndo ? { ...joined, isSuspended: true } : joined;
  const step = { state: { ...state, chain, isRestoring: false, undoingTo: undefined, awayId: event.away?.recordId } };
  if (isUndo) return withEffects(step, notice('info', world.text.handoff.undone));
  if (!event.away) return step;
  return withEffects(step, {
    type: 'announce',
    event: { type: 'handoff/away-ready', ...event.away, isRestored: true },
  });
}

function noteCompaction(before: HandoffState, world: World): HandoffStep {
  const state = { ...before, responsesSinceCompaction: 0, backoff: undefined };
  // This compaction is our handoff, and its receipt follows.
  if (state.job.stage === 'placing') return { state: withoutTurns(state) };
  return rewriteTurns(state.job.stage === 'native' ? { ...state, job: noJob } : state, world);
}

/** The turns that we knew are gone or changed, so whatever was made for them is dropped. */
function forgetTurns(state: HandoffState, world: World): HandoffStep {
  const step = abandon(state, world.text.handoff.overtaken, world);
  const wasSeen = state.job.stage !== 'none' && runOf(state.job)?.kind !== 'away';
  const forgotten = { ...step, state: withoutTurns(step.state) };
  return wasSeen ? withEffects(forgotten, notice('info', world.text.handoff.overtaken)) : forgotten;
}

function withoutTurns(state: HandoffState): HandoffState {
  return {
    ...state,
    isDeferred: false,
    baselineTokens: undefined,
    responseRowId: undefined,
    preview: undefined,
    awayId: undefined,
    reserve: undefined,
    reservedForMs: undefined,
  };
}
