import type { Feature } from '../core/feature.ts';
import { noticeText } from '../core/notice.ts';

interface Activity {
  /** Grows when a line has been stored. */
  revision: number;
  lastText?: string;
}

/** Keeps what happened for the Activity tab, which outlives the pane's few lines and the process. */
export const activityFeature: Feature<Activity, Pick<Activity, 'revision'>> = {
  initial: { revision: 0 },
  view: ({ revision }) => ({ revision }),
  reduce(state, event, { nowMs }) {
    if (event.type === 'activity/saved') return { state: { ...state, revision: state.revision + 1 } };
    if (event.type !== 'noticed') return { state };
    const { tone, topic, isLogOnly } = event;
    const text = noticeText(event.text);
    // A fault that repeats must not push everything else out.
    if (text === state.lastText && !isLogOnly && (tone === 'warning' || tone === 'error')) return { state };
    return {
      state: { ...state, lastText: text },
      effects: [{ type: 'activity/save', happening: { atMs: nowMs, tone, topic, text } }],
    };
  },
};
