import type { Effect } from '../core/effects.ts';
import { notice } from '../core/effects.ts';
import type { Event } from '../core/events.ts';
import type { World } from '../core/feature.ts';
import { type Step, withEffects } from '../core/step.ts';
import type { Overview } from './events.ts';
import type { MemoryState } from './state.ts';

/** Keeps the engine's picture of the stored entries up to date, and says what is wrong with them. */
export function reduceSurvey(state: MemoryState, event: Event, world: World): Step<MemoryState> {
  switch (event.type) {
    case 'launched':
    case 'settings-changed':
    case 'memory/touched':
    case 'memory/remembered':
    case 'memory/run-ended':
      return survey(state);
    case 'surveyed': {
      // Another worktree has its own memo and its own promoted files.
      const { directory } = world.conversation;
      if (directory === state.directory) return { state };
      return withEffects(survey({ ...state, directory }), { type: 'memory/load-memo' });
    }
    case 'memory/surveyed':
      return {
        state: { ...state, overview: event.overview, answeredRound: event.round },
        effects: newsOf(event.overview, state.overview, world),
      };
    case 'memory/survey-failed':
      return { state: { ...state, answeredRound: event.round }, effects: [notice('error', event.detail)] };
    case 'hello': {
      const isFirst = !state.hasWarnedOfPlugin && hasCtxHandoff(world);
      if (!isFirst) return { state };
      return {
        state: { ...state, hasWarnedOfPlugin: true },
        effects: [{ type: 'show-line', text: world.text.memory.pluginLoaded }],
      };
    }
    default:
      return { state };
  }
}

export function survey(state: MemoryState): Step<MemoryState> {
  const round = state.round + 1;
  const { instructionFiles } = state;
  return { state: { ...state, round }, effects: [{ type: 'memory/survey', round, instructionFiles }] };
}

export function hasCtxHandoff({ conversation }: World): boolean {
  return conversation.plugins.some((name) => /^ctx-handoff(?:@|$)/.test(name));
}

function newsOf(overview: Overview, before: Overview | undefined, { text }: World): Effect[] {
  const effects: Effect[] = [];
  if (before && before.signature !== overview.signature)
    effects.push({ type: 'announce', event: { type: 'memory/changed' } });
  if (overview.archivedNow > 0) effects.push(notice('info', text.memory.archivedByAge(overview.archivedNow)));
  const newProblems = overview.problems.filter((problem) => !before?.problems.includes(problem));
  if (newProblems.length > 0) effects.push(notice('warning', text.memory.filesUnreadable(newProblems.length)));
  return effects;
}
