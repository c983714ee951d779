import { widthOf } from '../../ui/cells.ts';
import type { Section, SectionInput } from '../section.ts';

/** What waits for the user's decision, by kind. */
export const inboxSection: Section = {
  lines(input) {
    const { text, columns } = input;
    const kinds = waiting(input).map(([kind, count]) => text.pane.inboxCount(kind, count));
    const heading = text.review.tab('inbox');
    const right = kinds.join(' · ');
    if (kinds.length === 0) return [];
    // Three kinds do not fit beside the heading.
    const fits = widthOf(`${heading} ${right}`) <= columns;
    return [{ left: heading, right: fits ? right : text.pane.toReview(total(input)), style: 'heading' }];
  },
  row: (input) => (total(input) > 0 ? [{ text: input.text.pane.toReview(total(input)), priority: 20 }] : []),
};

function waiting({ snapshot: { memory, guards, promotion } }: SectionInput) {
  const counts = [
    ['memory', memory.waiting],
    ['guard', guards.waiting],
    ['promotion', promotion.waiting],
  ] as const;
  return counts.filter(([, count]) => count > 0);
}

function total(input: SectionInput): number {
  return waiting(input).reduce((sum, [, count]) => sum + count, 0);
}
