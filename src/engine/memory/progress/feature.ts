import { notice } from '../../core/effects.ts';
import type { Event } from '../../core/events.ts';
import type { Feature, World } from '../../core/feature.ts';
import type { Step } from '../../core/step.ts';
import { formatDuration } from '../../text/figures.ts';
import { tags } from '../../text/tags.ts';
import { canCarryContext, holdAnswer, releaseAnswers } from '../delivery/hold.ts';
import type { Memo } from './memo.ts';
import { offerText } from './offer.ts';

interface ProgressState {
  /** The conversation started empty, and neither a handoff nor a memo has told it where things stand. */
  isBlank: boolean;
  /** While what an earlier launch left is being distilled, the stored memo may be about to be replaced. */
  catchUp: 'running' | 'loading' | 'over';
  hasHeldPrompt: boolean;
  memo?: Memo;
  offering?: Memo;
  passedOn?: Memo;
  held: number[];
}

const timer = 'progress/hold';
const receipt = 'progress:memo';
/** A memo that is ready later than this would only distract. */
const lateTurns = 2;

/** The memo rides on a prompt, not on the opening, so that a launch in which nothing is asked does not use it up. */
export const progressFeature: Feature<ProgressState, null> = {
  initial: { isBlank: false, catchUp: 'over', hasHeldPrompt: false, held: [] },
  view: () => null,
  reduce(state, event, world) {
    switch (event.type) {
      case 'launched':
        return { state, effects: [{ type: 'progress/load' }] };
      case 'session-started': {
        const isBlank = event.source === 'startup' || event.source === 'clear';
        return {
          state: { ...state, isBlank, passedOn: undefined },
          effects: event.source === 'clear' ? [{ type: 'progress/load' }] : [],
        };
      }
      case 'handoff/delivered':
        return {
          state: { ...state, isBlank: false },
          effects: [{ type: 'progress/mark-covered', conversation: event.fromSessionId, atMs: world.nowMs }],
        };
      case 'memory/distill-started':
        return event.trigger === 'leftover' ? { state: { ...state, catchUp: 'running' } } : { state };
      case 'memory/distilled':
        if (state.catchUp !== 'running') return { state };
        return { state: { ...state, catchUp: 'loading' }, effects: [{ type: 'progress/load' }] };
      case 'progress/loaded':
        return receive(state, event.memo, world);
      case 'timer':
        return event.name === timer ? releaseAnswers(timer, { state }) : { state };
      case 'applied':
        return event.receipt === receipt ? confirm(state, world) : { state };
      case 'action':
        return event.name === 'status' ? status(state, world) : { state };
      default:
        return state.isBlank && canCarryContext(event, world) ? carry(state, event, world) : { state };
    }
  },
};

function receive(before: ProgressState, memo: Memo | undefined, world: World): Step<ProgressState> {
  if (before.catchUp === 'running') return { state: before };
  const state = { ...before, memo, catchUp: 'over' as const };
  return state.held.length > 0 ? releaseAnswers(timer, offer(state, world)) : { state };
}

function carry(state: ProgressState, event: Event, world: World): Step<ProgressState> {
  const hasHandoff = world.answered.context?.some((text) => text.startsWith(tags.handoff));
  if (hasHandoff || world.conversation.turnsEnded >= lateTurns) return { state: { ...state, isBlank: false } };
  // A prompt may be dropped after we answered. Calls made side by side must not each carry the memo.
  if (state.catchUp === 'over') return state.offering && event.type !== 'prompt' ? { state } : offer(state, world);
  if (event.type !== 'prompt' || state.hasHeldPrompt) return { state };
  return holdAnswer(timer, { state: { ...state, hasHeldPrompt: true } }, world);
}

function offer(state: ProgressState, world: World): Step<ProgressState> {
  const { memo } = state;
  if (!memo || !state.isBlank || memo.conversation === world.conversation.id) return { state };
  return {
    state: { ...state, offering: memo },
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
