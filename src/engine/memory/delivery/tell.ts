import type { World } from '../../core/feature.ts';
import type { Step } from '../../core/step.ts';
import type { MemoryState } from '../state.ts';
import type { Note } from './plan.ts';
import { notesUpdate } from './prompts.ts';

export function tellAll(state: MemoryState, world: World): Step<MemoryState> {
  return state.overview?.text ? tell(state, state.overview.text, state.overview.notes, world) : { state };
}

/** Nothing is said while an answer is on its way, or calls made side by side would each carry the same news. */
export function tellChanges(state: MemoryState, world: World): Step<MemoryState> {
  const { told, overview } = state;
  if (!told || !overview || state.telling || state.opening === 'awaited') return { state };
  const toldLines = new Set(told.map((note) => note.line));
  const activeIds = new Set(overview.activeIds);
  const added = overview.notes.filter((note) => !toldLines.has(note.line));
  const withdrawn = told.filter((note) => !activeIds.has(note.id));
  if (added.length + withdrawn.length === 0) return { state };
  if (told.length === 0) return tellAll(state, world);
  const kept = told.filter((note) => activeIds.has(note.id) && !added.some(({ id }) => id === note.id));
  return tell(state, notesUpdate(added, withdrawn), [...kept, ...added], world);
}

export function tellOnPrompt(state: MemoryState, world: World): Step<MemoryState> {
  // A prompt that was dropped after we answered leaves its news unconfirmed.
  const step = tellChanges(state.telling?.isOnPrompt ? { ...state, telling: undefined } : state, world);
  const { telling } = step.state;
  if (!step.answer || !telling) return step;
  // Claude Code builds the opening as it starts. Built anew, it holds nothing that was deleted since.
  if (state.opening === 'unsent') return { state: { ...state, opening: 'awaited' }, answer: { reopens: true } };
  return { ...step, state: { ...step.state, telling: { ...telling, isOnPrompt: true } } };
}

function tell(state: MemoryState, text: string, notes: Note[], world: World): Step<MemoryState> {
  const receipt = `memory:${world.eventId}`;
  return { state: { ...state, telling: { receipt, notes } }, answer: { context: [text], receipts: [receipt] } };
}
