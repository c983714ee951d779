import type { Conversation } from '../conversation/state.ts';
import type { Event } from '../core/events.ts';
import type { Feature, World } from '../core/feature.ts';
import { inOrder, type Step } from '../core/step.ts';
import type { Standing, Whereabouts } from './terminal.ts';

interface TerminalsState {
  here?: Whereabouts;
  published?: Standing;
  waitingDirectories: string[];
}

export interface TerminalsView extends Partial<Whereabouts> {
  /** One for each other terminal in which a dialog needs an answer. */
  waitingDirectories: string[];
}

/** Within a turn, a smaller change of size is not worth a write that wakes every other terminal. */
const notableTokens = 10_000;

export const terminalsFeature: Feature<TerminalsState, TerminalsView> = {
  initial: { waitingDirectories: [] },
  reduce: (state, event, world) => inOrder([follow, publish], state, event, world),
  view: ({ here, waitingDirectories }) => ({ ...here, waitingDirectories }),
};

function follow(state: TerminalsState, event: Event): Step<TerminalsState> {
  switch (event.type) {
    case 'launched':
    case 'surveyed':
    case 'turn-ended':
      return { state, effects: [{ type: 'terminals/locate' }] };
    case 'terminals/located':
      return { state: { ...state, here: event.whereabouts } };
    case 'terminals/read': {
      const waitingDirectories = event.others.flatMap((other) => (other.state === 'waiting' ? [other.directory] : []));
      const isSame = waitingDirectories.join('\0') === state.waitingDirectories.join('\0');
      return { state: isSame ? state : { ...state, waitingDirectories } };
    }
    default:
      return { state };
  }
}

function publish(state: TerminalsState, _event: Event, { conversation }: World): Step<TerminalsState> {
  const { here, published } = state;
  if (!here) return { state };
  const standing = standingOf(here, conversation);
  if (published && !isNews(standing, published, conversation)) return { state };
  return { state: { ...state, published: standing }, effects: [{ type: 'terminals/publish', standing }] };
}

function standingOf(here: Whereabouts, { bridge, id, status, waitingFor, contextTokens }: Conversation): Standing {
  const known = { ...here, sessionId: id || undefined };
  if (bridge.state !== 'connected') return { ...known, state: 'unknown' };
  return { ...known, state: status, waitingFor, contextTokens };
}

function isNews(now: Standing, before: Standing, { isTurnRunning }: Conversation): boolean {
  const changeTokens = Math.abs((now.contextTokens ?? 0) - (before.contextTokens ?? 0));
  const fields = ['sessionId', 'directory', 'branch', 'state', 'waitingFor'] as const;
  return changeTokens > (isTurnRunning ? notableTokens : 0) || fields.some((field) => now[field] !== before[field]);
}
