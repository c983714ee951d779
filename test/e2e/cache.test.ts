import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { cacheMarks } from '../../src/app/demo/api/request.ts';
import { held, launch, until } from '../support/index.ts';
import { cachedPrefix } from '../support/prefix.ts';
import { repliesIn } from './handoff/setup.ts';

const afterMs = 2000;
const pixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

const forksOf = (session) =>
  session.api.requests.flatMap(({ kind }) => ({ refresh: 'refresh', fork: 'summary' })[kind] ?? []);
/** That nothing is sent can only be seen by giving it the time. */
const watchSilence = () => delay(afterMs * 2.5);

/** A small turn, then one that makes the conversation 220k. */
async function launchLarge({ ttl = '1h', settings = {}, script = (_request) => undefined, ...options } = {}) {
  const session = await launch({
    claudeSettings: { promptCacheTtl: ttl },
    settings: { 'idle.after': '2s', 'notes.auto': false, ...settings },
    script: (request) => script(request) ?? (request.lastUserText === 'grow' ? { contextTokens: 220_000 } : undefined),
    ...options,
  });
  await session.say('hello');
  await session.say('grow');
  return session;
}

/** Makes the stored conversation look as if it had been left hours ago. */
function ageTranscripts({ home }) {
  const folder = join(home, '.claude/projects');
  const older = (_match, time) => `"timestamp":"${new Date(Date.parse(time) - 5 * 3_600_000).toISOString()}"`;
  for (const name of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.jsonl'))) {
    const path = join(folder, name);
    writeFileSync(path, readFileSync(path, 'utf8').replace(/"timestamp":"([^"]+)"/g, older));
  }
}

describe('refreshing', () => {
  test('three refreshes of one token keep the hour marks and the prefix under a draft, then one summary, then silence', async () => {
    const session = await launchLarge({ subscription: 'max', claudeSettings: {} });
    await session.write('half a thought');
    await session.waitForPane('Away summary ready');
    await watchSilence();
    expect(forksOf(session)).toEqual(['refresh', 'refresh', 'refresh', 'summary']);
    expect(session.api.of('turn')).toHaveLength(2);
    expect(session.draft()).toBe('half a thought');
    await session.waitForPane(/start from it +~[\d.]+k? tokens\n.*carry on +reads 220k/);

    const turn = session.api.of('turn')[1];
    for (const fork of session.api.of('fork')) expect(cachedPrefix(fork, turn)).toEqual(cachedPrefix(turn, turn));
    for (const refresh of session.api.of('refresh')) {
      expect(cachedPrefix(refresh, turn)).toEqual({ ...cachedPrefix(turn, turn), max_tokens: 1 });
      expect(new Set(cacheMarks(refresh.body))).toEqual(new Set(['1h']));
    }

    const report = (await session.ctx('report', '--json')).json();
    expect(report.purposes).toMatchObject({ refresh: { requests: 3, failed: 0 }, away: { requests: 1 } });
    expect(report.estimate.net).toBeLessThan(0);
    expect(report.readRates).toEqual([{ model: turn.body.model, rate: 0.05, isAssumed: false }]);

    const next = await session.say(', finished');
    expect(next.lastUserText).toBe('half a thought, finished');
    expect(next.text).not.toMatch(/ctx-claude refresh|Scripted summary/);
    await session.waitFor(() => !session.pane().includes('Away summary ready'));
    expect((await session.ctx('report', '--json')).json().rewritesAvoided.count).toBe(0);
  });

  test('a five-minute cache gets none until idle.shortCache is on, and /handoff turns them off again', async () => {
    const session = await launchLarge({ ttl: '5m' });
    await session.waitForPane('no refresh on a 5m cache');
    await session.waitForPane('promptCacheTtl');
    await watchSilence();
    expect(forksOf(session)).toEqual([]);
    await session.ctx('config', 'set', 'idle.shortCache', 'on');
    await session.waitForRequest('refresh');
    await session.send('/handoff away pause');
    await session.waitForPane('no refresh: paused');
    await session.send('/handoff refresh off');
    await until(async () => (await session.ctx('config', 'get', 'idle.refresh', '--json')).json().value === false);
  });

  test('a miss is shown and is the only refresh', async () => {
    const usage = { cacheReadTokens: 15_000, cacheWriteTokens: 205_000, outputTokens: 1 };
    const session = await launchLarge({
      script: (request) => (request.kind === 'refresh' ? { text: 'ok', usage } : undefined),
    });
    await session.waitForPane('missed the cache: wrote 205k, read 15k');
    await watchSilence();
    expect(forksOf(session)).toEqual(['refresh']);
    expect((await session.ctx('report', '--list')).stdout).toMatch(/15k +205k +1 +missed the cache[\s\S]*net loss/);
  });

  test('it works under a permission dialog without answering it, and stops at the daily cap', async () => {
    const session = await launch({
      claudeSettings: { promptCacheTtl: '1h' },
      settings: { 'idle.after': '2s', 'notes.auto': false, 'spend.dailyRequests': 3 },
      script: ({ kind, lastUserText }) =>
        kind === 'turn' && lastUserText === 'build'
          ? { contextTokens: 220_000, tools: [{ name: 'Bash', input: { command: 'touch built' } }] }
          : undefined,
    });
    await session.send('build');
    await session.waitForChild('Do you want to proceed?');
    await session.waitForPane('spend.dailyRequests is used up');
    expect(forksOf(session)).toEqual(['refresh', 'refresh']);
    expect(session.api.of('refresh')[0].text).toContain('build');
    expect(session.child()).toContain('Do you want to proceed?');
    expect(readdirSync(session.scratch.project)).not.toContain('built');
  });
});

