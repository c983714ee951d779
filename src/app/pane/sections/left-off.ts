import type { LeftOff } from '../../../engine/resume/events.ts';
import { formatDuration } from '../../../engine/text/figures.ts';
import { cut, widthOf } from '../../ui/cells.ts';
import { wrapWithin } from '../../ui/wrap.ts';
import type { PaneLine, Section, SectionInput } from '../section.ts';

const maxRows = { goal: 2, nextStep: 4 };
/** The row's help key, and the separators between our three segments. */
const rowOverheadColumns = 18;
const leastNextColumns = 12;

/** At a launch that starts empty: the branch's last piece of work, and the keys that continue it. */
export const leftOffSection: Section = {
  lines(input) {
    const { snapshot, text, columns } = input;
    const { leftOff } = snapshot.resume;
    if (!leftOff) return [];
    const next = leftOff.nextStep ? wrapWithin(text.search.next(leftOff.nextStep), columns, maxRows.nextStep) : [];
    return [
      { left: text.pickUp.heading, right: ageOf(leftOff, input), style: 'heading' },
      ...wrapWithin(leftOff.goal, columns, maxRows.goal).map((left, row) => ({ left, isOptional: row > 0 })),
      ...next.map((left, row) => ({ left, style: 'muted', isOptional: row > 1 }) as const),
      ...choiceLines(leftOff, input),
    ];
  },

  row(input) {
    const { snapshot, text, columns, prefix } = input;
    const { leftOff } = snapshot.resume;
    if (!leftOff) return [];
    const { handoff, contextTokens = 0, goal, nextStep } = leftOff;
    const keys = handoff
      ? text.pickUp.rowChoice(prefix, handoff.tokens, contextTokens)
      : text.pickUp.continueKey(prefix);
    const room = columns - rowOverheadColumns - widthOf(keys);
    const next = nextStep ? text.search.next(nextStep) : '';
    const nextColumns = Math.min(widthOf(next), Math.floor(room / 2.5));
    const work = cut(`${ageOf(leftOff, input)}: ${goal}`, room - nextColumns);
    const restColumns = room - widthOf(work);
    return [
      { text: work, priority: 71 },
      { text: restColumns < leastNextColumns ? '' : cut(next, restColumns), style: 'muted', priority: 70 },
      { text: keys, style: 'good', priority: 72 },
    ];
  },
};

function choiceLines({ handoff, contextTokens, coldAtMs }: LeftOff, { text, prefix, nowMs }: SectionInput): PaneLine[] {
  const right = contextTokens ? text.pickUp.wholeCost(contextTokens, nowMs >= coldAtMs) : undefined;
  if (!handoff) return [{ left: text.pickUp.continueKey(prefix), right, style: 'good' }];
  return [
    { left: text.pickUp.handoffKey(prefix), right: text.idle.resumeCost(handoff.tokens), style: 'good' },
    { left: text.pickUp.wholeKey(prefix), right, style: 'warning' },
  ];
}

/** Seconds would repaint the pane with each one. */
function ageOf({ lastActiveMs }: LeftOff, { text, nowMs }: SectionInput): string {
  return nowMs - lastActiveMs < 60_000 ? text.pickUp.justNow : text.search.age(formatDuration(nowMs - lastActiveMs));
}
