import type { Feature } from '../core/feature.ts';

/** Passes Claude Code's questions about our tools to their runner, where each tool is declared. */
export const toolsFeature: Feature<undefined, undefined> = {
  initial: undefined,

  reduce(state, event) {
    switch (event.type) {
      case 'tools/answered':
        return { state, effects: [{ type: 'answer', eventId: event.eventId, answer: event.answer }] };
      case 'settings-changed':
        return { state, effects: [{ type: 'tools/review' }] };
      default:
        return { state };
    }
  },

  view: () => undefined,
};
