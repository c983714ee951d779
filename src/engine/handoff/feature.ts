import type { Event } from '../core/events.ts';
import type { Feature, World } from '../core/feature.ts';
import { andThen, withEffects } from '../core/step.ts';
import { chooseMessage } from './content/chain.ts';
import { gather } from './content/gather.ts';
import { runAction } from './machine/actions.ts';
import { clearTimerName, judgeClear, leaveClear, open } from './machine/clear.ts';
import { answerCompaction, finishInPlace } from './machine/in-place.ts';
import { deliver } from './machine/route.ts';
import { changeRun, fail, runOf, startRun } from './machine/run.ts';
import { adoptRestored, enterSession, rewriteTurns } from './machine/sessions.ts';
import { type HandoffState, initialHandoffState } from './machine/state.ts';
import { type HandoffView, viewOf } from './machine/status.ts';
import type { HandoffStep } from './machine/step.ts';
import { deliverLoaded, resendFound, useStored } from './machine/stored.ts';
import { endTurn, noteActivity, noteStep } from './machine/turns.ts';
import { acceptWritten, discardAway } from './machine/written.ts';

export const handoffFeature: Feature<HandoffState, HandoffView> = {
  initial: initialHandoffState,
  reduce(before, event, world) {
    const gathered = gather(before.chain, event);
    const step = route(gathered === before.chain ? before : { ...before, chain: gathered }, event, world);
    const { chain, isRestoring } = step.state;
    const sessionId = world.conversation.id;
    if (chain === before.chain || isRestoring || chain.messages.length === 0) return step;
    return withEffects(step, { type: 'handoff/save-chain', sessionId, chain });
  },
  view: viewOf,
};

function route(state: HandoffState, event: Event, world: World): HandoffStep {
  const { job } = state;
  switch (event.type) {
    case 'action':
      return runAction(state, event, world);
    case 'user-input':
      return { state: runOf(job)?.hasInputSince === false ? changeRun(state, { hasInputSince: true }) : state };
    case 'bridge-off':
      return job.stage === 'none'
        ? { state }
        : fail({ ...state, ourClear: undefined }, world.text.core.bridgeOff(event), world);

    case 'session-started':
      return enterSession(state, event, world);
    case 'session-ended':
      return { state: { ...state, endedTitle: world.conversation.title } };
    case 'rewound':
      return rewriteTurns(state, world);
    case 'planning':
      return { state: { ...state, hasPlan: event.planFile !== undefined } };
    case 'titling':
      return state.title ? { state: { ...state, title: undefined }, answer: { title: state.title } } : { state };

    case 'prompt-entered':
      return noteActivity(state);
    case 'turn-started':
      return event.agentId ? { state } : noteActivity(state);
    case 'step':
      return noteStep(state, event, world);
    case 'turn-ended':
      return event.agentId ? { state } : endTurn(state, world);
    case 'status':
      return deliver(state, world);

    case 'handoff/written':
      return acceptWritten(state, event, world);
    case 'handoff/failed':
      if (runOf(job)?.id !== event.runId) return { state };
      return fail(state, world.text.handoff.cause(event.reason, event.detail), world);

    case 'handoff/clear-entered':
      return { state: { ...state, ourClear: 'entered' } };
    case 'handoff/clear-refused':
      return andThen(leaveClear(state), (left) => deliver(left, world));
    case 'loading':
      return event.kind === 'clear' ? judgeClear(state, world) : { state };
    case 'timer':
      return event.name === clearTimerName ? giveUpWaiting(state, world) : { state };
    case 'compacting':
      return answerCompaction(state, event, world);
    case 'handoff/described': {
      const answer = { compaction: { kind: 'extend', text: event.text } } as const;
      return { state, effects: [{ type: 'answer', eventId: event.eventId, answer }] };
    }
    case 'applied':
      if (!('record' in job) || job.record.id !== event.receipt) return { state };
      return job.stage === 'opening' ? open(state, true, world) : finishInPlace(state, world);

    case 'handoff/use':
      return useStored(state, event.recordId, world);
    case 'handoff/loaded':
      return deliverLoaded(state, event, world);
    case 'handoff/found':
      return resendFound(state, event, world);
    case 'handoff/restored':
      return adoptRestored(state, event, world);
    case 'handoff/message-chosen':
      if (event.chainId !== state.chain.id) return { state };
      return { state: { ...state, chain: chooseMessage(state.chain, event.messageId, event.choice) } };
    case 'handoff/records-changed':
      return { state: { ...state, revision: state.revision + 1 } };

    case 'handoff/away-wanted': {
      if (job.stage === 'none') return startRun(state, 'away', world);
      const reason = world.text.handoff.underWay;
      return { state, effects: [{ type: 'announce', event: { type: 'handoff/away-failed', reason } }] };
    }
    case 'handoff/away-discarded':
      return discardAway(state, world);
    default:
      return { state };
  }
}

function giveUpWaiting(state: HandoffState, world: World): HandoffStep {
  if (state.job.stage === 'opening') return open(state, false, world);
  // Our command may still be queued behind this turn, whose end sets the timer again.
  const ourClear = world.conversation.isTurnRunning && state.ourClear ? 'entered' : undefined;
  return andThen(leaveClear({ ...state, ourClear }), (left) => deliver(left, world));
}
