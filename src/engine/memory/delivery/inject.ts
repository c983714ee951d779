import type { Event } from '../../core/events.ts';
import type { World } from '../../core/feature.ts';
import { andThen, type Step } from '../../core/step.ts';
import type { ListedFile } from '../events.ts';
import { offerMemo } from '../progress/offering.ts';
import type { MemoryState } from '../state.ts';
import { survey } from '../survey.ts';
import { giveAll, giveChanges } from './news.ts';
import { type Delivery, givenOf, type HeldEvent } from './state.ts';

/** The longest that a request waits for us at one event. What comes later rides on a tool result or a prompt. */
const longestWaitMs = 2000;

/** Decides when a conversation is given the notes: all of them at its opening, and afterwards what changes. */
export function reduceInjection(before: MemoryState, event: Event, world: World): Step<MemoryState> {
  const delivery = deliveryAfter(before.delivery, event, world);
  const state = delivery === before.delivery ? before : { ...before, delivery };
  switch (event.type) {
    case 'opening':
      return open(state, event.instructionFiles, world);
    case 'prompt':
      return world.answered.veto === undefined ? takePrompt(state, world) : { state };
    case 'tool-result':
      return event.agentId === undefined && state.held.length === 0 ? carry(state, world, false) : { state };
    case 'hold-expired':
      return release(state, ({ eventId }) => eventId === event.eventId, world);
    default:
      return release(state, ({ type }) => isReadyFor(type, state), world);
  }
}

function deliveryAfter(delivery: Delivery, event: Event, world: World): Delivery {
  if (event.type === 'opening') return { phase: world.conversation.isTurnRunning ? 'running' : 'built', given: [] };
  // The next conversation's first prompt may come before its opening, which brings all the notes.
  if (event.type === 'session-ended') return { phase: 'unopened' };
  if (event.type === 'step') {
    // Whatever is unconfirmed by the time the model answers never reached it, the opening included.
    const isSettled = delivery.phase === 'running' && !delivery.unconfirmed;
    return isSettled ? delivery : { phase: 'running', given: givenOf(delivery) };
  }
  if (delivery.phase === 'unopened') return delivery;
  if (event.type === 'compacting') return { ...delivery, phase: 'reopening' };
  if (event.type === 'applied' && event.receipt === delivery.unconfirmed?.receipt)
    return { phase: delivery.phase, given: delivery.unconfirmed.given };
  return delivery;
}

function open(before: MemoryState, instructionFiles: ListedFile[], world: World): Step<MemoryState> {
  const paths = instructionFiles.map((file) => file.path);
  const state = { ...before, instructionFiles };
  const { overview } = state;
  // The survey at launch serves the first turn. By a later opening, the instruction files may have been edited.
  const isFirstTurn = world.conversation.epoch <= 1;
  const isSurveyed =
    overview &&
    (overview.activeIds.length === 0 ||
      (isFirstTurn &&
        paths.every((path) => overview.instructionPaths.includes(path)) &&
        overview.coveringPaths.every((path) => paths.includes(path))));
  return andThen(isSurveyed ? { state } : survey(state), (next) =>
    isReadyFor('opening', next) ? giveAll(next, world) : hold(next, 'opening', world),
  );
}

function takePrompt(state: MemoryState, world: World): Step<MemoryState> {
  // On a busy machine the opening can go out before the entries have been read at all.
  const isOpeningBare = state.delivery.phase === 'built' && !state.overview;
  if ((isOpeningBare || isReadingLeftovers(state)) && !state.hasHeldPrompt)
    return hold({ ...state, hasHeldPrompt: true }, 'prompt', world);
  return state.held.length > 0 ? offerMemo(state, true, world) : carry(state, world, true);
}

function carry(state: MemoryState, world: World, isOnPrompt: boolean): Step<MemoryState> {
  return andThen(giveChanges(state, world, isOnPrompt), (next) => offerMemo(next, isOnPrompt, world));
}

function hold(state: MemoryState, type: HeldEvent['type'], { eventId }: World): Step<MemoryState> {
  return { state: { ...state, held: [...state.held, { eventId, type }] }, holdMs: longestWaitMs };
}

function release(before: MemoryState, isDue: (held: HeldEvent) => boolean, world: World): Step<MemoryState> {
  const due = before.held.find(isDue);
  if (!due) return { state: before };
  const rest = { ...before, held: before.held.filter((held) => held !== due) };
  // Of two openings that wait, only the later gets the notes, or the model would read them twice.
  const isReplaced = rest.held.some(({ type, eventId }) => type === due.type && eventId > due.eventId);
  const { state, answer = {} }: Step<MemoryState> = isReplaced
    ? { state: rest }
    : due.type === 'opening'
      ? giveAll(rest, world)
      : carry(rest, world, true);
  const answered: Step<MemoryState> = { state, effects: [{ type: 'answer', eventId: due.eventId, answer }] };
  return andThen(answered, (next) => release(next, isDue, world));
}

function isReadyFor(type: HeldEvent['type'], state: MemoryState): boolean {
  const hasWaited = type === 'opening' && state.hasHeldPrompt;
  return state.answeredRound === state.round && (hasWaited || !isReadingLeftovers(state));
}

function isReadingLeftovers({ running, progress }: MemoryState): boolean {
  return running === 'leftover' || progress.isReloading;
}
