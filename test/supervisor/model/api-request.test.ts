import { expect, onTestFinished, test, vi } from 'vitest';
import { startScriptedApi } from '../../../src/app/demo/api/server.ts';
import { abortApiCall, callApi } from '../../../src/supervisor/model/api-calls.ts';
import { until } from '../../support/wait.ts';

const request = { model: 'claude-sonnet-5-5', prompt: 'Read this', maxTokens: 16_000 };

async function call(script, fields = {}) {
  const api = await startScriptedApi(script);
  onTestFinished(() => api.close());
  return { api, result: callApi('call', { apiKey: 'ours', baseUrl: api.url, request: { ...request, ...fields } }) };
}

test("an overloaded API is retried, with our key and none of Claude Code's", async () => {
  vi.stubEnv('ANTHROPIC_API_KEY', 'theirs');
  vi.stubEnv('ANTHROPIC_AUTH_TOKEN', 'theirs');
  vi.stubEnv('ANTHROPIC_CUSTOM_HEADERS', 'Authorization: Bearer theirs\nX-Api-Key: theirs');
  onTestFinished(() => void vi.unstubAllEnvs());
  const usage = { inputTokens: 70, outputTokens: 5 };
  const { api, result } = await call(({ ordinal }) => (ordinal === 1 ? { status: 529 } : { text: 'Done', usage }));
  expect(await result).toMatchObject({ isAnswered: true, text: 'Done', usage });
  const { headers } = api.of('completion')[1];
  expect(headers.authorization).toBe('Bearer ours');
  expect(JSON.stringify(headers)).not.toContain('theirs');
});

test.each([
  [401, 'CTX_CLAUDE_API_KEY'],
  [404, 'notes.model'],
])('a %i names what to change, and is not retried', async (status, fix) => {
  const { api, result } = await call(() => ({ status }));
  expect(await result).toMatchObject({ reason: 'api-error', status, detail: expect.stringContaining(fix) });
  expect(api.of('completion')).toHaveLength(1);
});

test('a hanging request can be abandoned', async () => {
  const { api, result } = await call(() => ({ hang: true }));
  await until(() => api.of('completion').length > 0);
  abortApiCall('call');
  expect(await result).toMatchObject({ reason: 'cancelled' });
});

test.each([
  ['This model does not support the effort parameter.', 'effort', { format: { type: 'json_schema', schema: {} } }],
  ["'claude-old' does not support output format.", 'format', { effort: 'low' }],
  ['output_config: Extra inputs are not permitted', '{', undefined],
])('after the refusal "%s" the request is sent again without that', async (text, refused, kept) => {
  const script = ({ body }) =>
    JSON.stringify(body.output_config ?? '').includes(refused) ? { status: 400, text } : 'Done';
  const { api, result } = await call(script, { effort: 'low', schema: {} });
  expect(await result).toMatchObject({ isAnswered: true, text: 'Done' });
  expect(api.of('completion').at(-1).body.output_config).toEqual(kept);
});
