import { estimateTokens } from '../../text/figures.ts';
import type { CarriedMessage } from './chain.ts';

/** A message up to this long is never trimmed, and a longer one is never trimmed below it. */
const shortCharacters = 600;
/** The tags around each message. */
const frameTokens = 8;

/** Wording that sets a lasting constraint, in the commonest languages. Such messages are the last to go. */
const constraint =
  /\b(never|always|do not|don['’]?t|must|avoid|only|stop|instead|forbid\w*|nunca|siempre|jamás|jamais|toujours|niemals|nie|immer|sempre|mai)\b|不要|不可|不能|不准|別|别|禁止|務必|一定|必須|必须|永遠|永远|ないで|必ず|하지 마|반드시|никогда|всегда|нельзя/i;

/**
 * The user's messages as a handoff carries them. Over budget, long ones are trimmed first, all to one length, and only
 * then is any left out. Pinned ones stay whole whatever the budget.
 */
export function carryMessages(messages: CarriedMessage[], budgetTokens: number): CarriedMessage[] {
  const wanted = messages.filter((message) => message.choice !== 'dropped');
  const trimmedTo = (characters: number) =>
    wanted.map((message) =>
      message.choice === 'pinned' ? message : { ...message, text: keepEnds(message.text, characters) },
    );
  if (totalTokens(wanted) <= budgetTokens) return wanted;

  let fits = shortCharacters;
  let overflows = Math.max(...wanted.map((message) => message.text.length));
  while (overflows - fits > 50) {
    const middle = Math.floor((fits + overflows) / 2);
    if (totalTokens(trimmedTo(middle)) <= budgetTokens) fits = middle;
    else overflows = middle;
  }

  const carried = new Map(trimmedTo(fits).map((message) => [message.id, message]));
  let excessTokens = totalTokens([...carried.values()]) - budgetTokens;
  for (const { id } of dropOrder(wanted)) {
    const message = carried.get(id);
    if (excessTokens <= 0 || !message) break;
    excessTokens -= totalTokens([message]);
    carried.delete(id);
  }
  return [...carried.values()];
}

/** Least needed first: long before short, plain before constraints, old before new. Never a pinned or the newest one. */
export function dropOrder(messages: CarriedMessage[]): CarriedMessage[] {
  const worth = ({ text, choice }: CarriedMessage) =>
    choice === 'dropped' ? -1 : (text.length <= shortCharacters ? 2 : 0) + (constraint.test(text) ? 1 : 0);
  return messages
    .slice(0, -1)
    .filter((message) => message.choice !== 'pinned')
    .map((message) => ({ message, worth: worth(message) }))
    .sort((first, second) => first.worth - second.worth)
    .map(({ message }) => message);
}

/** What the user wants stands before or after what they paste. Cuts fall between words, so no secret is left in halves. */
export function keepEnds(text: string, maxCharacters: number): string {
  if (text.length <= maxCharacters) return text;
  const half = Math.floor((maxCharacters - 40) / 2);
  const head = text.slice(0, half).replace(/(?<=\s)[!-~]{1,200}$|[\ud800-\udbff]$/, '');
  const tail = text.slice(-half).replace(/^[!-~]{1,200}(?=\s)|^[\udc00-\udfff]/, '');
  return `${head}\n[… ${text.length - head.length - tail.length} characters cut …]\n${tail}`;
}

function totalTokens(messages: CarriedMessage[]): number {
  return messages.reduce((sum, message) => sum + estimateTokens(message.text) + frameTokens, 0);
}