describe('coming back', () => {
  const settings = { 'idle.refresh': false };

  test('a summary that arrives after the user is back is dropped', async () => {
    const summary = held();
    const session = await launchLarge({
      settings,
      script: ({ kind }) => (kind === 'fork' ? summary.promise : undefined),
    });
    const fork = await session.waitForRequest('fork');
    await session.write('back again');
    session.api.script = ({ kind }) => (kind === 'turn' ? { contextTokens: 12_000 } : undefined);
    await session.say('!');
    await until(() => fork.state === 'aborted');
    summary.release();
    await session.send('/handoff resume');
    await session.waitForChild('There is no away summary.');
  });

  test('after a restart the summary is offered, and a message with an image waits in the box for the choice', async () => {
    const first = await launchLarge({ settings });
    await first.waitForPane('Away summary ready');
    await first.quit();
    ageTranscripts(first.scratch);

    const session = await launch({ scratch: first.scratch, args: ['--continue'], settings: { 'notes.auto': false } });
    await session.waitForPane(/carry on +rewrites 220k/);
    session.paste(session.scratch.write('shot.png', Buffer.from(pixel, 'base64')));
    await session.waitFor(() => session.draft()?.includes('[Image #'));
    await session.send(' what is this');
    await session.waitForChild('still in the box');
    expect(session.api.of('turn')).toEqual([]);

    session.shortcut('r');
    await session.waitForChild('[ctx-claude handoff]');
    await session.waitForPrompt();
    const turn = await session.say('?');
    expect(turn.text).toContain('Scripted summary 1.');
    expect(turn.text.match(/what is this\?/g)).toHaveLength(1);
    expect(turn.images).toHaveLength(1);
    expect(turn.body.messages.filter(({ role }) => role === 'assistant').length).toBeLessThan(2);
    expect(forksOf(session)).toEqual([]);
  });

  test('/handoff resume starts a fresh conversation from the stored summary, with no second one', async () => {
    const session = await launchLarge({ settings });
    await session.waitForPane('Away summary ready');
    await session.send('/handoff resume');
    await session.waitForPane('Handed off');
    await session.waitForPrompt();
    const request = await session.say('where were we?');
    expect(request.text).toContain('Scripted summary 1.');
    expect(repliesIn(request)).not.toContain('Scripted reply 1.');
    expect(forksOf(session)).toEqual(['summary']);
  });

  test('Enter again sends a held paste whole and once, to the old conversation', async () => {
    const first = await launchLarge({ settings });
    await first.waitForPane('Away summary ready');
    await first.quit();
    ageTranscripts(first.scratch);

    const session = await launch({ scratch: first.scratch, args: ['--continue'], settings: { 'notes.auto': false } });
    await session.waitForPane('Away summary ready');
    const pasted = Array.from({ length: 60 }, (_, line) => `line ${line} of the paste`).join('\n');
    await session.send(pasted);
    await session.waitForChild('still in the box');
    const { text } = await session.say(' end');
    expect(text.split(pasted)).toHaveLength(2);
    expect(text).toContain('Scripted reply 1.');
    expect(session.api.of('turn')).toHaveLength(1);
  });

  test('a cold conversation with no summary warns before the first message', async () => {
    const first = await launchLarge({ ttl: '5m' });
    await first.quit();
    ageTranscripts(first.scratch);

    const session = await launch({ scratch: first.scratch, args: ['--continue'], columns: 100 });
    await session.waitFor('the first message rewrites about 220k tokens');
    await session.waitForPane('cache cold 220k');
    await session.say('carry on');
    await session.waitForPane(/cache \dm/);
  });
});
