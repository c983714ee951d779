import type { Feature } from '../core/feature.ts';

const listMs = 1000;
/** Many times what a search of a gigabyte takes. */
const runMs = 120_000;

/** Passes Claude Code's questions about our tools to their runner, where each tool is declared. */
export const toolsFeature: Feature<undefined, undefined> = {
  initial: undefined,

  reduce(state, event, { eventId }) {
    switch (event.type) {
      case 'listing-tools':
        return { state, effects: [{ type: 'tools/list', eventId }], holdMs: listMs };
      case 'running-tool':
        return {
          state,
          effects: [{ type: 'tools/run', eventId, tool: event.tool, input: event.input }],
          holdMs: runMs,
        };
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
