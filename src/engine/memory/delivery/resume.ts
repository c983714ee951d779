import type { Event } from '../../core/events.ts';
import type { World } from '../../core/feature.ts';
import type { Step } from '../../core/step.ts';
import type { MemoryState } from '../state.ts';

/**
 * A resumed conversation keeps the opening that it had, whatever we answer now. So what each conversation has been
 * told is stored, and its next prompt after a resume brings the difference.
 */
export function reduceResuming(state: MemoryState, event: Event, { conversation }: World): Step<MemoryState> {
  switch (event.type) {
    case 'session-started': {
      const isResumed = event.source === 'resume' || event.source === 'fork';
      if (event.source === 'compact') return { state };
      const effects = isResumed ? [{ type: 'memory/recall' as const, conversation: conversation.id }] : [];
      return { state: { ...state, recalled: undefined, savedTold: undefined }, effects };
    }
    case 'memory/recalled':
      return event.conversation === conversation.id ? { state: { ...state, recalled: event.notes } } : { state };
    case 'prompt': {
      const { recalled } = state;
      if (!recalled || state.held.length > 0) return { state };
      return {
        state: {
          ...state,
          told: recalled,
          savedTold: recalled,
          recalled: undefined,
          telling: undefined,
          opening: 'sent',
        },
      };
    }
    case 'turn-ended': {
      const { told, savedTold = [] } = state;
      if (!told || state.recalled || told === savedTold || told.length + savedTold.length === 0) return { state };
      const effect = { type: 'memory/save-told' as const, conversation: conversation.id, notes: told };
      return { state: { ...state, savedTold: told }, effects: [effect] };
    }
    default:
      return { state };
  }
}
