import { notice } from '../core/effects.ts';
import type { Feature, Step, World } from '../core/feature.ts';
import type { Event } from '../features.ts';
import { canCarryContext, holdOpening, releaseOpening } from '../memory/hold.ts';
import { formatDuration } from '../text/figures.ts';
import type { Memo } from './memo.ts';
import { offerText } from './offer.ts';

interface ProgressState {
  /** The conversation started empty, and neither a handoff nor a memo has told it where things stand. */
  isBlank: boolean;
  hasOpened: boolean;
  /** What an earlier launch left is being distilled, so a newer memo may be on its way. */
  isCatchingUp: boolean;
  loadsPending: number;
  memo?: Memo;
  offering?: Memo;
  passedOn?: Memo;
  held: number[];
}

const timer = 'progress/opening';
const receipt = 'progress:memo';
/** A memo that is ready later than this would only distract. */
const lateTurns = 2;

export const progressFeature: Feature<ProgressState, null> = {
  initial: { isBlank: true, hasOpened: false, isCatchingUp: false, loadsPending: 0, held: [] },
  view: () => null,
  reduce(state, event, world) {
    switch (event.type) {
      case 'session-started': {
        const isBlank = event.source === 'startup' || event.source === 'clear';
        return {
          state: { ...state, isBlank, hasOpened: state.hasOpened && event.source === 'startup', passedOn: undefined },
        };
      }
      case 'handoff/delivered':
        return {
          state: { ...state, isBlank: false },
          effects: [{ type: 'progress/mark-covered', conversation: event.fromSessionId, atMs: world.nowMs }],
        };
      case 'opening':
        return state.isBlank ? holdOpening(timer, load({ ...state, hasOpened: true }), world) : { state };
      case 'memory/distill-started':
        return event.trigger === 'leftover' ? { state: { ...state, isCatchingUp: true } } : { state };
      case 'memory/distilled':
        return state.isCatchingUp ? load({ ...state, isCatchingUp: false }) : { state };
      case 'progress/loaded': {
        const loaded = { ...state, memo: event.memo, loadsPending: state.loadsPending - 1 };
        return isReady(loaded) ? release(loaded, world) : { state: loaded };
      }
      case 'timer':
        // The stored memo is about to be replaced, so it is better to bring the newer one late.
        return event.name === timer ? releaseOpening(timer, { state }) : { state };
      case 'applied':
        return event.receipt === receipt ? confirm(state, world) : { state };
      case 'action':
        return event.name === 'status' ? status(state, world) : { state };
      default:
        return canOfferLate(state, event, world) ? offer(state, world) : { state };
    }
  },
};

function load(state: ProgressState): Step<ProgressState> {
  return { state: { ...state, loadsPending: state.loadsPending + 1 }, effects: [{ type: 'progress/load' }] };
}

function isReady(state: ProgressState): boolean {
  return state.loadsPending === 0 && !state.isCatchingUp;
}

function release(state: ProgressState, world: World): Step<ProgressState> {
  return state.held.length > 0 ? releaseOpening(timer, offer(state, world)) : { state };
}

function canOfferLate(state: ProgressState, event: Event, world: World): boolean {
  return (
    state.hasOpened && isReady(state) && world.conversation.turnsEnded < lateTurns && canCarryContext(event, world)
  );
}

function offer(state: ProgressState, world: World): Step<ProgressState> {
  const { memo } = state;
  if (!memo || !state.isBlank || memo.conversation === world.conversation.id) return { state };
  return {
    state: { ...state, memo: undefined, offering: memo },
    answer: { context: [offerText(memo, world.nowMs)], receipts: [receipt] },
  };
}

/** Only a memo that reached the model is used up. */
function confirm(state: ProgressState, world: World): Step<ProgressState> {
  const memo = state.offering;
  if (!memo) return { state };
  return {
    state: { ...state, isBlank: false, offering: undefined, passedOn: memo },
    effects: [
      { type: 'progress/mark-offered', asOfMs: memo.asOfMs },
      notice('info', world.text.progress.offered(formatDuration(world.nowMs - memo.asOfMs))),
    ],
  };
}

function status(state: ProgressState, { text, nowMs }: World): Step<ProgressState> {
  const memo = state.passedOn;
  if (!memo) return { state };
  return { state, answer: { reply: [text.progress.status(formatDuration(nowMs - memo.asOfMs), memo.task)] } };
}
