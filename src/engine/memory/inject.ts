import type { Step, World } from '../core/feature.ts';
import type { Event } from '../features.ts';
import { canCarryContext, holdOpening, releaseOpening } from './hold.ts';
import { notesUpdate } from './notes-text.ts';
import type { Note } from './plan.ts';
import type { MemoryState } from './state.ts';
import { survey } from './survey.ts';

const timer = 'memory/opening';

/** Gives each conversation the notes at its opening, and afterwards only what changes. */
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
  // The opening that follows brings all the notes again.
  if (event.type === 'session-started' && event.source === 'clear')
    return { state: { ...state, told: undefined, telling: undefined } };
  if (state.held.length > 0) {
    const isDue = isReady(state) || (event.type === 'timer' && event.name === timer);
    return isDue ? releaseOpening(timer, tellAll(state, world)) : { state };
  }
  return canCarryContext(event, world) ? tellChanges(state, event.type === 'prompt', world) : { state };
}

function open(before: MemoryState, instructionPaths: string[], world: World): Step<MemoryState> {
  const state = { ...before, instructionPaths, told: [], telling: undefined };
  const { overview } = state;
  // The survey at launch serves the first opening. By a later one, the instruction files may have been edited.
  const isSurveyed =
    overview &&
    (overview.activeIds.length === 0 ||
      (!before.instructionPaths && instructionPaths.every((path) => overview.instructionPaths.includes(path))));
  const step = isSurveyed ? { state } : survey(state);
  return isReady(step.state) ? tellAll(step.state, world) : holdOpening(timer, step, world);
}

function isReady(state: MemoryState): boolean {
  return state.answeredRound === state.round && state.running !== 'leftover';
}

function tellAll(state: MemoryState, world: World): Step<MemoryState> {
  return state.overview?.text ? tell(state, state.overview.text, state.overview.notes, world) : { state };
}

/** Calls made side by side would each carry the same news, so only a prompt repeats what is still unconfirmed. */
function tellChanges(state: MemoryState, isPrompt: boolean, world: World): Step<MemoryState> {
  const { told, overview } = state;
  if (!told || !overview || (state.telling && !isPrompt)) return { state };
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
