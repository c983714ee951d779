import type { Feature } from '../core/feature.ts';
import type { Step } from '../core/step.ts';

export interface PromotionView {
  /** How many offers are in the Inbox. */
  waiting: number;
  /** Grows whenever the offers may have changed. */
  revision: number;
}

interface PromotionState extends PromotionView {
  /** One count runs at a time; a change meanwhile makes it `stale`, and it runs again. */
  counting: 'no' | 'running' | 'stale';
}

/** Only counts. The offers themselves are made and carried out in the review view, on the user's key. */
export const promotionFeature: Feature<PromotionState, PromotionView> = {
  initial: { waiting: 0, revision: 0, counting: 'no' },

  reduce(state, event, { text }) {
    switch (event.type) {
      case 'launched':
      case 'promotion/outdated':
      case 'memory/changed':
      case 'surveyed':
        return state.counting === 'no' ? count(state) : { state: { ...state, counting: 'stale' } };
      case 'promotion/counted': {
        const counted = { waiting: event.waiting, revision: state.revision + 1, counting: 'no' as const };
        return state.counting === 'stale' ? count(counted) : { state: counted };
      }
      case 'action': {
        const isAsked = event.name === 'status' && state.waiting > 0;
        return isAsked ? { state, answer: { reply: [text.promotion.status(state.waiting)] } } : { state };
      }
      default:
        return { state };
    }
  },

  view: ({ waiting, revision }) => ({ waiting, revision }),
};

function count(state: PromotionState): Step<PromotionState> {
  return { state: { ...state, counting: 'running' }, effects: [{ type: 'promotion/count' }] };
}
