import { expect, test } from 'vitest';
import { drive } from './drive.ts';

const noCompaction = { commands: { compact: false }, isAutoCompactOn: false };
const paidFor = (sim) => sim.effects.filter(({ type }) => /handoff\/(write|clear|compact|arm)/.test(type));

function fill({ isAutoCompactOn = true, settings = {}, ending = {}, ...survey } = {}) {
  const sim = drive(settings);
  sim.survey(survey);
  sim.turn({ text: 'Refactor payments', tokens: 340_000, isAutoCompactOn, ...ending });
  return sim;
}

test.each([
  ['a skill is in use', { inUse: ['skill'] }],
  ['a tool is loaded', { inUse: ['tool'] }],
  ['the user has a compaction hook', { inUse: ['compaction-hook'] }],
  ['Claude Code keeps no history to return to', { keepsHistory: false }],
  ['there is no /clear', { commands: { clear: false } }],
])('it goes in place when %s', (_why, survey) => {
  const sim = fill(survey);
  sim.write();
  expect(paidFor(sim)).toMatchObject([{ type: 'handoff/compact' }]);
});

test('nothing is cleared while the agents view shares the screen', () => {
  const sim = fill();
  sim.send({ type: 'screen-shared' });
  sim.write();
  expect(paidFor(sim)).toMatchObject([{ type: 'handoff/compact' }]);
});

test.each([
  ['the bridge is not known to be heard', { hooks: 'unknown' }, 'have not reached'],
  ['a policy leaves only a clear, and a skill is in use', { hooks: 'policy', inUse: ['skill'] }, 'lose a skill'],
  [
    'a policy leaves only a clear, and plan mode is on',
    { hooks: 'policy', ending: { permissionMode: 'plan' } },
    'lose the plan',
  ],
  [
    'a policy leaves only a clear, and the user forbade it',
    { hooks: 'policy', settings: { 'handoff.route': 'in-place' } },
    'in-place',
  ],
  ['compaction and history are both off', { ...noCompaction, keepsHistory: false }, 'could not be undone'],
])('no summary is paid for when %s, and the cause is named', (_why, survey, words) => {
  const sim = fill(survey);
  expect(sim.command('now').reply).toEqual([expect.stringContaining(words)]);
  sim.send({ type: 'handoff/away-wanted' });
  expect(sim.view()).toMatchObject({ stage: 'none', hindrance: 'no-route' });
  expect(paidFor(sim)).toEqual([]);
});

test.each([
  ['under a policy', { hooks: 'policy' }, 'policy leaves only /clear'],
  ['with compaction off, even with a skill in use,', { ...noCompaction, inUse: ['skill'] }, 'compaction is off'],
])('%s a clear delivers, and the status says what is off', (_where, survey, words) => {
  const sim = fill(survey);
  expect(sim.effects.find(({ type }) => type === 'handoff/write').needsEmptyBox).toBe(true);
  sim.send({ type: 'user-input' });
  sim.write();
  expect(sim.clear('session-2')).toContain('Refactor payments');
  expect(sim.command('').reply.join('\n')).toContain(words);
});

test.each([
  ['a turn starts during the summary', (sim) => sim.startTurn('more'), 'lose the newest turn'],
  ['a draft is in the box', (sim) => sim.failWrite('draft'), 'prompt box is in use'],
  [
    'the typist is refused',
    (sim) => sim.write() && sim.send({ type: 'handoff/clear-refused' }),
    'prompt box is in use',
  ],
  ['Enter does not submit', (sim) => sim.write() && sim.send({ type: 'handoff/enter-rebound' }), 'does not submit'],
])('under a policy, when %s, the handoff ends and /compact is never run', (_what, disturb, words) => {
  const sim = fill({ hooks: 'policy' });
  disturb(sim);
  expect(sim.view().stage).toBe('none');
  expect(sim.notices().at(-1)).toContain(words);
  expect(sim.effects.filter(({ type }) => /handoff\/(compact|arm)/.test(type))).toEqual([]);
});

