import Anthropic from '@anthropic-ai/sdk';
import type { Completion } from '../../engine/conversation/requests.ts';
import type { ModelResult } from '../../engine/ledger/request.ts';
import { liveMessages } from '../../engine/memory/messages/live.ts';
import { inUserLanguage } from '../storage/language.ts';

export interface ApiCall {
  apiKey: string;
  baseUrl: string;
  request: Completion;
}

/** The SDK retries what is worth retrying. A failure's `detail` is ready for the user. */
export async function sendWithSdk({ apiKey, baseUrl, request }: ApiCall, signal: AbortSignal): Promise<ModelResult> {
  const client = new Anthropic({
    apiKey,
    baseURL: baseUrl,
    defaultHeaders: withoutInheritedHeaders(apiKey),
    // A redirect would take the key to a host that the user never named.
    fetchOptions: { redirect: 'error' },
    logLevel: 'off',
    openTelemetry: false,
  });
  try {
    return await ask(client, request, signal);
  } catch (error) {
    return failureOf(error, request.model, baseUrl);
  }
}

/** Not every model takes an effort or a schema. One that the API turns down by name is left out, and we ask again. */
async function ask(client: Anthropic, request: Completion, signal: AbortSignal): Promise<ModelResult> {
  const { model, system, prompt, maxTokens, effort, schema } = request;
  const format = schema && { type: 'json_schema' as const, schema };
  try {
    // The SDK refuses to wait for a long reply unless it is streamed.
    const events = await client.messages.create(
      {
        model,
        system,
        max_tokens: maxTokens,
        messages: [{ role: 'user', content: prompt }],
        ...((effort || format) && { output_config: { effort, format } }),
        stream: true,
      },
      { signal },
    );
    return await collect(events);
  } catch (error) {
    const refusal = error instanceof Anthropic.BadRequestError ? error.message : '';
    const namesSchema = /format|schema|structured/i.test(refusal);
    if (effort && (/effort/i.test(refusal) || (/output_config/.test(refusal) && !namesSchema)))
      return ask(client, { ...request, effort: undefined }, signal);
    if (schema && (namesSchema || /output_config/.test(refusal)))
      return ask(client, { ...request, schema: undefined }, signal);
    throw error;
  }
}

/** The SDK adds `ANTHROPIC_CUSTOM_HEADERS`, which hold Claude Code's credentials for its own gateway. */
function withoutInheritedHeaders(apiKey: string): Record<string, string | null> {
  const lines = (process.env.ANTHROPIC_CUSTOM_HEADERS ?? '').split('\n').filter((line) => line.includes(':'));
  const names = lines.map((line) => line.slice(0, line.indexOf(':')).trim());
  const ownValue = (name: string) => (name.toLowerCase() === 'authorization' ? `Bearer ${apiKey}` : null);
  return Object.fromEntries(names.map((name) => [name, ownValue(name)]));
}

async function collect(events: AsyncIterable<Anthropic.RawMessageStreamEvent>): Promise<ModelResult> {
  const usage = { inputTokens: 0, outputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0 };
  let text = '';
  let model: string | undefined;
  let isComplete = false;
  for await (const event of events) {
    if (event.type === 'message_start') model = event.message.model;
    if (event.type === 'content_block_delta' && event.delta.type === 'text_delta') text += event.delta.text;
    if (event.type === 'message_stop') isComplete = true;
    if (event.type !== 'message_start' && event.type !== 'message_delta') continue;
    const counts = event.type === 'message_start' ? event.message.usage : event.usage;
    usage.inputTokens = counts.input_tokens ?? usage.inputTokens;
    usage.outputTokens = counts.output_tokens;
    usage.cacheReadTokens = counts.cache_read_input_tokens ?? usage.cacheReadTokens;
    usage.cacheWriteTokens = counts.cache_creation_input_tokens ?? usage.cacheWriteTokens;
  }
  if (!isComplete) return { isAnswered: false, reason: 'api-error', usage };
  return text.trim() ? { isAnswered: true, text, usage, model } : { isAnswered: false, reason: 'empty', usage };
}

function failureOf(error: unknown, model: string, baseUrl: string): ModelResult {
  if (error instanceof Anthropic.APIUserAbortError) return { isAnswered: false, reason: 'cancelled' };
  if (error instanceof Anthropic.APIConnectionTimeoutError) return { isAnswered: false, reason: 'timeout' };
  const wording =
    (error instanceof Anthropic.APIConnectionError && liveMessages.apiUnreachable(new URL(baseUrl).host)) ||
    (error instanceof Anthropic.AuthenticationError && liveMessages.apiKeyRefused) ||
    (error instanceof Anthropic.NotFoundError && liveMessages.apiNoModel(model)) ||
    (error instanceof Anthropic.RateLimitError && liveMessages.apiRateLimited);
  const status = error instanceof Anthropic.APIError ? error.status : undefined;
  return { isAnswered: false, reason: 'api-error', status, detail: wording ? inUserLanguage(wording) : undefined };
}
