import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { newConversation } from '../../../src/engine/conversation/state.ts';
import { textFor } from '../../../src/engine/messages/table.ts';
import { defaultSettings } from '../../../src/engine/settings/types.ts';
import { dayMs, localDate } from '../../../src/engine/text/moments.ts';
import { dayFile } from '../../../src/supervisor/ledger/store.ts';
import { createModel } from '../../../src/supervisor/model/model.ts';
import { withLock } from '../../../src/supervisor/storage/lock.ts';
import { held, until, useScratch } from '../../support/index.ts';
import { workspaceOf } from '../../support/workspace.ts';

const usage = { inputTokens: 5, outputTokens: 2, cacheReadTokens: 90_000, cacheWriteTokens: 0 };
const answer = { isAnswered: true, text: 'a private reply', usage, model: 'opus' };
const automatic = { purpose: 'refresh', isUserAsked: false, timeoutMs: 60_000 };

function setUp({
  scratch = useScratch(),
  cap = 100,
  send = async (_signal) => answer,
  cwd = scratch.project,
  planLimits = [],
} = {}) {
  const workspace = workspaceOf(scratch, cwd);
  const events = [];
  const signals = [];
  const request = (_request, signal) => {
    signals.push(signal);
    return send(signal);
  };
  const model = createModel({
    workspace,
    bridge: { fork: request, complete: request, refresh: request },
    settings: () => ({ ...defaultSettings, 'spend.dailyRequests': cap }),
    conversation: () => ({ ...newConversation, id: 'one', planLimits, contextTokens: 90_000, cache: { ttl: '1h' } }),
    dispatch: (event) => events.push(event),
    text: () => textFor('en'),
    signal: new AbortController().signal,
  });
  const notices = () => events.filter(({ type }) => type === 'noticed').map(({ text }) => text);
  return { model, scratch, signals, notices, file: dayFile(workspace, localDate(Date.now())) };
}

test('a request is recorded with its purpose, tokens and outcome, and without its words', async () => {
  const { model, file } = setUp();
  expect(await model.fork('a private prompt', automatic)).toEqual(answer);
  await model.complete(
    { model: 'sonnet', prompt: 'a private prompt', maxTokens: 9 },
    { ...automatic, purpose: 'notes' },
  );
  await until(async () => (await file.read()).requests[1]?.usage);
  expect((await file.read()).requests).toMatchObject([
    { purpose: 'refresh', outcome: 'answered', usage, sessionId: 'one', ttl: '1h', model: 'opus' },
    { purpose: 'notes', outcome: 'answered' },
  ]);
  expect(readFileSync(file.path, 'utf8')).not.toMatch(/private (?:prompt|reply)/);
});

test('terminals in different workspaces share the cap, which never stops what the user asks for', async () => {
  const first = setUp({ cap: 5 });
  const second = setUp({ cap: 5, scratch: first.scratch, cwd: first.scratch.home });
  const results = await Promise.all(
    [first, second].flatMap(({ model }) => [1, 2, 3, 4].map(() => model.fork('', automatic))),
  );
  expect(results.filter((result) => result.reason === 'capped')).toHaveLength(4);
  expect(first.signals.length + second.signals.length).toBe(4);
  // Refreshes and notes stopped first, so the last request of the five is a handoff's.
  expect(await first.model.fork('', { ...automatic, purpose: 'handoff' })).toMatchObject({ isAnswered: true });
  expect(await first.model.fork('', { ...automatic, purpose: 'handoff', isUserAsked: true })).toEqual(answer);
  await until(async () => (await first.file.read()).requests.length === 6);
  expect((await first.file.read()).refused).toBe(4);
});

test('a fork with nothing to fork gives its place under the cap back', async () => {
  const { model } = setUp({ cap: 2, send: async () => ({ isAnswered: false, reason: 'nothing-to-fork' }) });
  await model.fork('', automatic);
  expect(await model.fork('', automatic)).toMatchObject({ reason: 'nothing-to-fork' });
});

test('a timeout and a cancel abort the request and end the wait, and a rejection becomes a result', async () => {
  const { model, signals, file } = setUp({ send: () => new Promise(() => {}) });
  expect(await model.fork('', { ...automatic, timeoutMs: 1 })).toMatchObject({ reason: 'timeout' });

  const controller = new AbortController();
  const waiting = model.fork('', { ...automatic, timeoutMs: 2 ** 40, signal: controller.signal });
  await until(() => signals.length === 2);
  expect((await file.read()).requests[1].outcome).toBe('unfinished');
  controller.abort();
  expect(await waiting).toMatchObject({ reason: 'cancelled' });
  expect(signals.map((signal) => signal.aborted)).toEqual([true, true]);

  const failing = await model.metered(() => Promise.reject(new Error('gone')), automatic);
  expect(failing).toEqual({ isAnswered: false, reason: 'unavailable', detail: 'gone' });
});

test.each([
  ['corrupt', '{"requests": [', /damaged/],
  ['newer', '{"version": 2}', /newer ctx-claude/],
])('a %s ledger is kept and reported once, and the cap holds from memory', async (_name, content, reported) => {
  const { model, file, notices } = setUp({ cap: 3 });
  mkdirSync(dirname(file.path), { recursive: true });
  writeFileSync(file.path, content);
  const results = [];
  for (let count = 0; count < 3; count++) results.push(await model.fork('', automatic));
  expect(results).toEqual([answer, answer, { isAnswered: false, reason: 'capped' }]);
  expect(await model.fork('', { ...automatic, purpose: 'handoff' })).toEqual(answer);
  expect(notices()).toEqual([expect.stringMatching(reported)]);
  expect(readFileSync(file.path, 'utf8')).toBe(content);
});

test('a ledger that cannot be written does not stop a handoff', async () => {
  const { model, scratch, notices } = setUp();
  scratch.write(join(scratch.ctxHome, 'ledger'), 'a file where the folder should be');
  expect(await model.fork('', { ...automatic, purpose: 'handoff' })).toEqual(answer);
  expect(notices()).toEqual([expect.stringMatching(/^Requests are not being recorded\. Cannot write/)]);
});

test('a locked ledger does not hold a handoff up, and records it afterwards', async () => {
  const { model, file } = setUp();
  const lock = held();
  const holding = withLock(file.path, () => lock.promise);
  expect(await model.fork('', { ...automatic, purpose: 'handoff' })).toEqual(answer);
  lock.release();
  await holding;
  await until(async () => (await file.read()).requests[0]?.outcome === 'answered');
});

test("at the plan's limit nothing is sent on the sign-in, even when asked for, and another key still works", async () => {
  const planLimits = [{ kind: 'five_hour', percentUsed: 100, resetsAt: new Date(Date.now() + 60_000).toISOString() }];
  const { model, signals } = setUp({ planLimits });
  const asked = { ...automatic, isUserAsked: true };
  for (const send of [model.fork, model.refresh, model.complete]) {
    expect(await send('', asked)).toEqual({ isAnswered: false, reason: 'plan-limit' });
  }
  expect(signals).toEqual([]);
  expect(await model.metered(async () => answer, automatic)).toEqual(answer);
});

test("a day's first request prunes the days of over 400 days ago", async () => {
  const { model, file, scratch } = setUp();
  const nameOf = (daysAgo) => `${localDate(Date.now() - daysAgo * dayMs)}.json`;
  for (const daysAgo of [399, 402]) scratch.write(join(dirname(file.path), nameOf(daysAgo)), '{}');
  await model.fork('', automatic);
  await until(() => readdirSync(dirname(file.path)).sort().join() === [nameOf(399), nameOf(0)].join());
});
