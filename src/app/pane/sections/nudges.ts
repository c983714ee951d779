import { reasonOf } from '../../../engine/nudges/describe.ts';
import { settingOf } from '../../../engine/nudges/nudge.ts';
import { formatClock } from '../../../engine/text/moments.ts';
import { isRecent, type PaneLine, type Section, type SectionInput } from '../section.ts';

/** How long a nudge keeps its place in the one-row layout. */
const freshMs = 30_000;

export const nudgesSection: Section = {
  lines(input) {
    const { snapshot, text } = input;
    const heading: PaneLine = { left: text.nudges.heading, right: summaryOf(input), style: 'heading' };
    const last = snapshot.nudges.recent.at(-1);
    if (!last || !isRecent(last.atMs, input.nowMs)) return [heading];
    return [
      heading,
      { left: `${formatClock(last.atMs)} ${reasonOf(last.nudge, text)}`, style: 'muted' },
      { left: text.nudges.offSwitch(settingOf[last.nudge.kind]), style: 'muted', wraps: true, isOptional: true },
    ];
  },

  row({ snapshot, text, nowMs }) {
    const last = snapshot.nudges.recent.at(-1);
    return last && nowMs - last.atMs < freshMs ? [{ text: reasonOf(last.nudge, text), priority: 25 }] : [];
  },
};

function summaryOf({ snapshot: { settings, isPaused, nudges }, text }: SectionInput): string {
  if (!settings['nudges.retry'] && !settings['nudges.done'] && settings['nudges.language'] === 'off')
    return text.nudges.off;
  if (isPaused) return text.nudges.paused;
  return nudges.sent === 0 ? text.nudges.noneYet : text.nudges.sent(nudges.sent);
}
