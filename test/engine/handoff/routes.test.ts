import { expect, test } from 'vitest';
import { drive, prompt, response, result } from './drive.ts';

function overTheLimit(settings = {}, ending = {}) {
  const sim = drive(settings);
  sim.turn({ text: 'Refactor payments', tokens: 340_000, reply: 'A or B?', ...ending });
  return sim;
}

test('an untouched conversation is cleared, and the record is delivered only once a request has carried it', () => {
  const sim = overTheLimit();
  const record = sim.write();
  const attached = sim.clear('session-2');
  expect(attached).toContain('Refactor payments');
  expect(attached).toContain('<last-reply>\nA or B?');
  expect(sim.take('show-quote').map(({ text }) => text)).toContain('A or B?');
  expect(sim.send({ type: 'titling' }).title).toBe('Ship payments (2)');
  expect(sim.take('handoff/settle')).toEqual([]);
  sim.open();
  expect(sim.take('handoff/settle')).toEqual([{ type: 'handoff/settle', recordId: record.id, state: 'delivered' }]);
});

test.each([
  ['the user typed or scrolled', (sim) => sim.send({ type: 'user-input' })],
  ['a turn ran', (sim) => sim.turn({ tokens: 341_000 })],
  ['a plan was made', (sim) => sim.send({ type: 'planning', planFile: '/plans/a.md' })],
])('it is delivered in place when %s', (_why, disturb) => {
  const sim = overTheLimit();
  disturb(sim);
  sim.write();
  expect(sim.take('handoff/clear')).toEqual([]);
  expect(sim.take('handoff/compact')).toHaveLength(1);
});

test.each([
  ['the in-place setting', { 'handoff.route': 'in-place' }, {}],
  ['plan mode', {}, { permissionMode: 'plan' }],
])('%s never clears', (_why, settings, ending) => {
  const sim = overTheLimit(settings, ending);
  sim.write();
  expect(sim.view().stage).toBe('compacting');
});

test('nothing is delivered under a dialog or during a turn', () => {
  const sim = overTheLimit();
  sim.startTurn('more');
  sim.send({ type: 'status', status: 'waiting', waitingFor: 'permission prompt' });
  sim.write();
  sim.send({ type: 'status', status: 'idle' });
  expect(sim.view().stage).toBe('ready');
  sim.endTurn({ tokens: 341_000 });
  expect(sim.view().stage).toBe('compacting');
});

test('a prompt box that is not free turns the clear into an in-place handoff', () => {
  const sim = overTheLimit();
  sim.write();
  sim.send({ type: 'handoff/clear-refused' });
  expect(sim.view().stage).toBe('compacting');
});

test('a turn that slips in before the clear has it vetoed, and is kept', () => {
  const sim = overTheLimit();
  sim.write();
  sim.send({ type: 'handoff/clear-entered' });
  sim.startTurn('done', 'notification');
  expect(sim.take('handoff/abort')).toHaveLength(1);
  sim.wait(600_000);
  sim.endTurn({ tokens: 341_000 });
  expect(sim.send({ type: 'loading', kind: 'clear' }).veto).toBeDefined();
  sim.wait(3000);
  expect(sim.take('handoff/compact')).toHaveLength(1);
  const rows = [
    prompt('old'),
    response('old'),
    prompt('go'),
    response('A or B?', 0, 'mark'),
    prompt('done'),
    response('ok'),
  ];
  expect(sim.compact('ours', rows).answer.compaction).toMatchObject({ kind: 'replace', keepRows: 4 });
});

test("the user's own /clear is never vetoed", () => {
  const sim = overTheLimit();
  expect(sim.send({ type: 'loading', kind: 'clear' }).veto).toBeUndefined();
});

test('when our answer to the new conversation came too late, the handoff is attached by request', () => {
  const sim = overTheLimit();
  sim.write();
  sim.send({ type: 'handoff/clear-entered' });
  sim.startSession('clear', 'session-2');
  expect(sim.take('handoff/open')).toEqual([]);
  sim.wait(3000);
  expect(sim.take('handoff/open')[0].text).toContain('Refactor payments');
});

test('large turns after the summary have it written again', () => {
  const sim = overTheLimit({ 'handoff.threshold': 100_000 }, { tokens: 110_000 });
  sim.turn({ tokens: 180_000 });
  sim.write();
  expect(sim.view().stage).toBe('writing');
  sim.write();
  expect(sim.view().stage).toBe('compacting');
});

test('auto-compaction in a turn waits for a summary, and keeps the calls that it has not seen', () => {
  const sim = drive();
  sim.startTurn('long job');
  sim.send({ type: 'step', text: '', contextTokens: 370_000, toolCalls: 2 });
  const rows = [
    prompt('long job'),
    response('', 1),
    result(),
    response('', 1, 'mark'),
    result(),
    response('', 1),
    result(),
  ];
  const asked = sim.compact('auto', rows);
  expect(asked.answer).toBeUndefined();
  sim.write();
  expect(asked.answer.compaction).toMatchObject({ kind: 'replace', keepRows: 4 });
  expect(asked.answer.compaction.text).toContain('finish the work');
});

test.each([
  ['a failed summary', (sim) => sim.failWrite('timeout')],
  ['a cancel', (sim) => sim.press('cancel')],
])('%s mid-turn lets Claude Code compact, with our computed part', (_why, spoil) => {
  const sim = drive();
  sim.startTurn('long job');
  sim.send({ type: 'step', text: '', contextTokens: 370_000 });
  const asked = sim.compact('auto');
  spoil(sim);
  sim.send({ type: 'handoff/described', eventId: sim.take('handoff/describe')[0].eventId, text: 'recorded' });
  expect(asked.answer.compaction).toEqual({ kind: 'extend', text: 'recorded' });
});

test('our own /compact is vetoed after a cancel, so that it never becomes a summary of Claude Code', () => {
  const sim = overTheLimit({ 'handoff.route': 'in-place' });
  sim.write();
  sim.press('cancel');
  expect(sim.compact('ours').answer.veto).toBeDefined();
});

test('undo returns to the cleared conversation, which then stays put until a handoff is forced', () => {
  const sim = overTheLimit();
  const { chain } = sim.write();
  sim.clear('session-2');
  sim.open();
  sim.command('undo');
  expect(sim.take('handoff/return')).toEqual([{ type: 'handoff/return', sessionId: 'session-1' }]);
  sim.startSession('resume', 'session-1');
  sim.send({ type: 'handoff/restored', sessionId: 'session-1', chain });
  sim.turn({ tokens: 345_000 });
  expect(sim.view()).toMatchObject({ stage: 'none', hindrance: 'suspended' });
  expect(sim.take('handoff/save-chain').at(-1).chain.isSuspended).toBe(true);
});
