import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planSection } from '../../../src/app/pane/sections/plan.ts';
import { planRunningOut, planStop } from '../../../src/engine/conversation/plan.ts';
import { textFor } from '../../../src/engine/messages/table.ts';
import { formatClock } from '../../../src/engine/text/moments.ts';
import { mergePlans } from '../../../src/engine/usage/sharing.ts';
import { simulate } from '../simulate.ts';

const minuteMs = 60_000;
const resetsAt = '2026-01-05T12:00:00Z';
const clock = formatClock(Date.parse(resetsAt));
const fiveHours = (percentUsed, reset = resetsAt) => ({ kind: 'five_hour', percentUsed, resetsAt: reset });
const week = (percentUsed, reset = '2026-01-09T12:00:00Z') => ({ kind: 'seven_day', percentUsed, resetsAt: reset });

function terminal() {
  const sim = simulate({ settings: { 'notes.auto': false } });
  const moment = () => ({ conversation: sim.state().conversation, nowMs: sim.nowMs() });
  const input = () => ({ snapshot: sim.snapshot(), text: textFor('en'), nowMs: sim.nowMs() });
  return Object.assign(sim, {
    use: (...planLimits) => sim.turn({ planLimits }),
    /** One turn every two minutes. */
    climb(...percents) {
      for (const percent of percents) {
        sim.wait(2 * minuteMs);
        sim.turn({ planLimits: [fiveHours(percent)] });
      }
    },
    hear: (other) => sim.send({ type: 'usage/plans-read', plans: [other.take('usage/share-plan').at(-1).windows] }),
    stop: () => planStop(moment()),
    runningOut: () => planRunningOut(moment()),
    pane: () => planSection.lines(input()).map(({ left, right }) => [left, right].filter(Boolean).join(' | ')),
    row: () => planSection.row(input()).map(({ text }) => text),
  });
}

test('each window shows its reset, and a key shows no plan', () => {
  const sim = terminal();
  expect(sim.pane()).toEqual([]);
  sim.use(fiveHours(23.5), week(8));
  expect(sim.pane()).toEqual([`Plan | 5h 23% · resets ${clock}`, expect.stringMatching(/^7d 8% · resets (Fri|Sat) /)]);
  expect(sim.command('').reply).toContain(`Plan: 5h 23% · resets ${clock}`);
  sim.wait(181 * minuteMs);
  expect(sim.row()).toEqual(['7d 8%']);
});

test('the forecast waits for a pace, slows in a pause, and is silent when the reset comes first', () => {
  const sim = terminal();
  sim.climb(60, 64);
  expect(sim.pane()).toHaveLength(1);
  sim.climb(68);
  expect(sim.pane()[1]).toBe('at this pace, full in 16m');
  expect(sim.row()).toEqual(['5h 68% full in 16m']);
  sim.wait(4 * minuteMs);
  expect(sim.pane()[1]).toBe('at this pace, full in 32m');
  sim.wait(30 * minuteMs);
  expect(sim.pane()).toHaveLength(1);

  const slow = terminal();
  slow.climb(1, 1.4, 2, 2.4, 3);
  expect(slow.pane()).toHaveLength(1);
});

test('a plan is running out at 95%, or sooner at a fast pace', () => {
  const [steady, fast] = [terminal(), terminal()];
  steady.climb(94);
  expect(steady.runningOut()).toBeUndefined();
  steady.climb(95);
  expect(steady.runningOut()).toMatchObject({ resetsAtMs: Date.parse(resetsAt) });
  fast.climb(60, 70, 80);
  expect(fast.runningOut()).toBeDefined();
  expect(fast.stop()).toBeUndefined();
});

test("another terminal's newer figure wins, and our own old one does not come back", () => {
  const [idle, busy] = [terminal(), terminal()];
  idle.use(fiveHours(55), week(10));
  busy.wait(minuteMs);
  busy.use(fiveHours(93), week(14));
  idle.wait(2 * minuteMs);
  idle.hear(busy);
  idle.measure({ planLimits: [fiveHours(55), week(10)] });
  expect(idle.row()).toEqual(['5h 93%', '7d 14%']);
  idle.wait(180 * minuteMs);
  idle.measure({ planLimits: [week(10)] });
  expect(idle.row()).toEqual(['7d 14%']);
  idle.use(week(2));
  expect(idle.row()).toEqual(['7d 2%']);
});

test('nothing is shared with a terminal on a key, or on another account', () => {
  for (const own of [[], [fiveHours(5), week(1, '2026-01-07T03:00:00Z')]]) {
    const [ours, theirs] = [terminal(), terminal()];
    ours.use(...own);
    theirs.wait(minuteMs);
    theirs.use(fiveHours(100), week(50));
    ours.hear(theirs);
    expect(ours.stop()).toBeUndefined();
  }
});

test('the limit is announced once, holds until the last full window resets, and its end is announced', () => {
  const sim = terminal();
  sim.use(fiveHours(100), week(99));
  sim.measure({ planLimits: [fiveHours(100), week(99.5)] });
  expect(sim.notices()).toEqual([`The plan's 5h limit is reached: nothing is sent until ${clock}.`]);
  expect(sim.pane()).toContain('limit reached: sending nothing');
  sim.sleep(181 * minuteMs);
  expect(sim.stop()).toBeUndefined();
  expect(sim.notices().at(-1)).toBe("The plan's limit has reset.");

  sim.use(fiveHours(100, '2026-01-05T17:00:00Z'), week(100));
  expect(sim.stop().kind).toBe('seven_day');
});

test('an answer past a full window lifts the stop, and a refusal brings it back', () => {
  const sim = terminal();
  sim.use(fiveHours(100));
  expect(sim.stop()).toBeDefined();
  sim.use(fiveHours(100));
  expect(sim.stop()).toBeUndefined();
  sim.startTurn();
  sim.send({ type: 'turn-ended', reason: 'error', answer: '' });
  expect(sim.stop()).toBeDefined();
});

test('a guard draft waits for the reset', () => {
  const sim = simulate();
  sim.turn({ planLimits: [fiveHours(100)] });
  sim.send({ type: 'guards/drafted', notices: [] });
  sim.take('guards/draft');
  sim.send({ type: 'memory/changed' });
  expect(sim.take('guards/draft')).toEqual([]);
  sim.wait(180 * minuteMs);
  expect(sim.take('guards/draft')).toHaveLength(1);
});

test('in whatever order readings are shared, the newest gives the figure, and sharing again changes nothing', () => {
  const reading = fc.record({
    atMs: fc.integer({ min: 1, max: 90 * minuteMs }),
    percentUsed: fc.integer({ min: 0, max: 100 }),
  });
  fc.assert(
    fc.property(fc.uniqueArray(reading, { minLength: 1, selector: ({ atMs }) => atMs }), (readings) => {
      const plan = readings.map((one) => [{ ...fiveHours(one.percentUsed), readings: [one] }]).reduce(mergePlans);
      const [newest] = readings.toSorted((first, second) => second.atMs - first.atMs);
      expect(plan).toMatchObject([{ percentUsed: newest.percentUsed }]);
      expect(mergePlans(plan, plan)).toEqual(plan);
    }),
    { seed: 13, numRuns: 200 },
  );
});
