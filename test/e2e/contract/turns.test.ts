import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { claudePath, held, useScratch } from '../../support/index.ts';
import { bash, launchBridge, layOutPlugin, opensWith } from './bridge.ts';

test('Claude Code finds the bridge valid', () => {
  const scratch = useScratch();
  const env = scratch.environment('http://127.0.0.1:9');
  const { status, stdout, stderr } = spawnSync(claudePath, ['plugin', 'validate', layOutPlugin(scratch)], {
    env,
    cwd: scratch.project,
    encoding: 'utf8',
  });
  expect(status, stdout + stderr).toBe(0);
});

test('a turn is reported in order, with its size, the cache and the auto-compact point', async () => {
  const usage = { inputTokens: 10, cacheReadTokens: 199_000, cacheWriteTokens: 990, outputTokens: 5 };
  const claude = await launchBridge({
    claudeSettings: { language: 'Spanish', promptCacheTtl: '1h' },
    script: opensWith({ grow: { text: 'Grown.', usage } }),
  });
  const hello = await claude.report('hello', { cwd: claude.scratch.project, language: 'Spanish' });
  expect(hello.version).toMatch(/^\d+\.\d+\.\d+/);
  const started = await claude.report('session-started', { source: 'startup', sessionId: hello.sessionId });

  expect((await claude.report('measured')).autoCompactTokens).toBeUndefined();
  await claude.turn('hello');
  const request = await claude.turn('grow');
  const order = ['prompt', 'turn-started', 'step', 'stopping', 'turn-ended'];
  const types = claude.reports().map(({ type }) => type);
  expect(types.filter((type) => order.includes(type))).toEqual(order);
  await claude.report('prompt-entered', { text: 'grow', origin: 'human', attachments: 0, isQueued: false });
  await claude.report('step', { text: 'Grown.', contextTokens: 200_000 });
  await claude.report('stopping', { lastReply: 'Grown.', isContinued: false, background: [] });
  await claude.report('turn-ended', { reason: 'answer', answer: 'Grown.' });

  const measured = claude
    .reports()
    .slice(0, types.indexOf('turn-ended'))
    .findLast(({ type }) => type === 'measured');
  expect(measured).toMatchObject({ contextTokens: 200_000, model: expect.any(String), cache: { ttl: '1h' } });
  expect(measured.autoCompactTokens).toBeGreaterThan(200_000);
  expect(measured.autoCompactTokens).toBeLessThan(measured.windowTokens);
  expect(measured.cache.rewriteTokens).toBeCloseTo(200_000, -3);
  expect((measured.cache.expiresAtMs - request.atMs) / 60_000).toBeCloseTo(60, 0);
  await claude.waitFor(() => existsSync(started.transcriptPath));
});

test('within a turn each response is reported before its results, with its size, its calls and the new expiry', async () => {
  const replies = [
    {
      text: 'Two calls.',
      tools: [...bash('echo 1').tools, ...bash('echo 2').tools],
      contextTokens: 20_000,
      paceMs: 50,
    },
    { ...bash('touch asked'), contextTokens: 30_000, paceMs: 50 },
  ];
  const claude = await launchBridge({ script: ({ kind }) => (kind === 'turn' ? replies.shift() : undefined) });
  await claude.send('work');
  await claude.report('step', { contextTokens: 30_000, toolCalls: 1 });
  await claude.report('step', { contextTokens: 20_000, toolCalls: 2 });
  expect(claude.reports().find(({ type }) => type === 'step' || type === 'tool-result')).toMatchObject({
    text: 'Two calls.',
    contextTokens: 20_000,
  });
  const { autoCompactTokens, windowTokens } = claude.reports('measured').at(-1);
  expect(autoCompactTokens).toBeLessThan(windowTokens / 2);
  await claude.waitFor('Do you want to proceed?');
  await claude.report('measured', { cache: expect.objectContaining({ rewriteTokens: 30_000 }) });
});

test('our text reaches the model at the opening, a prompt, a tool result and a stop', async () => {
  const scratch = useScratch({ 'CLAUDE.md': 'Use tabs.' });
  const answers = {
    opening: { context: ['at the opening'], receipts: ['opened'] },
    prompt: { context: ['with the prompt'] },
    titling: { title: 'Our title' },
    'tool-result': { context: ['after the tool'] },
    stopping: ({ isContinued }) => (isContinued ? {} : { context: ['before the stop'] }),
  };
  const claude = await launchBridge({ scratch, answers, script: opensWith({ look: bash('echo seen') }) });
  await claude.say('look');
  await claude.report('turn-ended');

  const [first, second, third] = claude.api.of('turn');
  expect(first.text).toContain('at the opening');
  expect(first.newText).toContain('with the prompt');
  expect(second.newText).toContain('after the tool');
  expect(third.newText).toContain('before the stop');
  expect(claude.reports('turn-ended')).toHaveLength(1);
  await claude.report('applied', { receipt: 'opened' });
  await claude.report('opening', {
    instructionFiles: [{ path: join(scratch.project, 'CLAUDE.md'), content: 'Use tabs.' }],
  });
  await claude.report('tool-result', { tool: 'Bash', text: 'seen', isError: false, isReadOnly: true });
  await claude.waitFor('Our title');
  expect(claude.history()).not.toMatch(/at the opening|with the prompt|after the tool|before the stop/);
});

