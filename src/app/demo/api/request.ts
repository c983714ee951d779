import type { Usage } from '../../../engine/ledger/request.ts';

export interface Block {
  type: string;
  text?: string;
  thinking?: string;
  signature?: string;
  content?: string | Block[];
  id?: string;
  name?: string;
  input?: unknown;
  tool_use_id?: string;
  is_error?: boolean;
  source?: { media_type?: string; data?: string };
  cache_control?: { ttl?: '5m' | '1h' };
}

export interface Message {
  role: string;
  content: string | Block[];
}

export interface RequestBody {
  model: string;
  messages: Message[];
  system?: string | Block[];
  tools?: { name: string; defer_loading?: boolean; cache_control?: Block['cache_control'] }[];
  max_tokens?: number;
  stream?: boolean;
  [parameter: string]: unknown;
}

/**
 * Claude Code's own compaction request is a `fork`. A `title` is Claude Code naming the conversation.
 * A `refresh` carries the conversation and allows one token.
 */
export type RequestKind = 'turn' | 'fork' | 'refresh' | 'restore' | 'subagent' | 'completion' | 'title';

/** What the bridge asks for in the small compaction that makes Claude Code restore skills, plan mode and the rest. */
export const restoreReply = '<summary>done</summary>';

export interface ToolResult {
  callId: string;
  text: string;
  isError: boolean;
}

export interface ApiRequest {
  kind: RequestKind;
  /** Counts from 1 among the requests of its kind. */
  ordinal: number;
  atMs: number;
  body: RequestBody;
  headers: Record<string, string | string[] | undefined>;
  system: string;
  /** Every message, tool calls and results included. The system prompt is not. */
  text: string;
  /** All that follows the model's last reply: the prompt, injected context and tool results. */
  newText: string;
  /** The newest prompt, without the reminders that Claude Code wraps round it. It stays the same through a turn. */
  lastUserText: string;
  /** The results that this request brings. Empty on a turn's first request. */
  toolResults: ToolResult[];
  images: { mediaType: string; base64: string }[];
  /** `aborted` when the client hung up first. */
  state: 'open' | 'answered' | 'aborted';
  /** Whether the reply calls a tool, so that the turn goes on. */
  isToolCalled: boolean;
  /** Whether it met a full window of the plan. */
  isOverPlan?: boolean;
  /** Why it was refused as malformed or too long, if it was. */
  refusal?: string;
  /** What the reply reported. */
  usage?: Partial<Usage>;
}

export function readRequest(body: RequestBody, headers: ApiRequest['headers'], earlier: ApiRequest[]): ApiRequest {
  const kind = classify(body, headers);
  const blocks = body.messages.flatMap((message) => blocksOf(message.content));
  const newBlocks = body.messages
    .slice(body.messages.findLastIndex((message) => message.role === 'assistant') + 1)
    .flatMap((message) => blocksOf(message.content));
  return {
    kind,
    ordinal: earlier.filter((request) => request.kind === kind).length + 1,
    atMs: Date.now(),
    body,
    headers,
    system: textOf(body.system),
    text: textOf(blocks),
    newText: textOf(newBlocks),
    lastUserText: lastPrompt(body.messages),
    toolResults: newBlocks
      .filter((block) => block.type === 'tool_result')
      .map((block) => ({ callId: block.tool_use_id ?? '', text: textOf(block.content), isError: !!block.is_error })),
    images: blocks
      .flatMap((block) => [block, ...blocksOf(block.content)])
      .filter((block) => block.type === 'image')
      .map(({ source }) => ({ mediaType: source?.media_type ?? '', base64: source?.data ?? '' })),
    state: 'open',
    isToolCalled: false,
  };
}

/** The lifetime that each cache mark asks for, in the order in which the API reads them. */
export function cacheMarks({ tools = [], system, messages }: RequestBody): ('5m' | '1h')[] {
  const blocks = [system, ...messages.map((message) => message.content)].flatMap(blocksOf);
  return [...tools, ...blocks].flatMap(({ cache_control }) => (cache_control ? [cache_control.ttl ?? '5m'] : []));
}

function classify(body: RequestBody, headers: ApiRequest['headers']): RequestKind {
  if (!body.tools?.length) {
    return JSON.stringify(body.output_config ?? {}).includes('"required":["title"]') ? 'title' : 'completion';
  }
  if (body.max_tokens === 1) return 'refresh';
  const last = blocksOf(body.messages.at(-1)?.content);
  if (!last.some((block) => block.cache_control))
    return lastPrompt(body.messages).includes(restoreReply) ? 'restore' : 'fork';
  return headers['x-claude-code-agent-id'] ? 'subagent' : 'turn';
}

function lastPrompt(messages: Message[]): string {
  const prompts = messages
    .filter((message) => message.role === 'user')
    .flatMap((message) => blocksOf(message.content))
    .map((block) => (block.text ?? '').replace(/<system-reminder>[\s\S]*?<\/system-reminder>/g, '').trim());
  return prompts.findLast(Boolean) ?? '';
}

export function blocksOf(content: string | Block[] | undefined): Block[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);
}

export function textOf(content: string | Block[] | undefined): string {
  return blocksOf(content)
    .map((block) =>
      block.type === 'tool_use'
        ? `${block.name} ${JSON.stringify(block.input)}`
        : (block.text ?? textOf(block.content)),
    )
    .join('\n');
}
