import { expect, test } from 'vitest';
import { afterTurn, hit, minuteMs, miss } from './setup.ts';

const fullSeries = ['refresh 50', 'refresh 100', 'refresh 150', 'summary 200'];

test('an hour cache gets three refreshes, then one summary, then nothing', () => {
  const sim = afterTurn();
  sim.wait(9 * minuteMs);
  expect(sim.pane()).toEqual(['Cache | warm for 51m', 'refresh 1 of 3 in 41m']);
  expect(sim.row()).toEqual(['cache 51m', 'refresh in 41m']);
  expect(afterTurn().stayAway(600)).toEqual(fullSeries);
});

test.each([
  [{ 'idle.refresh': false }, ['summary 50']],
  [{ 'idle.maxRefreshes': 0 }, ['summary 50']],
  [{ 'idle.awayHandoff': false }, fullSeries.slice(0, 3)],
  [{ 'idle.refresh': false, 'idle.awayHandoff': false }, []],
  [{ minTokens: 220_001 }, []],
  [{ 'idle.after': 600 * minuteMs, 'idle.maxRefreshes': 1 }, ['refresh 57', 'summary 114']],
])('with %j it sends %j', (settings, sent) => {
  expect(afterTurn({ settings }).stayAway(300)).toEqual(sent);
});

test('a five-minute cache is left alone, and the user learns how to get an hour', () => {
  const sim = afterTurn({ ttl: '5m' });
  expect(sim.pane().join('\n')).toMatch(/no refresh on a 5m cache\n.*promptCacheTtl/);
  expect(sim.command('').reply.join('\n')).toMatch(/"promptCacheTtl": "1h".*idle\.shortCache/);
  expect(sim.stayAway(120)).toEqual([]);
});

test('idle.shortCache refreshes just before each five-minute expiry', () => {
  const sim = afterTurn({ ttl: '5m', settings: { 'idle.shortCache': true } });
  expect(sim.stayAway(60)).toEqual(['refresh 4.5', 'refresh 9', 'refresh 13.5', 'summary 18']);
});

test('after sleeping past the expiry the cache is shown as cold with its rewrite, and is not refreshed', () => {
  const sim = afterTurn();
  sim.sleep(61 * minuteMs);
  expect(sim.stayAway(300)).toEqual([]);
  expect(sim.pane()).toEqual(['Cache | cold', 'next message rewrites 220k']);
  expect(sim.row()).toEqual(['cache cold 220k']);
});

test('waking late refreshes while there is time, and not in the last seconds', () => {
  const inTime = afterTurn();
  inTime.sleep(58 * minuteMs);
  expect(inTime.take('idle/refresh')).toMatchObject([{ timeoutMs: 2 * minuteMs }]);
  const tooLate = afterTurn();
  tooLate.sleep(60 * minuteMs - 2000);
  expect(tooLate.take('idle/refresh')).toEqual([]);
});

test.each([
  [{ isAnswered: true, text: 'ok', usage: miss }, 'Refresh missed the cache: wrote 205k, read 15k. Stopped.'],
  [{ isAnswered: false, reason: 'api-error', status: 529 }, 'Refresh stopped: API error 529'],
  [{ isAnswered: false, reason: 'timeout' }, 'Refresh stopped: timed out'],
  [{ isAnswered: false, reason: 'capped' }, 'Refresh stopped: spend.dailyRequests is used up for today'],
])('the result %j is shown and stops the series until the user is back', (result, shown) => {
  const sim = afterTurn();
  sim.wait(50 * minuteMs);
  sim.answerRefresh(sim.take('idle/refresh')[0], result);
  expect(sim.notices()).toContain(shown);
  expect(sim.pane()).toContain(shown);
  sim.talk('notification');
  expect(sim.stayAway(300)).toEqual([]);
  sim.talk();
  expect(sim.stayAway(300)).toEqual(fullSeries);
});

test('a refresh that missed does not move the expiry', () => {
  const sim = afterTurn();
  sim.wait(50 * minuteMs);
  sim.answerRefresh(sim.take('idle/refresh')[0], { isAnswered: true, text: 'ok', usage: miss });
  expect(sim.idle().warmth.expiresAtMs).toBe(sim.nowMs() + 10 * minuteMs);
});

test('an empty reply that read the cache, or one that cached a long last answer, is a hit', () => {
  for (const result of [
    { isAnswered: false, reason: 'empty', usage: hit },
    { isAnswered: true, text: 'ok', usage: { ...hit, cacheWriteTokens: 64_000 } },
  ]) {
    const sim = afterTurn();
    sim.wait(50 * minuteMs);
    sim.answerRefresh(sim.take('idle/refresh')[0], result);
    expect(sim.stayAway(50)).toEqual(['refresh 50']);
  }
});

test('the countdown and the policy follow a drop from an hour to five minutes', () => {
  const sim = afterTurn();
  sim.wait(50 * minuteMs);
  sim.claude.ttl = '5m';
  sim.report();
  sim.answerRefresh(sim.take('idle/refresh')[0]);
  expect(sim.pane().slice(0, 2)).toEqual(['Cache | warm for 5m', 'no refresh on a 5m cache']);
  expect(sim.stayAway(300)).toEqual([]);
});

