import type { UsersWords } from '../../../conversation/words.ts';
import { dropOrder, keepEnds, recentMessages } from '../carried.ts';
import { type CarriedMessage, type Chain, lastMessageId, type Reply } from '../chain.ts';

const maxMessages = 2000;
const maxMessageCharacters = 100_000;
/** Ten times what a handoff carries, so that there is still something to pin. The chain is saved at every message. */
const allMessagesCharacters = 1_000_000;
/** What is left of an old paste once the chain is full. */
const oldMessageCharacters = 2000;
const maxAboutCharacters = 1000;
/** Enough to tell a message from its neighbours, and less than any trimming leaves. */
const openingCharacters = 500;

const maxReplyCharacters = 12_000;
/** More than the largest budget for replies. */
const allRepliesCharacters = 100_000;
const maxReplies = 600;
const asideCharacters = 300;

export function withPrompt(
  before: Chain,
  { isQueued, attachments }: { isQueued: boolean; attachments: number },
  [words]: UsersWords[],
): Chain {
  if (!words) return isQueued ? before : { ...before, isTurnUnprompted: true };
  const chain = withWords(before, words, attachments);
  return isQueued
    ? { ...chain, lastReadId: before.lastReadId ?? lastMessageId(before), isTurnUnprompted: before.isTurnUnprompted }
    : { ...chain, lastReadId: undefined, requestId: lastMessageId(chain) };
}

export function withWords(chain: Chain, { text, via, about }: UsersWords, attachments = 0): Chain {
  const message = {
    id: lastMessageId(chain) + 1,
    text: keepEnds(text, maxMessageCharacters),
    via: via === 'prompt' ? undefined : via,
    about: about && keepEnds(about, maxAboutCharacters),
    attachments: attachments || undefined,
  };
  return bounded({ ...chain, messages: [...chain.messages, message], isTurnUnprompted: undefined });
}

/** Queued messages reach the model with the next tool result, or start the next turn. */
export function withQueueRead(chain: Chain): Chain {
  return chain.lastReadId === undefined ? chain : { ...chain, lastReadId: undefined, isTurnUnprompted: undefined };
}

export function endDialogueTurn(chain: Chain): Chain {
  return chain.lastReadId === undefined ? chain : { ...withQueueRead(chain), requestId: lastMessageId(chain) };
}

export function withReply(chain: Chain, step: { text: string; toolCalls?: number }): Chain {
  const text = step.text.trim();
  if (text === '') return chain;
  const reply = {
    messageId: chain.lastReadId ?? lastMessageId(chain),
    part: chain.part,
    text: keepEnds(text, maxReplyCharacters),
    isUnprompted: chain.isTurnUnprompted,
    isAside: (Boolean(step.toolCalls) && text.length <= asideCharacters) || undefined,
  };
  const replies = [...(chain.replies ?? []), reply];
  let characters = charactersOf(replies);
  while (characters > allRepliesCharacters || replies.length > maxReplies) {
    characters -= charactersOf(replies.splice(leastNeeded(replies), 1));
  }
  return { ...chain, replies };
}

/** Takes back rewound prompts and all the dialogue after them. They are the newest, so each is looked for from the end. */
export function withoutPrompts(chain: Chain, texts: string[]): Chain {
  let kept = chain.messages.length;
  for (const text of texts.toReversed()) {
    const index = chain.messages.slice(0, kept).findLastIndex((message) => isSameText(message.text, text));
    if (index >= 0) kept = index;
  }
  const firstId = chain.messages[kept]?.id;
  if (firstId === undefined) return chain;
  return {
    ...chain,
    messages: chain.messages.slice(0, kept),
    replies: chain.replies?.filter((reply) => reply.messageId < firstId),
    requestId: undefined,
    lastReadId: undefined,
  };
}

/** Either of the two may have lost its middle. */
export function isSameText(first: string, second: string): boolean {
  return first.slice(0, openingCharacters) === second.slice(0, openingCharacters);
}

/** The oldest aside, or else the oldest reply. Never the newest. */
function leastNeeded(replies: Reply[]): number {
  return Math.max(
    0,
    replies.slice(0, -1).findIndex((reply) => reply.isAside),
  );
}

/** Old pastes lose their middles first, and only then does a message go. Pinned and recent ones stay as they are. */
function bounded(chain: Chain): Chain {
  let excess = charactersOf(chain.messages) - allMessagesCharacters;
  if (excess <= 0 && chain.messages.length <= maxMessages) return chain;
  const recent = chain.messages.slice(-recentMessages);
  const isKept = (message: CarriedMessage) =>
    message.choice === 'pinned' || message.id === chain.requestId || recent.includes(message);
  const trimmed = chain.messages.map((message) => {
    if (excess <= 0 || isKept(message)) return message;
    const text = keepEnds(message.text, oldMessageCharacters);
    excess -= message.text.length - text.length;
    return { ...message, text };
  });

  const messages = new Set(trimmed);
  for (const message of excess > 0 || messages.size > maxMessages ? dropOrder(trimmed) : []) {
    if (excess <= 0 && messages.size <= maxMessages) break;
    if (!isKept(message) && messages.delete(message)) excess -= message.text.length;
  }
  const forgottenMessages = (chain.forgottenMessages ?? 0) + trimmed.length - messages.size;
  return { ...chain, messages: [...messages], forgottenMessages };
}

function charactersOf(items: { text: string }[]): number {
  return items.reduce((sum, { text }) => sum + text.length, 0);
}
