import { plainLine } from '../../../text/plain.ts';
import { carryMessages, carryReplies, keepEnds } from '../carried.ts';
import type { CarriedMessage, Chain, Reply } from '../chain.ts';
import type { Facts } from '../facts.ts';
import { framing } from '../prompts.ts';
import { asText, section, sectionOfSections } from './section.ts';

/** Claude's replies have a budget of their own, this share of the user's. */
const replyShare = 2 / 3;
const lastReplyCharacters = 12_000;
const messagesEnd = '</user-messages>';

export function dialogueSections({ chain, messageBudgetTokens, lastReply }: Facts): string[] {
  return [
    messagesSection(chain, messageBudgetTokens),
    repliesSection(chain.replies ?? [], messageBudgetTokens * replyShare),
    section('last-reply', [chain.replies?.at(-1)?.text ?? keepEnds(lastReply, lastReplyCharacters)]),
  ];
}

/** Takes one carried message out of a handoff or puts it in whole, and leaves the user's other edits as they are. */
export function withMessage(handoff: string, message: CarriedMessage): string {
  const existing = new RegExp(`<message-${message.id}>\\n[^]*?\\n</message-${message.id}>\\n`);
  const block = message.choice === 'dropped' ? '' : `${asText([messageBlock(message)])}\n`;
  if (existing.test(handoff)) return handoff.replace(existing, () => block);
  const later = [...handoff.matchAll(/^<message-(\d+)>$/gm)].find((match) => Number(match[1]) > message.id);
  const index = later?.index ?? handoff.lastIndexOf(messagesEnd);
  return index < 0 ? `${handoff}\n${block}` : handoff.slice(0, index) + block + handoff.slice(index);
}

export function carries(handoff: string, messageId: number): boolean {
  return handoff.includes(`<message-${messageId}>\n`);
}

function messagesSection({ messages, requestId, forgottenMessages = 0 }: Chain, budgetTokens: number): string {
  if (messages.length === 0) return '';
  const carried = carryMessages(messages, budgetTokens, requestId);
  const leftOut = messages.filter(({ choice }) => choice !== 'dropped').length - carried.length + forgottenMessages;
  return sectionOfSections('user-messages', [
    framing.messages,
    leftOut > 0 && framing.leftOut(leftOut),
    ...carried.map(messageBlock),
  ]);
}

function messageBlock({ id, text, via, about = '', attachments }: CarriedMessage): string {
  return section(`message-${id}`, [
    via && framing.via[via](plainLine(about)),
    text,
    attachments !== undefined && framing.attachments(attachments),
  ]);
}

function repliesSection(replies: Reply[], budgetTokens: number): string {
  if (replies.length === 0) return '';
  const carried = carryReplies(replies, budgetTokens);
  const textOf = (reply: Reply) => (reply === replies.at(-1) ? framing.seeLastReply : reply.text);
  const tagOf = ({ messageId, isUnprompted }: Reply) =>
    `reply-${isUnprompted || messageId === 0 ? 'after' : 'to'}-message-${messageId}` as const;
  const blocks = [...new Set(carried.map(tagOf))].map((tag) => {
    const texts = carried.filter((reply) => tagOf(reply) === tag).map(textOf);
    return section(tag, [texts.join('\n\n')]);
  });
  return sectionOfSections('claude-replies', [
    framing.replies,
    carried.length < replies.length && framing.repliesLeftOut,
    ...blocks,
  ]);
}
