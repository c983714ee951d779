import type { Event } from '../../core/events.ts';
import type { World } from '../../core/feature.ts';
import type { Step } from '../../core/step.ts';
import type { MemoryState } from '../state.ts';
import { survey } from '../survey.ts';
import { canCarryContext, holdAnswer, releaseAnswers } from './hold.ts';
import { tellAll, tellChanges, tellOnPrompt } from './tell.ts';

const timer = 'memory/hold';

/** Decides when a conversation is told of the notes: all of them at its opening, and afterwards what changes. */
export function reduceInjection(state: MemoryState, event: Event, world: World): Step<MemoryState> {
  switch (event.type) {
    case 'opening':
      return open(state, event.instructionFiles, world);
    case 'applied':
      if (event.receipt !== state.telling?.receipt) return { state };
      return { state: { ...state, told: state.telling.notes, telling: undefined } };
    case 'session-ended':
      // The next conversation's opening brings all the notes, and its first prompt may come before that.
      return { state: { ...state, told: undefined, telling: undefined } };
    case 'compacting':
      return { state: { ...state, opening: 'awaited' } };
    case 'step':
      if (state.told && !state.telling && state.opening === 'sent') return { state };
      // Whatever is unconfirmed by the time the model answers never reached it, the opening included.
      return { state: { ...state, told: state.told ?? [], telling: undefined, opening: 'sent' } };
    default:
      return state.held.length > 0 ? releaseIfDue(state, event, world) : carry(state, event, world);
  }
}

function open(before: MemoryState, files: { path: string }[], world: World): Step<MemoryState> {
  const instructionPaths = files.map((file) => file.path);
  const opening = world.conversation.isTurnRunning ? 'sent' : 'unsent';
  const state: MemoryState = { ...before, instructionPaths, opening, told: [], telling: undefined };
  const { overview } = state;
  // The survey at launch serves the first turn. By a later opening, the instruction files may have been edited.
  const isFirstTurn = world.conversation.epoch <= 1;
  const isSurveyed =
    overview &&
    (overview.activeIds.length === 0 ||
      (isFirstTurn && instructionPaths.every((path) => overview.instructionPaths.includes(path))));
  const step = isSurveyed ? { state } : survey(state);
  const holding = { ...step.state, isOpeningHeld: true };
  return isReady(holding) ? tellAll(state, world) : holdAnswer(timer, { ...step, state: holding }, world);
}

function carry(state: MemoryState, event: Event, world: World): Step<MemoryState> {
  if (!canCarryContext(event, world)) return { state };
  if (event.type !== 'prompt') return tellChanges(state, world);
  if (state.running !== 'leftover' || state.hasHeldPrompt) return tellOnPrompt(state, world);
  return holdAnswer(timer, { state: { ...state, hasHeldPrompt: true } }, world);
}

function releaseIfDue(state: MemoryState, event: Event, world: World): Step<MemoryState> {
  if (!isReady(state) && !(event.type === 'timer' && event.name === timer)) return { state };
  const tell = state.isOpeningHeld ? tellAll : tellOnPrompt;
  return releaseAnswers(timer, tell({ ...state, isOpeningHeld: false }, world));
}

/** The user waits only once for what an earlier launch left. */
function isReady(state: MemoryState): boolean {
  const hasWaited = state.isOpeningHeld && state.hasHeldPrompt;
  return state.answeredRound === state.round && (hasWaited || state.running !== 'leftover');
}
