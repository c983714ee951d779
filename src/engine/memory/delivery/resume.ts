import type { Event } from '../../core/events.ts';
import type { World } from '../../core/feature.ts';
import type { Step } from '../../core/step.ts';
import type { MemoryState } from '../state.ts';

/**
 * A resumed conversation keeps the opening that it had, whatever we answer now. So what each conversation has been
 * given is stored, and its next prompt after a resume brings the difference.
 */
export function reduceResuming(state: MemoryState, event: Event, { conversation }: World): Step<MemoryState> {
  const { delivery, stored } = state;
  switch (event.type) {
    case 'session-started': {
      if (event.source === 'compact') return { state };
      const isResumed = event.source === 'resume' || event.source === 'fork';
      const effects = isResumed ? [{ type: 'memory/load-given' as const, conversation: conversation.id }] : [];
      return { state: { ...state, stored: undefined }, effects };
    }
    case 'memory/given-loaded':
      if (event.conversation !== conversation.id) return { state };
      return { state: { ...state, stored: { state: 'loaded', given: event.notes } } };
    case 'prompt': {
      if (stored?.state !== 'loaded' || state.held.length > 0) return { state };
      const { given } = stored;
      return { state: { ...state, delivery: { phase: 'running', given }, stored: { state: 'saved', given } } };
    }
    case 'turn-ended': {
      if (delivery.phase === 'unopened' || stored?.state === 'loaded') return { state };
      const { given } = delivery;
      const saved = stored?.given ?? [];
      if (given === saved || given.length + saved.length === 0) return { state };
      return {
        state: { ...state, stored: { state: 'saved', given } },
        effects: [{ type: 'memory/save-given', conversation: conversation.id, notes: given }],
      };
    }
    default:
      return { state };
  }
}
