import { randomUUID } from 'node:crypto';
import type { Usage } from '../../../engine/ledger/request.ts';
import { estimateTokens } from '../../../engine/text/figures.ts';
import { tags } from '../../../engine/text/tags.ts';
import { type ApiRequest, cacheMarks, restoreReply } from './request.ts';
import { signatureOf } from './rules.ts';

export interface Reply {
  text?: string;
  /** Comes first, signed, so that a later request that changes it or anything before it is refused. */
  thinking?: string;
  /** Sent as the text, for a request with a schema. */
  json?: unknown;
  /** Several are called in parallel. */
  tools?: { name: string; input: Record<string, unknown> }[];
  /** The size of the request as its usage reports it. Later turns and forks keep it until the history shrinks. */
  contextTokens?: number;
  /** Exact figures, where an input count left out is zero. Without it nearly all the context is a cache read. */
  usage?: Partial<Usage>;
  /** By default, the one that the request asks for. */
  cacheTtl?: '5m' | '1h';
  headers?: Record<string, string>;
  /** Streams the text a word at a time, this far apart. */
  paceMs?: number;
  stopReason?: string;
  /** Answers with this HTTP error, and `text` as its message. Claude Code retries 429 and 5xx for minutes, and a 400 at once. */
  status?: number;
  /** Streams half of the reply, and then reports that the API is overloaded. */
  breaksOff?: boolean;
  /** Never answers. */
  hang?: boolean;
}

/** A string is the reply's text. `undefined` asks for a plain reply that suits the request's kind. */
export type Script = (request: ApiRequest) => Reply | string | undefined | Promise<Reply | string | undefined>;

export type ReplyBlock =
  | { type: 'thinking'; thinking: string; signature: string }
  | { type: 'text'; text: string }
  | { type: 'tool_use'; id: string; name: string; input: Record<string, unknown> };

export type ReplyMessage = ReturnType<typeof replyMessage>;

export function plainReply({ kind, ordinal, system, lastUserText }: ApiRequest): Reply {
  if (kind === 'turn' || kind === 'subagent') return { text: `Scripted reply ${ordinal}.` };
  if (kind === 'restore') return { text: restoreReply };
  if (kind === 'refresh') return { text: 'ok' };
  if (kind === 'title') return { json: { title: 'Scripted conversation' } };
  if (kind === 'fork' || lastUserText.startsWith(tags.handoff)) {
    return { text: `HANDOFF: Scripted work\n\nScripted summary ${ordinal}.\nEND OF HANDOFF` };
  }
  return { json: system.includes(tags.guard) ? { guards: [] } : { actions: [] } };
}

export function replyMessage(request: ApiRequest, reply: Reply, usage: Partial<Usage>) {
  const { thinking } = reply;
  const text = reply.json === undefined ? reply.text : JSON.stringify(reply.json);
  const content: ReplyBlock[] = [
    ...(thinking
      ? [{ type: 'thinking' as const, thinking, signature: signatureOf(thinking, request.body.messages) }]
      : []),
    ...(text ? [{ type: 'text' as const, text }] : []),
    ...(reply.tools ?? []).map((tool) => ({ type: 'tool_use' as const, id: newId('toolu'), ...tool })),
  ];
  const wantedTokens = estimateTokens(`${thinking ?? ''}${text ?? ''}`) + 1;
  const outputTokens = Math.min(wantedTokens, request.body.max_tokens ?? wantedTokens);
  const stopReason = outputTokens < wantedTokens ? 'max_tokens' : reply.tools?.length ? 'tool_use' : 'end_turn';
  const writtenTokens = usage.cacheWriteTokens ?? 0;
  const isHourCache = reply.cacheTtl ? reply.cacheTtl === '1h' : cacheMarks(request.body).includes('1h');
  return {
    id: newId('msg'),
    type: 'message',
    role: 'assistant',
    model: request.body.model,
    content,
    stop_reason: reply.stopReason ?? stopReason,
    stop_sequence: null,
    usage: {
      input_tokens: usage.inputTokens ?? 0,
      output_tokens: usage.outputTokens ?? outputTokens,
      cache_read_input_tokens: usage.cacheReadTokens ?? 0,
      cache_creation_input_tokens: writtenTokens,
      cache_creation: {
        ephemeral_5m_input_tokens: isHourCache ? 0 : writtenTokens,
        ephemeral_1h_input_tokens: isHourCache ? writtenTokens : 0,
      },
    },
  };
}

function newId(prefix: string): string {
  return `${prefix}_${randomUUID().replaceAll('-', '')}`;
}
