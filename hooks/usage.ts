import type { EngineInterface, ModelUsage } from 'claude-code';
import { trimInput } from './link/trim.ts';
import type { ResultOf } from './protocol.ts';

const subjectCharacters = 400;

export function usageOf(usage: ModelUsage) {
  return {
    inputTokens: usage.input_tokens,
    outputTokens: usage.output_tokens,
    cacheReadTokens: usage.cache_read_input_tokens,
    cacheWriteTokens: usage.cache_creation_input_tokens,
  };
}

/** Reads the next request's own messages, because the transcript's rows reach back past a compaction. */
export async function largestResults($: EngineInterface, count: number): Promise<ResultOf<'readLargestResults'>> {
  const messages = await $.session.messages({ as: 'api' });
  if ('deny' in messages) throw new Error(String(messages.deny));
  const blocks = messages.flatMap(({ content }) => content);
  const calls = new Map(blocks.filter(({ type }) => type === 'tool_use').map((call) => [call.id, call]));
  return blocks
    .filter(({ type }) => type === 'tool_result')
    .map((result) => ({ call: calls.get(result.tool_use_id), characters: textLength(result.content) }))
    .filter(({ characters }) => characters > 0)
    .sort((first, second) => second.characters - first.characters)
    .slice(0, count)
    .map(({ call, characters }) => ({
      tool: String(call?.name),
      input: trimInput(call?.input ?? {}, subjectCharacters),
      characters,
    }));
}

function textLength(content: unknown): number {
  if (typeof content === 'string') return content.length;
  return Array.isArray(content) ? content.reduce((sum, block) => sum + textLength(block.text), 0) : 0;
}
