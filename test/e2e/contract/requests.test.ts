import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useScratch } from '../../support/index.ts';
import { cachedPrefix } from '../../support/prefix.ts';
import { bash, launchBridge, never, opensWith } from './bridge.ts';

test('a fork extends the prefix unchanged, moves the expiry, runs no tool and leaves no trace', async () => {
  const claude = await launchBridge({ claudeSettings: { promptCacheTtl: '1h', permissions: { allow: ['Bash'] } } });
  expect(await claude.bridge.fork('too early', never)).toMatchObject({ reason: 'nothing-to-fork' });
  await claude.turn('one');
  const turn = await claude.turn('two');
  const expiry = () => claude.reports('measured').at(-1).cache;
  const before = expiry();

  const usage = { inputTokens: 1, outputTokens: 2, cacheReadTokens: 12_000, cacheWriteTokens: 4 };
  claude.api.script = () => ({ text: 'Forked.', usage });
  expect(await claude.bridge.fork('side question', never)).toMatchObject({ isAnswered: true, text: 'Forked.', usage });
  const [fork] = claude.api.of('fork');
  expect(cachedPrefix(fork, turn)).toEqual(cachedPrefix(turn, turn));
  expect(fork.text).toContain('Scripted reply 2.');
  expect(expiry().ttl).toBe('1h');
  expect(expiry().expiresAtMs).toBeGreaterThan(before.expiresAtMs);
  // The pane counts on this after a miss.
  expect(JSON.stringify(fork.body)).not.toContain('"ttl":"1h"');

  claude.forget();
  claude.api.script = ({ kind, toolResults }) =>
    kind === 'fork' && toolResults.length === 0 ? bash('touch made') : undefined;
  await claude.bridge.fork('use a tool', never);
  expect(claude.scratch.git('status', '--porcelain')).toBe('');
  expect(claude.reports().filter(({ type }) => type !== 'measured')).toEqual([]);
  claude.api.script = () => ({ text: 'Back.', usage: { inputTokens: 5, cacheReadTokens: 11_500 } });
  expect((await claude.turn('three')).text).not.toMatch(/side question|Forked|use a tool/);
  await claude.report('step', { text: 'Back.', cacheReadTokens: 11_500 });
});

test('a fork reports an error and an empty reply, and an abort hangs up', async () => {
  const claude = await launchBridge();
  await claude.turn('one');
  const replies = { error: { status: 400 }, empty: { text: '' }, hang: { hang: true } };
  claude.api.script = ({ text }) => replies[text.match(/case (\w+)/)?.[1]];
  expect(await claude.bridge.fork('case error', never)).toMatchObject({ reason: 'api-error', status: 400 });
  expect(await claude.bridge.fork('case empty', never)).toMatchObject({ reason: 'empty' });

  const controller = new AbortController();
  const rejection = expect(claude.bridge.fork('case hang', controller.signal)).rejects.toThrow();
  const hanging = await claude.waitForRequest('fork', ({ lastUserText }) => lastUserText === 'case hang');
  controller.abort();
  await rejection;
  await claude.waitFor(() => hanging.state === 'aborted');
});

test('a completion carries its model, schema and effort, and none of the conversation', async () => {
  const claude = await launchBridge({
    script: ({ kind }) => (kind === 'completion' ? { json: { ok: true } } : undefined),
  });
  await claude.turn('private words');
  const schema = {
    type: 'object',
    properties: { ok: { type: 'boolean' } },
    required: ['ok'],
    additionalProperties: false,
  };
  const asked = {
    model: 'claude-sonnet-5-5',
    prompt: 'question',
    system: 'our brief',
    maxTokens: 4000,
    effort: 'low',
    schema,
  };
  expect(await claude.bridge.complete(asked, never)).toMatchObject({ isAnswered: true, text: '{"ok":true}' });
  const [{ body, text, system }] = claude.api.of('completion');
  expect(body).toMatchObject({ model: 'claude-sonnet-5-5', output_config: { effort: 'low', format: { schema } } });
  expect(body.max_tokens).toBeGreaterThanOrEqual(4000);
  expect(system).toContain('our brief');
  expect(text).toBe('question');
});

test('the draft can be read and erased, and does not show shell mode', async () => {
  const claude = await launchBridge();
  await claude.write('mine and ours');
  expect(await claude.bridge.readDraft()).toBe('mine and ours');
  await claude.bridge.eraseDraft(' and ours');
  await claude.waitFor(() => claude.draft() === 'mine');
  await claude.bridge.eraseDraft('mine');
  await claude.waitFor(() => !claude.draft().includes('mine'));

  claude.type('!');
  await claude.waitFor(/^!/m);
  expect(await claude.bridge.readDraft()).toBe('');
  await claude.write('echo hidden');
  expect(await claude.bridge.readDraft()).not.toContain('!');
});

test('attached text and a submitted prompt leave the draft alone, and what we show never reaches the model', async () => {
  const claude = await launchBridge({ scratch: useScratch({ 'secret.txt': 'file content' }) });
  await claude.write('my draft');
  await claude.bridge.showLine('for your eyes');
  await claude.bridge.showQuote('Quoted', 'row one\n\n**row two**');
  await claude.waitFor(/for your eyes[\s\S]*row one\s*\n\s*row two/);
  await claude.bridge.attach('hidden, see @secret.txt');
  await claude.bridge.submit('from the bridge');
  const { text } = await claude.waitForRequest('turn');
  expect(text).toMatch(/hidden, see @secret\.txt[\s\S]*from the bridge/);
  expect(text).not.toMatch(/for your eyes|row one|my draft|file content/);
  await claude.report('turn-ended');
  expect(await claude.bridge.readDraft()).toBe('my draft');
});

test('the transcript has ids and tool results, the directory follows cd, and /handoff is ours', async () => {
  const claude = await launchBridge({
    scratch: useScratch({ 'inner/file': '' }),
    claudeSettings: { permissions: { allow: ['Bash'] } },
    script: opensWith({ move: bash('cd inner && echo moved') }),
  });
  await claude.turn('move');
  expect(await claude.bridge.readDirectory()).toBe(join(claude.scratch.project, 'inner'));
  expect(await claude.bridge.readTranscript(4)).toMatchObject([
    { id: expect.any(String), role: 'user', text: 'move', isToolResult: false },
    { role: 'assistant', tools: [{ tool: 'Bash', text: 'moved', isError: false, isAnswered: true }] },
    { role: 'user', isToolResult: true },
    { id: expect.any(String), role: 'assistant', text: 'Scripted reply 2.' },
  ]);

  claude.answers.command = ({ args }) => ({ reply: [`asked for ${args}`] });
  await claude.send('/handoff guard on 2');
  await claude.waitFor('asked for guard on 2');
  expect(claude.api.of('turn')).toHaveLength(2);
  expect((await claude.turn('next')).text).not.toContain('asked for guard on 2');
});
