import { withToneMark } from '../../ui/rows.ts';
import type { Section } from '../section.ts';

/** Says why nothing automatic will happen. */
export const stateSection: Section = {
  lines({ snapshot: { conversation, isPaused }, text, prefix }) {
    const { bridge } = conversation;
    if (bridge.state !== 'off')
      return isPaused ? [{ left: text.pane.paused(prefix), style: 'warning', wraps: true }] : [];
    return [
      { left: withToneMark('warning', text.pane.featuresOff), style: 'warning' },
      { left: text.core.bridgeOff(bridge), wraps: true },
    ];
  },

  row({ snapshot: { conversation, isPaused }, text }) {
    const { bridge } = conversation;
    if (bridge.state !== 'off')
      return isPaused ? [{ text: text.pane.pausedShort, style: 'warning', priority: 90 }] : [];
    const reason = text.pane.featuresOffBecause(text.core.bridgeOff(bridge));
    return [{ text: withToneMark('warning', reason), style: 'warning', priority: 90 }];
  },
};