test('with no slash commands, the handoff goes in before the next request', () => {
  const sim = fill({ commands: { clear: false, compact: false, resume: false } });
  sim.write();
  expect(paidFor(sim)).toEqual([{ type: 'handoff/arm', isOn: true }]);
  sim.startTurn('next');
  expect(sim.compact('ours').answer.compaction.kind).toBe('replace');
});

test('once Enter has failed to submit, every later handoff goes in place', () => {
  const sim = fill();
  sim.write();
  sim.take('handoff/clear');
  sim.send({ type: 'handoff/clear-entered' });
  sim.send({ type: 'handoff/enter-rebound' });
  sim.send({ type: 'applied', receipt: sim.compact('ours').answer.receipts[0] });
  sim.turn({ tokens: 20_000 });
  sim.turn({ tokens: 340_000 });
  sim.write();
  expect(paidFor(sim).map(({ type }) => type)).toEqual(['handoff/compact', 'handoff/compact']);
});

test('a queued /clear that the user took back into the prompt box is erased', () => {
  const sim = fill();
  sim.write();
  sim.send({ type: 'handoff/clear-entered' });
  sim.turn({ origin: 'notification', tokens: 341_000, reason: 'aborted' });
  sim.wait(3000);
  expect(sim.take('handoff/erase-clear')).toHaveLength(1);
});

test("with no room to fork, Claude Code's compaction is run, with our record added", () => {
  const sim = fill({ ending: { tokens: 185_000, windowTokens: 200_000, autoCompactTokens: 167_000 } });
  expect(paidFor(sim)).toMatchObject([{ type: 'handoff/compact' }]);
  sim.compact('ours');
  expect(sim.take('handoff/describe')).toHaveLength(1);
  sim.startSession('compact');
  expect(sim.view().stage).toBe('none');
  expect(sim.notices()).toEqual([expect.stringMatching(/^Claude Code compacts, with our record added/)]);
});

test('under a policy, a conversation with no room to fork is left to Claude Code', () => {
  const sim = fill({ hooks: 'policy', ending: { tokens: 185_000, windowTokens: 200_000 } });
  expect(paidFor(sim)).toEqual([]);
  expect(sim.notices()).toEqual([
    expect.stringMatching(/policy limits plugins/),
    expect.stringMatching(/^Left to Claude Code's compaction/),
  ]);
});

test('a resumed conversation that cannot be forked is summarised whole by Claude Code, whoever asks', () => {
  const sim = drive();
  sim.startSession('resume', 'session-1', { contextTokens: 300_000 });
  sim.command('now the refund bug');
  sim.failWrite('nothing-to-fork');
  expect(sim.take('handoff/compact')).toMatchObject([{ focus: 'the refund bug' }]);

  sim.startSession('resume', 'session-2', { contextTokens: 380_000 });
  sim.startTurn('first prompt');
  sim.compact('auto');
  expect(paidFor(sim)).toEqual([]);
  expect(sim.take('handoff/describe')).toHaveLength(1);
});

test('with history off there is no preview, since it would have to be stored', () => {
  const sim = fill({ keepsHistory: false, ending: { tokens: 1000 } });
  expect(sim.command('dry').reply).toEqual([expect.stringContaining('history is off')]);
  expect(paidFor(sim)).toEqual([]);
});

test('a step that Esc interrupted is in no fork, so it is kept in place, with the next message if need be', () => {
  const sim = drive();
  sim.startTurn();
  sim.send({ type: 'step', text: '', toolCalls: 2, responseRowId: 'interrupted' });
  sim.endTurn({ tokens: 340_000, reason: 'aborted' });
  expect(paidFor(sim)).toMatchObject([{ type: 'handoff/write', markId: 'interrupted' }]);
  sim.write();
  const [{ runId }] = sim.take('handoff/compact');
  sim.send({ type: 'handoff/compact-refused', runId, detail: 'stopped' });
  expect(paidFor(sim)).toEqual([{ type: 'handoff/arm', isOn: true }]);
});
