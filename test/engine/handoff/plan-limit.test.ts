import { expect, test } from 'vitest';
import { drive, prompt, response, result } from './drive.ts';

const minuteMs = 60_000;
const sent = (sim) => sim.effects.filter(({ type }) => /handoff\/(write|clear|compact)$/.test(type));

/** A subscription whose window resets in `resetMinutes`, on the one-hour cache. */
function subscribed({ resetMinutes = 120, settings = {}, survey = {} } = {}) {
  const sim = drive(settings);
  sim.survey(survey);
  const resetMs = sim.nowMs() + resetMinutes * minuteMs;
  const figures = (percentUsed) => ({
    cache: { ttl: '1h', expiresAtMs: resetMs - (resetMinutes - 60) * minuteMs },
    planLimits: [{ kind: 'five_hour', percentUsed, resetsAt: new Date(resetMs).toISOString() }],
  });
  return Object.assign(sim, {
    figures,
    batch(contextTokens, percentUsed) {
      sim.send({ type: 'step', text: '', contextTokens, toolCalls: 1, responseRowId: 'mark' });
      sim.measure({ contextTokens, ...figures(percentUsed) });
      sim.send({ type: 'batch-ended' });
    },
    runOut() {
      sim.measure(figures(100));
      sim.send({ type: 'turn-ended', reason: 'error', answer: '' });
      sim.send({ type: 'status', status: 'idle' });
    },
    waitForReset: () => sim.wait(resetMs + minuteMs - sim.nowMs()),
  });
}

/** The plan runs out in a long turn, after the summary for its reset was written. */
function stoppedWithSummary(summaryTokens = 280_000) {
  const sim = subscribed();
  sim.startTurn('long job');
  sim.batch(summaryTokens, 95);
  sim.write();
  sim.batch(300_000, 99);
  sim.runOut();
  return sim;
}

test('at 95% one summary is written and nothing is replaced, and the first request after the reset goes from it', () => {
  const sim = stoppedWithSummary();
  sim.waitForReset();
  expect(sent(sim)).toEqual([]);
  expect(sim.take('handoff/arm')).toEqual([]);
  expect(sim.startTurn('go on', 'continuation').compactsNext).toBe(true);
  const since = [response('', 1, 'mark'), result(), response('', 1), result(), prompt('go on')];
  const { compaction } = sim.compact('ours', [prompt('long job'), response('', 1), result(), ...since]).answer;
  expect(compaction).toMatchObject({ kind: 'replace', keepRows: since.length });
});

test.each([
  ['below 95%', {}, 280_000, 94],
  ['under 100k', {}, 99_000, 96],
  ['when the cache outlasts the wait', { resetMinutes: 50 }, 280_000, 96],
  ['with handoff.beforePlanLimit off', { settings: { 'handoff.beforePlanLimit': false } }, 280_000, 96],
  ['under a policy', { survey: { hooks: 'policy' } }, 280_000, 96],
])('no summary is written %s', (_when, options, tokens, percentUsed) => {
  const sim = subscribed(options);
  sim.startTurn();
  sim.batch(tokens, percentUsed);
  sim.endTurn({ tokens, ...sim.figures(percentUsed) });
  expect(sent(sim)).toEqual([]);
});

test('a summary that failed is not asked for again in the same window', () => {
  const sim = subscribed();
  sim.startTurn();
  sim.batch(280_000, 95);
  sim.failWrite('incomplete');
  sim.batch(285_000, 97);
  expect(sent(sim)).toEqual([]);
});

test('where it would not halve the context, nothing is replaced and the summary is put away', () => {
  const sim = stoppedWithSummary(150_000);
  sim.waitForReset();
  expect(sim.startTurn('go on', 'continuation').compactsNext).toBeUndefined();
  sim.send({ type: 'step', text: '', contextTokens: 300_000 });
  expect(sim.take('handoff/settle')).toMatchObject([{ state: 'superseded' }]);
});

test('when the window resets with the cache still warm, nothing is replaced', () => {
  const sim = stoppedWithSummary();
  sim.waitForReset();
  sim.measure({ cache: { ttl: '1h', expiresAtMs: sim.nowMs() + minuteMs } });
  expect(sim.startTurn('go on', 'continuation').compactsNext).toBeUndefined();
});

test('a user who comes back first is offered the summary, and may decline it', () => {
  const sim = stoppedWithSummary();
  expect(sim.snapshot().idle.away.stage).toBe('ready');
  sim.command('continue');
  expect(sim.take('handoff/settle')).toMatchObject([{ state: 'superseded' }]);
  sim.waitForReset();
  expect(sim.startTurn('go on', 'continuation').compactsNext).toBeUndefined();
});

test.each([
  ['is due', () => {}],
  ['is asked for', (sim) => expect(sim.command('now').reply).toEqual([expect.stringContaining('waits for its reset')])],
])(
  'a handoff that %s at the limit waits for the reset, and then goes in place so that Claude Code goes on',
  (_how, ask) => {
    const sim = subscribed({ settings: { 'handoff.beforePlanLimit': false } });
    sim.startTurn();
    sim.send({ type: 'step', text: '', contextTokens: 340_000 });
    sim.runOut();
    ask(sim);
    sim.wait(100 * minuteMs);
    expect(sent(sim)).toEqual([]);
    expect(sim.command('').reply).toContainEqual(expect.stringContaining('waits for the plan to reset'));
    sim.waitForReset();
    sim.write();
    expect(sent(sim)).toMatchObject([{ type: 'handoff/compact' }]);
  },
);

test.each([
  ['is ready', (sim) => sim.write(), 'handoff/compact'],
  ['is refused', (sim) => sim.failWrite('api-error'), 'handoff/write'],
])('a summary that %s as the plan runs out is taken up at the reset', (_how, end, next) => {
  const sim = subscribed();
  sim.turn({ tokens: 340_000, ...sim.figures(90) });
  sim.startTurn();
  sim.runOut();
  end(sim);
  expect(sent(sim)).toEqual([]);
  expect(sim.view().lastFailure).toBeUndefined();
  sim.waitForReset();
  expect(sent(sim)).toMatchObject([{ type: next }]);
});
