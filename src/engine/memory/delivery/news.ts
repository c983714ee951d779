import type { World } from '../../core/feature.ts';
import type { Step } from '../../core/step.ts';
import type { MemoryState } from '../state.ts';
import { notesUpdate } from './prompts.ts';
import { type Delivery, givenOf, type Unconfirmed } from './state.ts';

export function giveAll(state: MemoryState, world: World): Step<MemoryState> {
  const { overview } = state;
  return overview?.text ? give(state, overview.text, { given: overview.notes }, world) : { state };
}

/** Nothing is given while an answer is unconfirmed, or tool calls made side by side would each carry the same news. */
export function giveChanges(state: MemoryState, world: World, isOnPrompt = false): Step<MemoryState> {
  const { delivery, overview } = state;
  if (isOnPrompt && overview?.text && mayHaveMissedOpening(delivery)) return reopen(state);
  if (!overview || delivery.phase === 'unopened' || delivery.phase === 'reopening') return { state };
  // A prompt that was dropped after we answered is never confirmed, so the next prompt carries its news again.
  if (delivery.unconfirmed && !(isOnPrompt && delivery.unconfirmed.isOnPrompt)) return { state };
  const { given } = delivery;
  const givenLines = new Set(given.map((note) => note.line));
  const activeIds = new Set(overview.activeIds);
  const added = overview.notes.filter((note) => !givenLines.has(note.line));
  const withdrawn = given.filter((note) => !activeIds.has(note.id));
  if (added.length + withdrawn.length === 0) return { state };
  // Claude Code builds the opening as it starts. Built anew, it holds nothing that was deleted since.
  if (isOnPrompt && delivery.phase === 'built') return reopen(state);
  if (given.length === 0) return give(state, overview.text, { given: overview.notes, isOnPrompt }, world);
  const kept = given.filter((note) => activeIds.has(note.id) && !added.some(({ id }) => id === note.id));
  return give(state, notesUpdate(added, withdrawn), { given: [...kept, ...added], isOnPrompt }, world);
}

/** Claude Code asks for the first opening as we start, and on a busy machine it gives up before we can answer. */
function mayHaveMissedOpening(delivery: Delivery): boolean {
  return delivery.phase === 'unopened' || (delivery.phase === 'built' && delivery.unconfirmed !== undefined);
}

function reopen(state: MemoryState): Step<MemoryState> {
  const delivery: Delivery =
    state.delivery.phase === 'built' ? { ...state.delivery, phase: 'reopening' } : state.delivery;
  return { state: { ...state, delivery }, answer: { reopens: true } };
}

function give(state: MemoryState, text: string, after: Omit<Unconfirmed, 'receipt'>, world: World): Step<MemoryState> {
  const receipt = `memory:${world.eventId}`;
  const { phase } = state.delivery;
  const delivery = {
    phase: phase === 'unopened' ? 'built' : phase,
    given: givenOf(state.delivery),
    unconfirmed: { ...after, receipt },
  };
  return { state: { ...state, delivery }, answer: { context: [text], receipts: [receipt] } };
}