test('a lost report of the new expiry does not bring the next refresh forward', () => {
  const sim = afterTurn();
  sim.wait(50 * minuteMs);
  const [{ refreshId }] = sim.take('idle/refresh');
  sim.send({ type: 'idle/refreshed', refreshId, result: { isAnswered: true, text: 'ok', usage: hit } });
  expect(sim.stayAway(50)).toEqual(['refresh 50']);
});

test('a nearly spent plan limit stops everything until it resets', () => {
  const planLimits = (resetsAt) => [
    { kind: 'five_hour', percentUsed: 93.5, resetsAt },
    { kind: 'seven_day', percentUsed: 8 },
  ];
  const spent = afterTurn({ planLimits: planLimits('2026-01-05T13:00:00Z') });
  expect(spent.pane().slice(1)).toEqual(['no refresh: saving your plan']);
  expect(spent.stayAway(600)).toEqual([]);

  const resetting = afterTurn({ planLimits: planLimits('2026-01-05T09:55:00Z') });
  expect(resetting.stayAway(60)).toEqual(['refresh 55']);
});

test('a cache written by another model is not kept warm', () => {
  const sim = afterTurn();
  sim.claude.model = 'sonnet';
  sim.report();
  expect(sim.pane()).toContain('no refresh: model changed');
  expect(sim.stayAway(100)).toEqual([]);
  sim.talk();
  expect(sim.stayAway(50)).toEqual(['refresh 50']);
});

test('it refreshes under a dialog, writes no summary of half a turn, and starts afresh once the dialog is answered', () => {
  const sim = afterTurn();
  sim.startTurn();
  sim.respond();
  sim.send({ type: 'status', status: 'waiting' });
  expect(sim.stayAway(205)).toEqual(fullSeries.slice(0, 3));
  sim.send({ type: 'user-input' });
  sim.finish();
  expect(sim.stayAway(300)).toEqual(fullSeries);
});

test('under a long tool call it waits for the last moment, and with a request out it sends nothing', () => {
  const sim = afterTurn();
  sim.wait(40 * minuteMs);
  sim.startTurn();
  expect(sim.stayAway(19)).toEqual([]);
  sim.respond();
  expect(sim.stayAway(60)).toEqual(['refresh 57']);
});

test('turns that the user did not start neither renew the refreshes nor cause a summary each', () => {
  const sim = afterTurn();
  const sent = Array.from({ length: 10 }, () => {
    const requests = sim.stayAway(55);
    sim.talk('scheduled');
    return requests;
  });
  expect(sent.flat()).toEqual([...Array(3).fill('refresh 50'), ...Array(2).fill('summary 50')]);
});

test('/handoff refresh shows and saves the switch, and refuses other words', () => {
  const sim = afterTurn();
  expect(sim.command('refresh').reply[0]).toBe('Cache refreshes are on.');
  expect(sim.command('refresh sometimes').reply).toEqual(['/handoff refresh takes on or off.']);
  expect(sim.command('Refresh  OFF').reply.join(' ')).toMatch(/are off.*idle\.awayHandoff/);
  expect(sim.take('save-settings')).toEqual([{ type: 'save-settings', values: { 'idle.refresh': false } }]);
});

test.each([
  ['/handoff away', (sim) => sim.command('away pause'), (sim) => sim.command('away resume')],
  ['the pause key', (sim) => sim.press('pause'), (sim) => sim.press('pause')],
])('%s stops the timer, and lets it catch up while the cache is warm', (_name, pause, resume) => {
  const sim = afterTurn();
  pause(sim);
  expect(sim.pane()).toContain('no refresh: paused');
  expect(sim.stayAway(55)).toEqual([]);
  resume(sim);
  expect(sim.stayAway(1)).toEqual(['refresh 0.5']);
});

test('a rewrite counts as avoided only when the user returns after the natural expiry and reads the cache', () => {
  function avoided({ minutes, origin = 'human', readTokens = 220_000, settings = {} }) {
    const sim = afterTurn({ settings });
    sim.stayAway(minutes);
    sim.startTurn('back', origin);
    sim.wait(10 * minuteMs);
    sim.respond(readTokens);
    sim.respond();
    return sim.take('idle/record-kept-warm');
  }
  expect(avoided({ minutes: 90 })).toMatchObject([{ tokens: 220_000, ttl: '1h', awayMs: 90 * minuteMs }]);
  expect(avoided({ minutes: 55 })).toEqual([]);
  expect(avoided({ minutes: 90, readTokens: 15_000 })).toEqual([]);
  expect(avoided({ minutes: 90, origin: 'notification' })).toEqual([]);
  expect(avoided({ minutes: 90, settings: { minTokens: 500_000 } })).toEqual([]);
});

test('the section speaks Traditional Chinese', () => {
  const sim = afterTurn({ language: 'zh-TW' });
  expect(sim.pane()).toEqual(['快取 | 有效，還有 1h', '50m 後保溫（1/3）']);
});

test('a refresh that met the plan limit is sent again at the reset, while the cache is still warm', () => {
  const sim = afterTurn({ settings: { 'idle.after': 10 * minuteMs } });
  sim.wait(10 * minuteMs);
  sim.claude.planLimits = [{ kind: 'five_hour', percentUsed: 100, resetsAt: '2026-01-05T09:40:00Z' }];
  sim.report(sim.nowMs() - 10 * minuteMs);
  sim.answerRefresh(sim.take('idle/refresh')[0], { isAnswered: false, reason: 'api-error', status: 429 });
  expect(sim.stayAway(35)).toEqual(['refresh 30']);
});
