import { createHash } from 'node:crypto';
import type { Usage } from '../../../engine/ledger/request.ts';
import { estimateTokens } from '../../../engine/text/figures.ts';
import { type ApiRequest, type Block, blocksOf, textOf } from './request.ts';

/** How a request's input divides into plain, read and written tokens. */
export type InputUsage = Omit<Usage, 'outputTokens'>;

/** Below `minTokens`, and small enough not to raise Claude Code's auto-compact point. */
const freshContextTokens = 12_000;
const imageTokens = 1500;
const lifetimeMs = { '5m': 5 * 60_000, '1h': 60 * 60_000 };

/** A conversation keeps the size that the script last gave it, until a clear or compaction changes how it opens. */
export function createScriptedMeter(): (request: ApiRequest, contextTokens?: number) => InputUsage {
  const sizes = new Map<string, number>();
  return (request, contextTokens) => {
    const { kind, headers, body } = request;
    if (kind === 'completion' || kind === 'title') {
      const inputTokens = contextTokens ?? estimateTokens(request.system + request.text);
      return { inputTokens, cacheReadTokens: 0, cacheWriteTokens: 0 };
    }
    const key = `${headers['x-claude-code-session-id']} ${textOf(body.messages[0]?.content)}`;
    if (contextTokens !== undefined && kind === 'turn') sizes.set(key, contextTokens);
    const tokens = contextTokens ?? (kind === 'subagent' ? undefined : sizes.get(key)) ?? freshContextTokens;
    const inputTokens = Math.min(10, tokens);
    const cacheWriteTokens = kind === 'turn' || kind === 'subagent' ? Math.min(200, tokens - inputTokens) : 0;
    return { inputTokens, cacheWriteTokens, cacheReadTokens: tokens - inputTokens - cacheWriteTokens };
  };
}

/** A prompt cache like the real one: the longest live prefix is read, and the rest is written up to the last mark. */
export function createPromptCache() {
  const expiries = new Map<string, number>();
  return {
    expire: () => expiries.clear(),
    use(request: ApiRequest): InputUsage {
      const prefixes = prefixesOf(request);
      const cacheable = prefixes.slice(0, prefixes.findLastIndex(({ ttl }) => ttl) + 1);
      const cacheReadTokens = cacheable.findLast(({ key }) => (expiries.get(key) ?? 0) > request.atMs)?.tokens ?? 0;
      for (const { key, ttl } of cacheable) {
        if (ttl) expiries.set(key, Math.max(expiries.get(key) ?? 0, request.atMs + lifetimeMs[ttl]));
      }
      const cachedTokens = cacheable.at(-1)?.tokens ?? 0;
      const inputTokens = (prefixes.at(-1)?.tokens ?? 0) - cachedTokens;
      return { inputTokens, cacheReadTokens, cacheWriteTokens: cachedTokens - cacheReadTokens };
    },
  };
}

/** The request's real size, at about four characters a token. */
export function measure(request: ApiRequest): number {
  return prefixesOf(request).at(-1)?.tokens ?? 0;
}

function prefixesOf({ body }: ApiRequest) {
  const tools = (body.tools ?? []).filter((tool) => !tool.defer_loading);
  const blocks: Block[] = [
    ...tools.map(({ cache_control, ...tool }) => ({ type: 'text', text: JSON.stringify(tool), cache_control })),
    // Claude Code's first system block is a header for the API, and differs between requests.
    ...blocksOf(body.system).filter(({ text }) => !text?.startsWith('x-anthropic-billing-header')),
    ...body.messages.flatMap(({ content }) => blocksOf(content)),
  ];
  const hash = createHash('sha256').update(body.model);
  let tokens = 0;
  return blocks.map((block) => {
    const text = block.thinking ?? textOf([block]);
    tokens += block.type === 'image' ? imageTokens : estimateTokens(text);
    const key = hash.update(text).copy().digest('base64');
    return { key, tokens, ttl: block.cache_control && (block.cache_control.ttl ?? '5m') };
  });
}
