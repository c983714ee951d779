import { clip, plainLine } from '../text/plain.ts';
import { tags } from '../text/tags.ts';
import type { NumberedGuard } from './guard.ts';

const maxSubjectLength = 200;

/** What the model reads in place of a denied call's result, or after another's. */
export function hitText({ guard, subject }: { guard: NumberedGuard; subject: string }): string {
  const label = `guard ${guard.id}${guard.name ? ` (${guard.name})` : ''}`;
  const matched = clip(plainLine(subject), maxSubjectLength);
  if (guard.mode === 'remind') {
    return `${tags.guard} The user's ${label} matched: ${matched}\nThe call was not blocked. Keep to their rule: ${guard.message}`;
  }
  if (guard.mode === 'ask') {
    return `${tags.guard} The user's ${label} had them confirm this call: ${matched}\nTheir rule: ${guard.message}`;
  }
  return [
    `${tags.guard} No part of this call ran. The user's ${label} blocks: ${matched}`,
    `Their rule: ${guard.message}`,
    'Follow the rule instead, and do not reach the same effect by another spelling or tool.',
    'If the task cannot be done within the rule, say so and let the user decide.',
  ].join('\n');
}

/** What Claude Code's dialog shows. The rule is already in the user's language, and nothing else here needs one. */
export function dialogText(hits: { guard: NumberedGuard }[]): string {
  const asking = hits.filter(({ guard }) => guard.mode === 'ask');
  return asking.map(({ guard }) => `${tags.guard} ${guard.message}`).join('\n');
}
