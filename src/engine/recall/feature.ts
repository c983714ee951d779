import type { Feature } from '../core/feature.ts';

export const recallFeature: Feature<undefined, undefined> = {
  initial: undefined,

  reduce(state, event) {
    switch (event.type) {
      case 'hello':
      case 'session-started':
      case 'settings-changed':
        return { state, effects: [{ type: 'recall/publish-scope' }] };
      case 'action':
        return event.name === 'find' ? { state, effects: [{ type: 'open-view', view: 'conversations' }] } : { state };
      case 'recall/reopen-wanted':
        return { state, effects: [{ type: 'recall/reopen', sessionId: event.sessionId }] };
      case 'recall/quoted':
        return { state, effects: [{ type: 'recall/add-to-draft', text: asQuote(event.text) }] };
      default:
        return { state };
    }
  },

  view: () => undefined,
};

/** In the prompt box, a leading `/` or `!` would run something, and `@path` would attach that file. */
function asQuote(text: string): string {
  return `${text.replace(/(?<=^|[\s。、？！])@/g, '\\@').replace(/^/gm, '> ')}\n`;
}
