import { type Effect, logged } from '../../core/effects.ts';
import type { Event } from '../../core/events.ts';
import type { World } from '../../core/feature.ts';
import type { Step } from '../../core/step.ts';
import { formatDuration } from '../../text/figures.ts';
import { plainLine } from '../../text/plain.ts';
import { tags } from '../../text/tags.ts';
import type { MemoryState } from '../state.ts';
import type { MemoOffer } from './memo.ts';
import { memoLines, offerText } from './prompts.ts';

const receipt = 'memory:memo';
/** A memo that is ready only after this many turns would distract. */
const lateTurns = 2;
const load: Effect = { type: 'memory/load-memo' };

/** Keeps the memo that is on offer here, and knows whether this conversation wants one. */
export function reduceMemo(state: MemoryState, event: Event, world: World): Step<MemoryState> {
  const { progress } = state;
  switch (event.type) {
    case 'launched':
      return { state, effects: [load] };
    case 'session-started': {
      const isBlank = event.source === 'startup' || event.source === 'clear';
      return changed(state, { isBlank, passedOn: undefined }, ...(event.source === 'clear' ? [load] : []));
    }
    case 'handoff/delivered':
      return changed(
        state,
        { isBlank: false },
        { type: 'memory/mark-memo-covered', conversation: event.fromSessionId, atMs: world.nowMs },
      );
    case 'prompt':
    case 'tool-result': {
      const hasHandoff = world.answered.context?.some((text) => text.startsWith(tags.handoff));
      const isOver = hasHandoff || world.conversation.turnsEnded >= lateTurns;
      return progress.isBlank && isOver ? changed(state, { isBlank: false }) : { state };
    }
    case 'memory/run-ended':
      return state.running === 'leftover' ? changed(state, { isReloading: true }, load) : { state };
    case 'memory/memo-loaded':
      return state.running === 'leftover' ? { state } : changed(state, { memo: event.memo, isReloading: false });
    case 'applied':
      return event.receipt === receipt ? confirm(state, world) : { state };
    default:
      return { state };
  }
}

/** The memo rides on a prompt, not on the opening, so that a launch in which nothing is asked does not use it up. */
export function offerMemo(state: MemoryState, isOnPrompt: boolean, world: World): Step<MemoryState> {
  const { memo, isBlank, isReloading, offering } = state.progress;
  if (!memo || !isBlank || memo.conversation === world.conversation.id) return { state };
  // Reading what an earlier launch left may replace the stored memo.
  if (state.running === 'leftover' || isReloading) return { state };
  // A prompt may be dropped after we answered, but tool calls made side by side must not each carry the memo.
  if (offering && !isOnPrompt) return { state };
  const answer = { context: [offerText(memo, world.nowMs)], receipts: [receipt] };
  return { ...changed(state, { offering: memo }), answer };
}

/** Only a memo that reached the model is used up. The user is shown every word of it. */
function confirm(state: MemoryState, { text, nowMs }: World): Step<MemoryState> {
  const memo = state.progress.offering;
  if (!memo) return { state };
  const heading = text.memory.memoOffered(formatDuration(nowMs - memo.asOfMs));
  const lines = memoLines(memo).map((line) => `- ${plainLine(line)}`);
  return changed(
    state,
    { isBlank: false, offering: undefined, passedOn: memo },
    { type: 'memory/mark-memo-offered', asOfMs: memo.asOfMs },
    { type: 'show-quote', heading, text: lines.join('\n') },
    logged('info', heading),
  );
}

function changed(state: MemoryState, fields: Partial<MemoOffer>, ...effects: Effect[]): Step<MemoryState> {
  return { state: { ...state, progress: { ...state.progress, ...fields } }, effects };
}
