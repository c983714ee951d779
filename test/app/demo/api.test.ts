import { expect, test } from 'vitest';
import { useScriptedApi } from '../../support/index.ts';

const text = (words, ttl?) => ({ type: 'text', text: words, cache_control: ttl && { type: 'ephemeral', ttl } });
const call = (id) => ({ type: 'tool_use', id, name: 'Bash', input: {} });
const result = (id) => ({ type: 'tool_result', tool_use_id: id, content: 'ok' });
const user = (...content) => ({ role: 'user', content });
const assistant = (...content) => ({ role: 'assistant', content });
const hello = user(text('hello'));

async function post(api, messages, model = 'claude-opus-5-6') {
  const response = await fetch(`${api.url}/v1/messages`, { method: 'POST', body: JSON.stringify({ model, messages }) });
  return { status: response.status, ...(await response.json()) };
}

test.each([
  ['a call with no result', [hello, assistant(call('a')), hello], 'without `tool_result`'],
  ['one of two results missing', [hello, assistant(call('a'), call('b')), user(result('a'))], 'after: b'],
  ['text before a result', [hello, assistant(call('a')), user(text('x'), result('a'))], 'without `tool_result`'],
  [
    'a result a message late',
    [hello, assistant(call('a'), call('b')), user(result('a')), assistant(text('x')), user(result('b'))],
    'after: b',
  ],
  ['a result with no call', [user(result('a'))], 'unexpected `tool_use_id`'],
  ['a result given twice', [hello, assistant(call('a')), user(result('a'), result('a'))], 'unexpected `tool_use_id`'],
  [
    'a call made twice',
    [hello, assistant(call('a')), user(result('a')), assistant(call('a')), user(result('a'))],
    'unique',
  ],
  ['a call by the user', [user(call('a'))], 'only be in `assistant`'],
  ['a result by the model', [hello, assistant(call('a'), result('a')), hello], 'only be in `user`'],
  ['blank text', [user(text(' \n'))], 'non-whitespace'],
  ['an empty message', [hello, assistant(), hello], 'non-empty'],
  ['five cache marks', [user(...Array(5).fill(text('x', '5m')))], 'Found 5'],
  ['an hour after five minutes', [user(text('x', '5m'), text('y', '1h'))], 'must not come after'],
  ['the model having the last word', [hello, assistant(text('x'))], 'must end with a user'],
])('%s is refused, and counts as an error', async (_, messages, cause) => {
  const api = await useScriptedApi();
  expect(await post(api, messages)).toMatchObject({ status: 400, error: { message: expect.stringContaining(cause) } });
  expect(api.errors.splice(0)).toHaveLength(1);
});

test('neighbouring messages of one role count as one', async () => {
  const api = await useScriptedApi();
  const messages = [hello, assistant(call('a')), assistant(call('b')), user(result('b')), user(result('a'), text('x'))];
  expect(await post(api, messages)).toMatchObject({ status: 200 });
});

test('a thinking block is refused once it, or anything before it, has changed', async () => {
  const api = await useScriptedApi(() => ({ thinking: 'Hm.', text: 'Yes.' }));
  api.expectedRefusal = /signature/;
  const [thinking, said] = (await post(api, [hello])).content;
  expect((await post(api, [hello, assistant(thinking, said), hello])).status).toBe(200);
  expect((await post(api, [hello, assistant({ ...thinking, thinking: 'Ha.' }, said), hello])).status).toBe(400);
  expect((await post(api, [user(text('a summary')), assistant(thinking, said), hello])).status).toBe(400);
});

test("a prompt past the model's window is refused, whether its size is scripted or measured", async () => {
  const api = await useScriptedApi(() => ({ contextTokens: 250_000 }));
  api.expectedRefusal = /too long/;
  expect((await post(api, [hello])).status).toBe(200);
  expect((await post(api, [hello], 'claude-sonnet-4-5')).error.message).toContain('250000 tokens > 200000');
  Object.assign(api, { script: () => undefined, isMeasured: true });
  expect((await post(api, [user(text('word'.repeat(200_001)))], 'claude-sonnet-4-5')).status).toBe(400);
});
