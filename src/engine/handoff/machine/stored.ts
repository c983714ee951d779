import { planStop } from '../../conversation/plan.ts';
import { notice } from '../../core/effects.ts';
import type { Event } from '../../core/events.ts';
import type { World } from '../../core/feature.ts';
import { withEffects } from '../../core/step.ts';
import { joinChains, nextPart } from '../content/parts.ts';
import type { HandoffRecord } from '../content/record.ts';
import { dropReserve } from './reserve.ts';
import { baseTitle, freshText, openingLine, partTitle } from './routes/clear.ts';
import { hasRoomToFork, missingRoute } from './routes/obstacles.ts';
import { abandon, fail, newRun, runOf, startRun } from './run.ts';
import { type HandoffState, type HandoffStep, noJob } from './state.ts';
import { replacesTurns } from './tail.ts';
import { takeUpWork } from './turns.ts';

export function writeAway(state: HandoffState, world: World): HandoffStep {
  const reason = awayRefusal(state, world);
  if (reason === undefined) return startRun(state, 'away', world);
  return { state, effects: [{ type: 'announce', event: { type: 'handoff/away-failed', reason } }] };
}

export function discardAway(state: HandoffState, world: World): HandoffStep {
  const run = runOf(state.job);
  if (run?.kind === 'away' && run.planResetMs === undefined) {
    return { state: abandon(state, '', world).state, effects: [{ type: 'handoff/abort' }] };
  }
  const { awayId } = state;
  if (!awayId) return { state };
  if (awayId === state.reserve?.record.id) return dropReserve(state);
  return {
    state: { ...state, awayId: undefined },
    effects: [{ type: 'handoff/settle', recordId: awayId, state: 'superseded' }],
  };
}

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
  if (!replacesTurns(record, world.conversation.id)) {
    return withEffects(
      send({ ...state, job: noJob }, record, world),
      notice('good', world.text.handoff.resent(record.goal)),
    );
  }
  // It summarises turns that were rewound or compacted since, so it must replace none of these.
  if (hasTurnSince === undefined) return fail(state, world.text.handoff.cause('outdated'), world);
  const run = { ...job.run, hasTurnSince: job.run.hasTurnSince || hasTurnSince };
  return takeUpWork({ ...state, job: { stage: 'ready', run, record } }, world);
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

function awayRefusal(state: HandoffState, world: World): string | undefined {
  const text = world.text.handoff;
  const noRoute = missingRoute(state, world);
  if (state.job.stage !== 'none') return text.underWay;
  if (noRoute) return text.onlyClear(noRoute.inPlace, noRoute.clear);
  if (!world.conversation.keepsHistory) return text.cause('no-history');
  if (planStop(world)) return text.hindrance('plan-limit');
  return hasRoomToFork(world) ? undefined : text.cause('no-room');
}

/** Adds a handoff to this conversation, which joins its chain. Nothing is cleared. */
function send(state: HandoffState, record: HandoffRecord, world: World): HandoffStep {
  const isSameChain = record.chain.id === state.chain.id;
  const chain = isSameChain
    ? { ...state.chain, lastRecordId: record.id }
    : joinChains(nextPart(record.chain, baseTitle(record.chain, undefined, record), record), state.chain);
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
