import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finished, ledgerDay } from '../../../src/engine/ledger/day.ts';
import { describeSavings } from '../../../src/engine/ledger/describe.ts';
import { knownReadRate } from '../../../src/engine/ledger/prices.ts';
import { periodStartMs, reportOn } from '../../../src/engine/ledger/report.ts';
import { textFor } from '../../../src/engine/messages/table.ts';
import { formatMoment, localDate } from '../../../src/engine/text/moments.ts';
import { keptWarm, request } from './records.ts';

const sentences = (report) => describeSavings(report, textFor('en')).join('\n');

test('a return saves the write less the read, and every refresh and away summary is set against it', () => {
  const summary = request({ purpose: 'away', usage: { ...request().usage, outputTokens: 2000 } });
  const report = reportOn({
    requests: [request(), request(), summary, request({ purpose: 'handoff' })],
    keptWarm: [keptWarm()],
  });
  expect(report.estimate).toEqual({ saved: 380_000, spent: 70_000, net: 310_000 });
  expect(report.total).toMatchObject({ requests: 4, cacheReadTokens: 800_000, outputTokens: 2000 });
  expect(sentences(report)).toContain('Estimated net saving: the price of 310k input tokens');
});

test('refreshes that nobody came back to are a loss, and a miss costs its write', () => {
  const usage = { inputTokens: 0, outputTokens: 0, cacheReadTokens: 15_000, cacheWriteTokens: 205_000 };
  const missed = finished(request(), { isAnswered: true, text: 'ok', usage }, 0);
  const report = reportOn({ requests: [request(), missed], keptWarm: [] });
  expect(missed.outcome).toBe('missed');
  expect(report.purposes.refresh).toMatchObject({ requests: 2, failed: 1 });
  expect(sentences(report)).toContain('Rewrites avoided: 0\nEstimated net loss: the price of 432k input tokens');
});

test('unknown usage is called unknown and still weighs on the estimate', () => {
  const report = reportOn({
    requests: [finished(request(), { isAnswered: false, reason: 'timeout' }, 0)],
    keptWarm: [],
  });
  expect(report.estimate.net).toBe(-20_000);
  expect(sentences(report)).toContain('The tokens of 1 request are unknown');
});

test('a period starts at local midnight, across a month and a year', () => {
  const nowMs = new Date(2026, 0, 2, 23, 59).getTime();
  expect(formatMoment(periodStartMs(nowMs, 1))).toBe('2026-01-02 00:00');
  expect(localDate(periodStartMs(nowMs, 3))).toBe('2025-12-31');
});

test('whatever field of a stored request is changed, the day is refused or its report holds real figures', () => {
  const field = fc.constantFrom(...Object.keys(request()));
  fc.assert(
    fc.property(field, fc.jsonValue(), (name, value) => {
      const day = ledgerDay.safeParse({ requests: [request({ [name]: value })], keptWarm: [], refused: 0 }).data;
      if (!day) return;
      expect(reportOn(day).estimate.net).toBeLessThanOrEqual(0);
      expect(formatMoment(day.requests[0].atMs)).toMatch(/^\d{4}-\d\d-\d\d \d\d:\d\d$/);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test.each([
  ['claude-opus-5-6[1m]', 0.05],
  ['us.anthropic.claude-sonnet-5-5-v1:0', 0.05],
  ['claude-fable-5-2', 0.025],
  ['claude-opus-5', 0.1],
  ['claude-sonnet-4-20250514', 0.1],
  ['claude-haiku-4-5@20251001', 0.1],
  ['claude-opus-6', undefined],
  ['house-model', undefined],
])('a cache read on %s is priced at %s', (model, rate) => expect(knownReadRate(model)).toBe(rate));

test('each entry is priced by its own model, and the report names a rate that it assumed', () => {
  const known = {
    requests: [request({ model: 'claude-fable-5-2' })],
    keptWarm: [keptWarm({ model: 'claude-fable-5-2' })],
  };
  expect(reportOn(known).estimate).toEqual({ saved: 395_000, spent: 5000, net: 390_000 });
  expect(sentences(reportOn(known))).not.toContain('assumed');
  const unknown = reportOn({ requests: [request({ model: 'house-model' })], keptWarm: [] });
  expect(sentences(unknown)).toContain('not known for house-model: 0.1 of input is assumed');
});

test('a refresh whose one token held no text has done its work', () => {
  const result = { isAnswered: false, reason: 'empty', usage: request().usage };
  expect(finished(request(), result, 0).outcome).toBe('answered');
});
