import { expect, test } from 'vitest';
import { drive } from './drive.ts';

function talked(tokens = 50_000) {
  const sim = drive();
  sim.turn({ text: 'Refactor payments', tokens });
  return sim;
}

const focusOf = (sim) => sim.effects.findLast(({ type }) => type === 'handoff/write').focus;

function use(sim, record, hasTurnSince) {
  sim.send({ type: 'handoff/use', recordId: record.id });
  sim.send({ type: 'handoff/loaded', runId: sim.take('handoff/load')[0].runId, record, hasTurnSince });
}

test.each(['now', 'dry'])('/handoff %s TEXT steers the summary, also when it has to wait for the turn', (word) => {
  const sim = talked();
  sim.startTurn();
  sim.command(`${word} the \x1b[31mrefund bug`);
  sim.endTurn({ tokens: 51_000 });
  expect(focusOf(sim)).toBe('the refund bug');
});

test('new words replace a summary that is being written or previewed without them', () => {
  const sim = talked(340_000);
  sim.command('now the refund bug');
  expect(focusOf(sim)).toBe('the refund bug');
  expect(sim.command('now the refund bug').reply).toEqual(['A handoff is already under way.']);
  sim.press('cancel');
  sim.command('dry');
  sim.write();
  sim.command('dry the tax bug');
  expect(focusOf(sim)).toBe('the tax bug');
  sim.command('now');
  expect(sim.take('handoff/write')).toHaveLength(1);
  expect(sim.view().kind).toBe('forced');
});

test('the words hold when the summary has to be written again', () => {
  const sim = talked();
  sim.command('now the refund bug');
  sim.turn({ tokens: 150_000 });
  sim.write();
  expect(focusOf(sim)).toBe('the refund bug');
});

test('a stale summary, from a run that was replaced, is ignored', () => {
  const sim = talked(340_000);
  const [{ runId }] = sim.take('handoff/write');
  sim.command('now the refund bug');
  sim.send({ type: 'handoff/written', runId, record: { id: 'stale' }, isPlain: false });
  sim.send({ type: 'handoff/failed', runId, reason: 'cancelled' });
  expect(sim.view()).toMatchObject({ stage: 'writing', lastFailure: undefined });
  expect(sim.take('handoff/clear')).toEqual([]);
});

test("this conversation's delivered handoff is sent again, and replaces nothing", () => {
  const sim = talked();
  sim.command('dry');
  use(sim, { ...sim.write(), state: 'delivered' }, true);
  expect(sim.take('handoff/open')).toMatchObject([{ isResend: true }]);
  expect([...sim.take('handoff/compact'), ...sim.take('handoff/clear')]).toEqual([]);
});

test('a stored handoff of turns that were rewound is refused', () => {
  const sim = talked();
  sim.command('dry');
  use(sim, sim.write(), undefined);
  expect(sim.notices().at(-1)).toContain('no longer has');
  expect(sim.effects.filter(({ type }) => /handoff\/(open|compact|clear)/.test(type))).toEqual([]);
});

test.each(['before', 'after'])(
  'a handoff in place is delivered at once, with its receipt %s the compaction',
  (order) => {
    const sim = talked(340_000);
    sim.send({ type: 'user-input' });
    const { id } = sim.write();
    const [receipt] = sim.compact('ours').answer.receipts;
    expect(sim.command('cancel').reply).toEqual([expect.stringContaining('Too late')]);
    if (order === 'after') sim.startSession('compact');
    sim.send({ type: 'applied', receipt });
    if (order === 'before') sim.startSession('compact');
    expect(sim.take('handoff/settle')).toEqual([{ type: 'handoff/settle', recordId: id, state: 'delivered' }]);
    expect(sim.notices()).toEqual(['Handed off in place at 340k']);
  },
);

test("undo returns from the user's own /clear, and handoffs go on there", () => {
  const sim = talked();
  const chain = sim.chain();
  sim.send({ type: 'session-ended', reason: 'clear' });
  sim.startSession('clear', 'session-2');
  sim.command('undo');
  expect(sim.take('handoff/return')).toEqual([{ type: 'handoff/return', sessionId: 'session-1' }]);
  sim.startSession('resume', 'session-1');
  sim.send({ type: 'handoff/restored', sessionId: 'session-1', chain });
  expect(sim.view().hindrance).toBeUndefined();
});
