import { randomUUID } from 'node:crypto';
import type { Usage } from '../../../engine/ledger/request.ts';
import { estimateTokens } from '../../../engine/text/figures.ts';
import { tags } from '../../../engine/text/tags.ts';
import { type ApiRequest, asksForHourCache } from './request.ts';

export interface Reply {
  text?: string;
  /** Sent as the text, for a request with a schema. */
  json?: unknown;
  tools?: { name: string; input: Record<string, unknown> }[];
  /** The size of the request as its usage reports it. Later turns and forks keep it until the history shrinks. */
  contextTokens?: number;
  /** Exact figures, where a count left out is zero. Without it nearly all the context is a cache read. */
  usage?: Partial<Usage>;
  /** By default, the one that the request asks for. */
  cacheTtl?: '5m' | '1h';
  headers?: Record<string, string>;
  /** Streams the text a word at a time, this far apart. */
  paceMs?: number;
  stopReason?: string;
  /** Answers with this HTTP error, and `text` as its message. Claude Code retries 429 and 5xx for minutes, and a 400 at once. */
  status?: number;
  /** Never answers. */
  hang?: boolean;
}

/** A string is the reply's text. `undefined` asks for a plain reply that suits the request's kind. */
export type Script = (request: ApiRequest) => Reply | string | undefined | Promise<Reply | string | undefined>;

export type ReplyBlock =
  { type: 'text'; text: string } | { type: 'tool_use'; id: string; name: string; input: Record<string, unknown> };

export type ReplyMessage = ReturnType<typeof replyMessage>;

export function plainReply({ kind, ordinal, system, lastUserText }: ApiRequest): Reply {
  if (kind === 'turn' || kind === 'subagent') return { text: `Scripted reply ${ordinal}.` };
  if (kind === 'title') return { json: { title: 'Scripted conversation' } };
  if (kind === 'fork' || lastUserText.startsWith(tags.handoff)) {
    return { text: `HANDOFF: Scripted work\n\nScripted summary ${ordinal}.\nEND OF HANDOFF` };
  }
  return { json: system.includes(tags.guard) ? { guards: [] } : { actions: [] } };
}

export function replyMessage(request: ApiRequest, reply: Reply, contextTokens: number) {
  const text = reply.json === undefined ? reply.text : JSON.stringify(reply.json);
  const content: ReplyBlock[] = [
    ...(text ? [{ type: 'text' as const, text }] : []),
    ...(reply.tools ?? []).map((tool) => ({ type: 'tool_use' as const, id: newId('toolu'), ...tool })),
  ];
  const usage = reply.usage ?? likelyUsage(request, contextTokens, estimateTokens(text ?? '') + 1);
  const writtenTokens = usage.cacheWriteTokens ?? 0;
  const isHourCache = reply.cacheTtl ? reply.cacheTtl === '1h' : asksForHourCache(request.body);
  return {
    id: newId('msg'),
    type: 'message',
    role: 'assistant',
    model: request.body.model,
    content,
    stop_reason: reply.stopReason ?? (reply.tools?.length ? 'tool_use' : 'end_turn'),
    stop_sequence: null,
    usage: {
      input_tokens: usage.inputTokens ?? 0,
      output_tokens: usage.outputTokens ?? 0,
      cache_read_input_tokens: usage.cacheReadTokens ?? 0,
      cache_creation_input_tokens: writtenTokens,
      cache_creation: {
        ephemeral_5m_input_tokens: isHourCache ? 0 : writtenTokens,
        ephemeral_1h_input_tokens: isHourCache ? writtenTokens : 0,
      },
    },
  };
}

function likelyUsage(request: ApiRequest, contextTokens: number, outputTokens: number): Partial<Usage> {
  if (request.kind === 'completion' || request.kind === 'title') return { inputTokens: contextTokens, outputTokens };
  const inputTokens = Math.min(10, contextTokens);
  const cacheWriteTokens = request.kind === 'fork' ? 0 : Math.min(200, contextTokens - inputTokens);
  return {
    inputTokens,
    outputTokens,
    cacheWriteTokens,
    cacheReadTokens: contextTokens - inputTokens - cacheWriteTokens,
  };
}

function newId(prefix: string): string {
  return `${prefix}_${randomUUID().replaceAll('-', '')}`;
}