test('a vetoed prompt stays in the box, and a vetoed tool call never runs', async () => {
  const claude = await launchBridge({
    claudeSettings: { permissions: { allow: ['Bash'] } },
    script: opensWith({ 'make it': bash('touch made') }),
  });
  claude.answers.prompt = { veto: 'Not yet.' };
  await claude.send('make');
  await claude.waitFor('Not yet.');
  await claude.waitFor(async () => (await claude.bridge.readDraft()) === 'make');
  expect([...claude.api.of('turn'), ...claude.reports('prompt-entered')]).toEqual([]);

  claude.answers.prompt = {};
  claude.answers['tool-call'] = { veto: 'Forbidden.' };
  await claude.turn(' it');
  await claude.report('tool-call', { tool: 'Bash', input: { command: 'touch made' } });
  expect(claude.api.of('turn')[1].toolResults).toMatchObject([
    { text: expect.stringContaining('Forbidden.'), isError: true },
  ]);
  expect(existsSync(join(claude.scratch.project, 'made'))).toBe(false);
});

test('a dialog is "waiting", a message sent mid-turn is queued, and Esc or an error ends a turn without a stop', async () => {
  const slow = held();
  const opening = opensWith({ ask: bash('touch asked'), slow: slow.promise, hang: { hang: true } });
  const claude = await launchBridge({
    script: (request) => (request.lastUserText === 'hang and fail' ? { status: 400 } : opening(request)),
  });
  await claude.send('ask');
  await claude.report('status', { status: 'waiting' });
  await claude.waitFor('Do you want to proceed?');
  claude.press('escape');
  await claude.report('turn-ended');
  expect(claude.reports('stopping')).toEqual([]);
  await claude.waitForPrompt();

  claude.forget();
  await claude.send('slow');
  await claude.waitForRequest('turn', ({ lastUserText }) => lastUserText === 'slow');
  await claude.send('meanwhile');
  await claude.report('prompt', { text: 'meanwhile', isQueued: true });
  slow.release();
  await claude.waitFor(() => claude.reports('turn-ended').length === 2);
  await claude.waitForPrompt();

  claude.forget();
  await claude.send('hang');
  await claude.waitForRequest('turn', ({ lastUserText }) => lastUserText === 'hang');
  claude.press('escape');
  await claude.report('turn-ended', { reason: 'aborted' });
  expect(claude.reports('stopping')).toEqual([]);
  await claude.waitFor(() => claude.draft() === 'hang');

  await claude.turn(' and fail');
  await claude.report('turn-ended', { reason: 'error' });
  expect(claude.reports('step')).toEqual([]);
  expect(claude.reports('stopping')).toEqual([]);
});

test("background work is listed at the stop and ends in a notification, and a subagent's size is not the conversation's", async () => {
  const opening = opensWith({
    start: bash('until [ -e go ]; do sleep 0.1; done', { run_in_background: true }),
    delegate: { tools: [{ name: 'Agent', input: { description: 'Look', prompt: 'look' } }] },
  });
  const claude = await launchBridge({
    claudeSettings: { permissions: { allow: ['Bash'] } },
    script: (request) => (request.kind === 'subagent' ? { contextTokens: 160_000 } : opening(request)),
  });
  await claude.turn('start');
  expect(claude.reports('stopping')[0].background).toMatchObject([
    { description: expect.stringContaining('until'), isRecurring: false },
  ]);
  claude.forget();
  claude.scratch.write('go', '');
  await claude.report('prompt-entered', { origin: 'notification' });
  await claude.report('stopping', { background: [] });
  await claude.waitForPrompt();

  await claude.turn('delegate');
  await claude.report('turn-ended', { agentId: expect.any(String) });
  const sizes = [...claude.reports('step'), ...claude.reports('measured')].map(({ contextTokens }) => contextTokens);
  expect(new Set(sizes)).toEqual(new Set([12_000]));
});

test('plan mode is reported with the plan file that the model is told of', async () => {
  const claude = await launchBridge({ args: ['--permission-mode', 'plan'] });
  const { text } = await claude.turn('plan it');
  const { planFile } = await claude.report('planning');
  expect(planFile).toMatch(/\.md$/);
  expect(text).toContain(planFile);
  await claude.report('stopping', { permissionMode: 'plan' });
});
