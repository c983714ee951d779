import { expect, test } from 'vitest';
import { drive, prompt, response, result } from './drive.ts';

function working(survey = {}, settings = {}) {
  const sim = drive({ 'handoff.threshold': 120_000, ...settings });
  sim.survey(survey);
  sim.startTurn('long job');
  return Object.assign(sim, {
    batch(contextTokens) {
      sim.send({ type: 'step', text: '', contextTokens, toolCalls: 1, responseRowId: 'mark' });
      sim.send({ type: 'batch-ended' });
    },
    isArmed: () => sim.effects.findLast(({ type }) => type === 'handoff/arm')?.isOn ?? false,
    place() {
      const { receipts } = sim.compact('ours').answer;
      sim.startSession('compact');
      sim.send({ type: 'applied', receipt: receipts[0] });
    },
  });
}

function armed() {
  const sim = working();
  sim.batch(121_000);
  sim.write();
  expect(sim.isArmed()).toBe(true);
  return sim;
}

test('at our limit the summary is written while the turn goes on, and every step since is kept whole', () => {
  const sim = working();
  sim.batch(119_000);
  expect(sim.view().stage).toBe('none');
  sim.batch(121_000);
  expect(sim.effects.findLast(({ type }) => type === 'handoff/write')).toMatchObject({
    kind: 'mid-turn',
    markId: 'mark',
  });
  sim.batch(125_000);
  expect(sim.isArmed()).toBe(false);
  sim.write();
  expect(sim.isArmed()).toBe(true);
  const seen = [prompt('long job'), response('', 1), result()];
  const unseen = [response('thinking', 0, 'mark'), response('', 1), result(), response('', 1), result()];
  expect(sim.compact('ours', [...seen, ...unseen]).answer.compaction).toMatchObject({ kind: 'replace', keepRows: 5 });
  expect(sim.isArmed()).toBe(false);
});

test.each([
  ['a cancel', (sim) => sim.press('cancel')],
  ['a pause', (sim) => sim.press('pause')],
  ["the turn's end", (sim) => sim.endTurn({ tokens: 122_000 })],
  ['Esc', (sim) => sim.endTurn({ tokens: 122_000, reason: 'aborted' })],
  ['a rewind', (sim) => sim.send({ type: 'rewound', droppedPrompts: [] })],
  ["the user's /clear", (sim) => sim.startSession('clear', 'session-2')],
  ['a lost bridge', (sim) => sim.send({ type: 'bridge-off', reason: 'lost' })],
  ['a summary of other rows', (sim) => sim.compact('ours', [prompt('other')])],
])('the request to compact is taken back after %s', (_what, happen) => {
  const sim = armed();
  happen(sim);
  expect(sim.isArmed()).toBe(false);
});

test('when the turn ends first, the same summary goes in place at the stop', () => {
  const sim = working();
  sim.batch(121_000);
  sim.endTurn({ tokens: 123_000 });
  sim.write();
  expect(sim.effects.filter(({ type }) => /handoff\/(write|clear|compact|arm)/.test(type))).toMatchObject([
    { type: 'handoff/compact' },
  ]);
});

test("a summary that is late holds Claude Code's own compaction, and none is paid for twice", () => {
  const sim = working({}, { 'handoff.threshold': 600_000 });
  sim.batch(331_000);
  sim.batch(368_000);
  const asked = sim.compact('auto');
  expect(asked.answer).toBeUndefined();
  expect(sim.effects.filter(({ type }) => type === 'handoff/write')).toHaveLength(1);
  sim.write();
  expect(asked.answer.compaction.kind).toBe('replace');
});

test('a summary that the turn has far outrun is not used, and holds nothing up', () => {
  const sim = armed();
  sim.batch(200_000);
  expect(sim.compact('ours').answer.veto).toBeDefined();
  sim.batch(201_000);
  expect(sim.view()).toMatchObject({ stage: 'writing', kind: 'mid-turn' });
});

test('a summary from the last stop goes into a long turn that began meanwhile', () => {
  const sim = working();
  sim.endTurn({ tokens: 121_000 });
  sim.startTurn('another long job');
  sim.write();
  sim.batch(123_000);
  expect(sim.isArmed()).toBe(true);
});

test('handoffs stay three responses apart, or Claude Code would end the turn as thrashing', () => {
  const sim = armed();
  sim.place();
  sim.batch(30_000);
  sim.batch(130_000);
  expect(sim.view().stage).toBe('none');
  sim.batch(131_000);
  expect(sim.view().stage).toBe('writing');
});

test.each([
  ['under a policy', () => working({ hooks: 'policy' })],
  ['with automatic handoff off', () => working({}, { 'handoff.auto': false })],
])('%s a turn is never touched', (_where, start) => {
  const sim = start();
  sim.batch(130_000);
  expect(sim.effects.filter(({ type }) => /handoff\/(write|arm)/.test(type))).toEqual([]);
});

test.each([
  [
    "the user's PreCompact hook blocks it",
    (sim) => sim.send({ type: 'compaction-blocked', reason: 'not now' }),
    'not now',
  ],
  ['the next request goes without it', (sim) => sim.batch(122_000), 'did not take it'],
])('when %s, the handoff fails and the next step does not try again', (_what, happen, words) => {
  const sim = armed();
  sim.compact('ours');
  happen(sim);
  sim.batch(124_000);
  expect(sim.view()).toMatchObject({ stage: 'none', lastFailure: expect.stringContaining(words) });
});
