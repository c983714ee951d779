import type { Step, World } from '../core/feature.ts';
import type { Event } from '../features.ts';
import { canCarryContext, holdAnswer, releaseAnswers } from './hold.ts';
import { notesUpdate } from './notes-text.ts';
import type { Note } from './plan.ts';
import type { MemoryState } from './state.ts';
import { survey } from './survey.ts';

const timer = 'memory/hold';

/**
 * Gives each conversation the notes at its opening, and afterwards only what changes. Claude Code usually builds
 * the opening as it starts, long before the first prompt, so what an earlier launch taught often comes as a change.
 */
export function reduceInjection(state: MemoryState, event: Event, world: World): Step<MemoryState> {
  if (event.type === 'opening')
    return open(
      state,
      event.instructionFiles.map((file) => file.path),
      world,
    );
  if (event.type === 'applied' && event.receipt === state.telling?.receipt) {
    return { state: { ...state, told: state.telling.notes, telling: undefined } };
  }
  // The next conversation's opening brings all the notes, and its first prompt may come before that.
  if (event.type === 'session-ended') return { state: { ...state, told: undefined, telling: undefined } };
  if (event.type === 'compacting') return { state: { ...state, awaitsOpening: true } };
  // Whatever is unconfirmed by the time the model answers never reached it, the opening included.
  if (event.type === 'step' && (!state.told || state.telling || state.awaitsOpening)) {
    return { state: { ...state, told: state.told ?? [], telling: undefined, awaitsOpening: false } };
  }
  if (state.held.length > 0) {
    const isDue =
      isReady(state, state.isOpeningHeld && state.hasHeldPrompt) || (event.type === 'timer' && event.name === timer);
    return isDue ? release(state, world) : { state };
  }
  if (!canCarryContext(event, world)) return { state };
  if (event.type === 'prompt' && state.running === 'leftover' && !state.hasHeldPrompt) {
    return holdAnswer(timer, { state: { ...state, hasHeldPrompt: true } }, world);
  }
  if (event.type !== 'prompt') return tellChanges(state, world);
  // A prompt that was dropped after we answered leaves its news unconfirmed.
  const step = tellChanges(state.telling?.isOnPrompt ? { ...state, telling: undefined } : state, world);
  const { telling } = step.state;
  return step.answer && telling
    ? { ...step, state: { ...step.state, telling: { ...telling, isOnPrompt: true } } }
    : step;
}

function open(before: MemoryState, instructionPaths: string[], world: World): Step<MemoryState> {
  const state = { ...before, instructionPaths, told: [], telling: undefined, awaitsOpening: false };
  const { overview } = state;
  // The survey at launch serves the first opening. By a later one, the instruction files may have been edited.
  const isSurveyed =
    overview &&
    (overview.activeIds.length === 0 ||
      (!before.instructionPaths && instructionPaths.every((path) => overview.instructionPaths.includes(path))));
  const step = isSurveyed ? { state } : survey(state);
  if (isReady(step.state, state.hasHeldPrompt)) return tellAll(state, world);
  return holdAnswer(timer, { ...step, state: { ...step.state, isOpeningHeld: true } }, world);
}

function release(before: MemoryState, world: World): Step<MemoryState> {
  const state = { ...before, isOpeningHeld: false };
  return releaseAnswers(timer, before.isOpeningHeld ? tellAll(state, world) : tellChanges(state, world));
}

function isReady(state: MemoryState, skipsLeftovers: boolean): boolean {
  return state.answeredRound === state.round && (skipsLeftovers || state.running !== 'leftover');
}

function tellAll(state: MemoryState, world: World): Step<MemoryState> {
  return state.overview?.text ? tell(state, state.overview.text, state.overview.notes, world) : { state };
}

/** Nothing is said while an answer is on its way, or calls made side by side would each carry the same news. */
function tellChanges(state: MemoryState, world: World): Step<MemoryState> {
  const { told, overview } = state;
  if (!told || !overview || state.telling || state.awaitsOpening) return { state };
  const toldLines = new Set(told.map((note) => note.line));
  const activeIds = new Set(overview.activeIds);
  const added = overview.notes.filter((note) => !toldLines.has(note.line));
  const withdrawn = told.filter((note) => !activeIds.has(note.id));
  if (added.length + withdrawn.length === 0) return { state };
  if (told.length === 0) return tellAll(state, world);
  const kept = told.filter((note) => activeIds.has(note.id) && !added.some(({ id }) => id === note.id));
  const text = notesUpdate(
    added.map((note) => note.line),
    withdrawn.map((note) => note.title),
  );
  return tell(state, text, [...kept, ...added], world);
}

function tell(state: MemoryState, text: string, notes: Note[], world: World): Step<MemoryState> {
  const receipt = `memory:${world.eventId}`;
  return { state: { ...state, telling: { receipt, notes } }, answer: { context: [text], receipts: [receipt] } };
}
