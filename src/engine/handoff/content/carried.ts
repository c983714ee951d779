import { estimateTokens } from '../../text/figures.ts';
import type { CarriedMessage, Reply } from './chain.ts';

/** A message up to this long is never trimmed, and a longer one is never trimmed below it. */
const shortCharacters = 600;
/** The tags around each message. */
const frameTokens = 8;
/** The search for the length to trim to stops here. */
const closeEnoughCharacters = 50;
/** The note that stands for what was cut. */
const cutNoteCharacters = 40;
/** A request is often followed by "yes" or "go on", so the newest few messages stay whole too, in a share of the budget. */
export const recentMessages = 6;
const recentShare = 0.5;
/** Past this a request would fill a small context again by itself. */
const maxRequestTokens = 25_000;

/** Wording that sets a lasting constraint, in the commonest languages. Such messages are the last to go. */
const constraint =
  /\b(never|always|do not|don['’]?t|must|avoid|only|stop|instead|forbid\w*|nunca|siempre|jamás|jamais|toujours|niemals|nie|immer|sempre|mai)\b|不要|不可|不能|不准|別|别|禁止|務必|一定|必須|必须|永遠|永远|ないで|必ず|하지 마|반드시|никогда|всегда|нельзя/i;

/**
 * The user's messages as a handoff carries them. The pinned ones and the request being worked on stay whole whatever
 * the budget. Over budget, the other long ones are trimmed first, all to one length, and only then is any left out.
 */
export function carryMessages(messages: CarriedMessage[], budgetTokens: number, requestId?: number): CarriedMessage[] {
  const wanted = messages
    .filter((message) => message.choice !== 'dropped')
    .map((message) => (message.id === requestId && !message.choice ? asRequest(message) : message));
  const request = wanted.filter(({ id }) => id === requestId);
  // A long request may pass the budget, so that it does not push out all the others.
  const allowedTokens = budgetTokens + Math.max(0, totalTokens(request) - budgetTokens * recentShare);
  if (totalTokens(wanted) <= allowedTokens) return wanted;

  const whole = new Set([...request, ...recentThatFit(wanted, request, budgetTokens)]);
  const trimmedTo = (characters: number) =>
    wanted.map((message) =>
      message.choice === 'pinned' || whole.has(message)
        ? message
        : { ...message, text: keepEnds(message.text, characters) },
    );
  let fits = shortCharacters;
  let overflows = Math.max(...wanted.map((message) => message.text.length));
  while (overflows - fits > closeEnoughCharacters) {
    const middle = Math.floor((fits + overflows) / 2);
    if (totalTokens(trimmedTo(middle)) <= allowedTokens) fits = middle;
    else overflows = middle;
  }

  const trimmed = trimmedTo(fits);
  let excessTokens = totalTokens(trimmed) - allowedTokens;
  const carried = new Map(trimmed.map((message) => [message.id, message]));
  for (const { id } of dropOrder(wanted).filter((candidate) => !whole.has(candidate))) {
    const message = carried.get(id);
    if (excessTokens <= 0 || !message) break;
    excessTokens -= totalTokens([message]);
    carried.delete(id);
  }
  return [...carried.values()];
}

/** Claude's replies as a handoff carries them: the newest first, and asides only in the room that is left. */
export function carryReplies(replies: Reply[], budgetTokens: number): Reply[] {
  const [newest, ...older] = replies.toReversed();
  const carried = new Set([newest]);
  let leftTokens = budgetTokens;
  for (const isAside of [false, true]) {
    for (const reply of older.filter((candidate) => (candidate.isAside ?? false) === isAside)) {
      if (totalTokens([reply]) > leftTokens) break;
      leftTokens -= totalTokens([reply]);
      carried.add(reply);
    }
  }
  return replies.filter((reply) => carried.has(reply));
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

/**
 * Cuts the middle out, because a user's own words come before or after what they paste. Cuts fall between words,
 * since redaction would not recognise half a secret.
 */
export function keepEnds(text: string, maxCharacters: number): string {
  if (text.length <= maxCharacters) return text;
  const half = Math.floor((maxCharacters - cutNoteCharacters) / 2);
  const head = text.slice(0, half).replace(/(?<=\s)[!-~]{1,200}$|[\ud800-\udbff]$/, '');
  const tail = text.slice(-half).replace(/^[!-~]{1,200}(?=\s)|^[\udc00-\udfff]/, '');
  return `${head}\n[… ${text.length - head.length - tail.length} characters cut …]\n${tail}`;
}

function asRequest(message: CarriedMessage): CarriedMessage {
  const share = maxRequestTokens / estimateTokens(message.text);
  return share >= 1 ? message : { ...message, text: keepEnds(message.text, Math.floor(message.text.length * share)) };
}

function recentThatFit(messages: CarriedMessage[], request: CarriedMessage[], budgetTokens: number): CarriedMessage[] {
  const fitting: CarriedMessage[] = [];
  for (const message of messages.slice(-recentMessages).reverse()) {
    const tokens = totalTokens([...new Set([...request, ...fitting, message])]);
    if (tokens <= budgetTokens * recentShare) fitting.push(message);
  }
  return fitting;
}

function totalTokens(items: { text: string; about?: string }[]): number {
  return items.reduce(
    (sum, { text, about = '' }) => sum + estimateTokens(text) + estimateTokens(about) + frameTokens,
    0,
  );
}
