import { createHash } from 'node:crypto';
import {
  type ApiRequest,
  type Block,
  blocksOf,
  cacheMarks,
  type Message,
  type RequestBody,
  textOf,
} from './request.ts';

const mostCacheMarks = 4;

/** Why the real API would refuse this request with status 400, in words that Claude Code recognises. */
export function refusalOf({ body }: ApiRequest): string | undefined {
  return [emptyContent, toolPairing, cacheMarking, changedThinking, ending].map((rule) => rule(body)).find(Boolean);
}

/** Claude Code's own setting for a smaller window does not show in a request, so a test must pass that on. */
export function windowTokensOf({ body, headers }: ApiRequest): number {
  const isOlderModel = /^claude-(?:[a-z]+-)?[34]\b/.test(body.model);
  return isOlderModel && !headers['anthropic-beta']?.includes('context-1m') ? 200_000 : 1_000_000;
}

/** A thinking block is valid only while it, and every message before it, stays as it was. */
export function signatureOf(thinking: string, before: Message[]): string {
  const said = before.flatMap(({ content }) => blocksOf(content)).map((block) => textOf([block]).trim());
  return createHash('sha256').update(said.join('')).update(thinking).digest('base64');
}

function emptyContent({ system, messages }: RequestBody): string | undefined {
  if (messages.length === 0) return 'messages: at least one message is required';
  const index = messages.findIndex(({ role, content }) => role !== 'system' && content.length === 0);
  if (index >= 0) return `messages.${index}: all messages must have non-empty content`;
  const blocks = [system || undefined, ...messages.map(({ content }) => content)].flatMap(blocksOf);
  const nested = blocks.flatMap(({ content }) => (Array.isArray(content) ? content : []));
  const hasBlankText = [...blocks, ...nested].some(({ type, text }) => type === 'text' && !text?.trim());
  return hasBlankText ? 'messages: text content blocks must contain non-whitespace text' : undefined;
}

function toolPairing({ messages }: RequestBody): string | undefined {
  const seen = new Set<string | undefined>();
  let waiting: (string | undefined)[] = [];
  let previousRole: string | undefined;
  const unanswered = (index: number) =>
    `messages.${index}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${waiting.join(', ')}`;

  for (const [index, { role, content }] of messages.entries()) {
    for (const block of blocksOf(content)) {
      const misplaced = misplacement(block, role);
      if (misplaced) return `messages.${index}: ${misplaced}`;
      if (block.type === 'tool_result') {
        if (!waiting.includes(block.tool_use_id)) {
          return `messages.${index}: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${block.tool_use_id}`;
        }
        waiting = waiting.filter((id) => id !== block.tool_use_id);
      } else if (waiting.length > 0 && (role !== 'assistant' || previousRole !== 'assistant')) {
        // Neighbours of one role count as one message, and in the user's the results come first.
        return unanswered(index);
      } else if (block.type === 'tool_use') {
        if (seen.has(block.id)) return `messages.${index}: \`tool_use\` ids must be unique`;
        seen.add(block.id);
        waiting.push(block.id);
      }
      previousRole = role;
    }
  }
  return waiting.length > 0 ? unanswered(messages.length - 1) : undefined;
}

function misplacement({ type }: Block, role: string): string | undefined {
  const owner = { tool_use: 'assistant', thinking: 'assistant', tool_result: 'user' }[type];
  return owner && owner !== role ? `\`${type}\` blocks can only be in \`${owner}\` messages` : undefined;
}

function cacheMarking(body: RequestBody): string | undefined {
  const ttls = cacheMarks(body);
  if (ttls.length > mostCacheMarks) {
    return `A maximum of ${mostCacheMarks} blocks with cache_control may be provided. Found ${ttls.length}.`;
  }
  const isHourLate = ttls.includes('5m') && ttls.lastIndexOf('1h') > ttls.indexOf('5m');
  return isHourLate ? "a ttl='1h' cache_control block must not come after a ttl='5m' cache_control block" : undefined;
}

function changedThinking({ messages }: RequestBody): string | undefined {
  for (const [index, { content }] of messages.entries()) {
    const position = blocksOf(content).findIndex(
      ({ type, thinking = '', signature }) =>
        type === 'thinking' && signature !== signatureOf(thinking, messages.slice(0, index)),
    );
    if (position >= 0) return `messages.${index}.content.${position}: Invalid \`signature\` in \`thinking\` block`;
  }
  return undefined;
}

function ending({ messages }: RequestBody): string | undefined {
  return messages.at(-1)?.role === 'assistant' ? 'The conversation must end with a user message.' : undefined;
}
