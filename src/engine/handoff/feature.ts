import type { Event } from '../core/events.ts';
import type { Feature, World } from '../core/feature.ts';
import { inOrder, withEffects } from '../core/step.ts';
import { type Chain, chooseMessage } from './content/chain.ts';
import { gather } from './content/gather.ts';
import { adoptRebuilt } from './content/rebuild.ts';
import { runAction } from './machine/actions.ts';
import { continueFromReserve } from './machine/reserve.ts';
import { clearTimerName, giveUpClear, judgeClear, missClear, open } from './machine/routes/clear.ts';
import { deliver, followArming, missCompact } from './machine/routes/deliver.ts';
import { answerCompaction, finishInPlace } from './machine/routes/in-place.ts';
import { changeRun, fail, runOf } from './machine/run.ts';
import { adoptRestored, enterSession, rewriteTurns } from './machine/sessions.ts';
import { type HandoffState, type HandoffStep, initialHandoffState } from './machine/state.ts';
import { type HandoffView, viewOf } from './machine/status.ts';
import { deliverLoaded, discardAway, resendFound, useStored, writeAway } from './machine/stored.ts';
import { endBatch, endTurn, noteActivity, noteStep, takeUpWork } from './machine/turns.ts';
import { acceptFailure, acceptWritten } from './machine/written.ts';

export const handoffFeature: Feature<HandoffState, HandoffView> = {
  initial: initialHandoffState,
  reduce(before, event, world) {
    const gathered = gather(before.chain, event, world.settings['checks.commands']);
    return inOrder<HandoffState, []>(
      [
        (state) => react(state, event, world),
        (state) => followArming(before, state),
        (state) => saveChain(before, state, world),
      ],
      gathered === before.chain ? before : { ...before, chain: gathered },
    );
  },
  view: viewOf,
};

function saveChain(before: HandoffState, state: HandoffState, { conversation }: World): HandoffStep {
  const { chain, isRestoring } = state;
  const isBlank = ({ messages, plan }: Chain) => messages.length === 0 && plan === undefined;
  const wasSaved = chain.id === before.chain.id && !isBlank(before.chain);
  if (chain === before.chain || isRestoring || (isBlank(chain) && !wasSaved)) return { state };
  return { state, effects: [{ type: 'handoff/save-chain', sessionId: conversation.id, chain }] };
}

function react(state: HandoffState, event: Event, world: World): HandoffStep {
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
      return { state: { ...state, ended: { sessionId: event.sessionId, title: world.conversation.title } } };
    case 'rewound': {
      const { sessionId, keptRowId } = event;
      return withEffects(rewriteTurns(state, world), {
        type: 'handoff/rebuild',
        sessionId,
        chain: state.chain,
        keptRowId,
      });
    }
    case 'handoff/rebuilt':
      if (event.sessionId !== world.conversation.id) return { state };
      return { state: { ...state, chain: adoptRebuilt(state.chain, event.chain, event.basisMessageId) } };
    case 'planning':
      return { state: { ...state, hasPlan: event.planFile !== undefined } };
    case 'titling':
      return state.title ? { state: { ...state, title: undefined }, answer: { title: state.title } } : { state };

    case 'prompt':
      return event.origin === 'continuation' ? continueFromReserve(state, world) : { state };
    case 'prompt-entered':
      return noteActivity(state, world);
    case 'turn-started':
      return event.agentId ? { state } : noteActivity(state, world);
    case 'batch-ended':
      return endBatch(state, world);
    case 'step':
      return noteStep(state, event, world);
    case 'turn-ended':
      return event.agentId ? { state } : endTurn(state, event, world);
    case 'usage/limit-over':
      return takeUpWork(state, world);
    case 'status':
      return deliver(state, world);

    case 'handoff/written':
      return acceptWritten(state, event, world);
    case 'handoff/failed':
      return acceptFailure(state, event, world);
    case 'hold-expired':
      if (runOf(job)?.heldCompaction?.eventId !== event.eventId) return { state };
      return fail(state, world.text.handoff.cause('timeout'), world);

    case 'handoff/clear-entered':
      return { state: { ...state, ourClear: 'entered' } };
    case 'handoff/clear-refused':
      return inOrder([missClear, deliver], state, world);
    case 'handoff/enter-rebound':
      return inOrder([missClear, deliver], { ...state, ourClear: undefined, isEnterRebound: true }, world);
    case 'loading':
      return event.kind === 'clear' ? judgeClear(state, world) : { state };
    case 'timer':
      if (event.name !== clearTimerName) return { state };
      return job.stage === 'opening' ? open(state, false, world) : inOrder([giveUpClear, deliver], state, world);
    case 'compacting':
      return answerCompaction(state, event, world);
    case 'handoff/compact-refused':
      return missCompact(state, event, world);
    case 'compaction-blocked':
      if (job.stage !== 'placing' && job.stage !== 'native') return { state };
      return fail(state, world.text.handoff.cause('blocked', event.reason), world);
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

    case 'handoff/away-wanted':
      return writeAway(state, world);
    case 'handoff/away-discarded':
      return discardAway(state, world);
    default:
      return { state };
  }
}
