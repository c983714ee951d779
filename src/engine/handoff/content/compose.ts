import type { BackgroundWork } from '../../conversation/reports.ts';
import { clip, plainLine } from '../../text/plain.ts';
import { tags } from '../../text/tags.ts';
import { carryMessages, keepEnds } from './carried.ts';
import type { CarriedMessage, Chain } from './chain.ts';
import { framing } from './prompts.ts';

/** What the engine knows when a handoff begins. */
export interface Facts {
  chain: Chain;
  sessionId: string;
  transcriptPath: string;
  lastReply: string;
  background: BackgroundWork[];
  messageBudgetTokens: number;
}

/** What has to be looked up. */
export interface Place {
  directory: string;
  branch?: string;
  /** Lines of `git status --short`. */
  dirtyFiles: string[];
  /** The condition of an active `/goal`. */
  activeGoal?: string;
}

const goalCharacters = 120;
const lastReplyCharacters = 12_000;
const listedDirtyFiles = 60;
const messagesEnd = '</user-messages>';

export function composeHandoff(summary: { text: string; isPlain: boolean }, facts: Facts, place: Place): string {
  return asText([
    `${tags.handoff} ${goalOf(summary.text)}`,
    summary.isPlain ? `${framing.intro} ${framing.plainSummary}` : framing.intro,
    `<summary>\n${summary.text.trim()}\n</summary>`,
    ...recordedParts(facts, place),
  ]);
}

/** The computed part alone, for a summary that Claude Code writes. */
export function composeRecord(facts: Facts, place: Place): string {
  return asText([`${tags.handoff} ${framing.recordOnly}`, ...recordedParts(facts, place)]);
}

/** The goal on one line. It gets typed, so it holds nothing that Claude Code's prompt box would act on. */
export function goalOf(summary: string): string {
  const stated = /^[\s#*_>`]*HANDOFF[*_\s]*[:：][*_\s]*(\S.*)$/im.exec(summary)?.[1];
  const line = plainLine(stated ?? summary.trim().split('\n', 1)[0] ?? '')
    .replace(/\p{Cf}/gu, (character) => (character === '\u200d' ? character : ''))
    // A mention attaches a file; a slash path can be taken for a command or an image; a last backslash escapes Enter.
    .replace(/[@\\*`]/g, '')
    .replace(/(?<=^|\s)[/!#~]+/g, '')
    // These words switch on modes wherever they stand.
    .replace(/\b(ultra)(?=\w)/gi, '$1-');
  return clip(line.replace(/\s+/g, ' ').trim(), goalCharacters);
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

function recordedParts({ chain, ...facts }: Facts, place: Place): string[] {
  const checks = chain.checks.map(
    (check) =>
      `${check.hasPassed ? 'passed' : 'FAILED'}: ${check.command}${check.output.replace(/^(?=.)/gm, '    ').replace(/^(?=.)/, '\n')}`,
  );
  const unlisted = place.dirtyFiles.length - listedDirtyFiles;
  return [
    messagesPart(chain.messages, facts.messageBudgetTokens),
    part('files-changed', chain.files),
    part('last-checks', checks),
    part(
      'tasks',
      chain.tasks.map((task) => `[${task.status}] ${task.subject}`),
    ),
    part('plan-file', [chain.planFile]),
    part('active-goal', [place.activeGoal]),
    part('working-directory', [
      place.directory,
      place.branch && `branch ${place.branch}`,
      ...place.dirtyFiles.slice(0, listedDirtyFiles),
      unlisted > 0 ? `and ${unlisted} more uncommitted files` : undefined,
    ]),
    part(
      'still-running',
      facts.background.map((work) => `${work.kind}${work.isRecurring ? ', recurring' : ''}: ${work.description}`),
    ),
    part('last-reply', [keepEnds(facts.lastReply, lastReplyCharacters)]),
    part('old-conversation', [`id ${facts.sessionId}`, facts.transcriptPath && `transcript ${facts.transcriptPath}`]),
  ];
}

function messagesPart(messages: CarriedMessage[], budgetTokens: number): string {
  if (messages.length === 0) return '';
  const carried = carryMessages(messages, budgetTokens);
  const leftOut = messages.filter((message) => message.choice !== 'dropped').length - carried.length;
  return part('user-messages', [
    framing.messages,
    leftOut > 0 ? framing.leftOut(leftOut) : '',
    ...carried.map(messageBlock),
  ]);
}

function messageBlock({ id, text, attachments }: CarriedMessage): string {
  return part(`message-${id}`, [text, attachments ? framing.attachments(attachments) : '']);
}

function part(name: string, lines: (string | undefined)[]): string {
  const body = lines.filter(Boolean).join('\n');
  return body && `<${name}>\n${body}\n</${name}>`;
}

/** Claude Code shows an in-place handoff on screen, so each control character becomes the symbol that pictures it. */
export function asText(parts: string[]): string {
  return parts
    .filter(Boolean)
    .join('\n\n')
    .replace(/\r\n?/g, '\n')
    .replace(/[\x00-\x08\x0b-\x1f]/g, (control) => String.fromCharCode(0x2400 + control.charCodeAt(0)))
    .replace(/[\x7f-\x9f]/g, '\ufffd');
}
