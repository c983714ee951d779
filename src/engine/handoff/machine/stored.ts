import { notice } from '../../core/effects.ts';
import type { Event } from '../../core/events.ts';
import type { World } from '../../core/feature.ts';
import { withEffects } from '../../core/step.ts';
import { joinChains, nextPart } from '../content/chain.ts';
import type { HandoffRecord } from '../content/record.ts';
import { baseTitle, freshText, openingLine, partTitle } from './clear.ts';
import { deliver } from './route.ts';
import { newRun } from './run.ts';
import type { HandoffState } from './state.ts';
import { type HandoffStep, noJob } from './step.ts';

/** The user picked a stored handoff: a preview, the away summary, or one from the list. */
export function useStored(state: HandoffState, recordId: string, world: World): HandoffStep {
  if (state.job.stage !== 'none') {
    const refused = { type: 'announce', event: { type: 'handoff/use-failed', recordId } } as const;
    return { state, effects: [notice('warning', world.text.handoff.underWay), refused] };
  }
  const run = { ...newRun('forced', world), isChosen: true };
  return {
    state: { ...state, job: { stage: 'loading', run, recordId } },
    effects: [{ type: 'handoff/load', runId: run.id, recordId }],
  };
}

export function deliverLoaded(
  state: HandoffState,
  event: Event & { type: 'handoff/loaded' },
  world: World,
): HandoffStep {
  const { job } = state;
  if (job.stage !== 'loading' || job.run.id !== event.runId) return { state };
  const { record, hasTurnSince } = event;
  // It summarises other turns than these, so it must replace none of them.
  if (hasTurnSince === undefined) {
    return withEffects(
      send({ ...state, job: noJob }, record, world),
      notice('good', world.text.handoff.resent(record.goal)),
    );
  }
  const run = { ...job.run, hasTurnSince: job.run.hasTurnSince || hasTurnSince };
  return deliver({ ...state, job: { stage: 'ready', run, record } }, world);
}

export function resendFound(
  state: HandoffState,
  { eventId, record, problem }: Event & { type: 'handoff/found' },
  world: World,
): HandoffStep {
  const text = world.text.handoff;
  const line = record ? text.resent(record.goal) : (problem ?? text.nothingToResend);
  return withEffects(record ? send(state, record, world) : { state }, {
    type: 'answer',
    eventId,
    answer: { reply: [line] },
  });
}

/** Adds a handoff to this conversation, which joins its chain. Nothing is cleared. */
function send(state: HandoffState, record: HandoffRecord, world: World): HandoffStep {
  const isSameChain = record.chain.id === state.chain.id;
  const chain = isSameChain
    ? { ...state.chain, lastRecordId: record.id }
    : joinChains(
        nextPart(record.chain, baseTitle(record.chain, undefined, record), record.id, record.sessionId),
        state.chain,
      );
  const title = isSameChain || world.conversation.title ? state.title : partTitle(chain);
  return {
    state: {
      ...state,
      chain,
      title,
      uncarriedId: record.id,
      isOpeningTurn: true,
      preview: undefined,
      lastFailure: undefined,
    },
    effects: [
      { type: 'announce', event: { type: 'handoff/delivered', fromSessionId: record.sessionId, route: 'clear' } },
      {
        type: 'handoff/open',
        text: freshText(record),
        line: openingLine(record),
        activeGoal: record.activeGoal,
        isResend: true,
      },
    ],
  };
}
