import { expect, test } from 'vitest';
import { rowContent } from '../../../src/app/pane/row.ts';
import { leftOffSection } from '../../../src/app/pane/sections/left-off.ts';
import { sectionInput } from '../../../src/app/pane/sections.ts';
import { simulate } from '../simulate.ts';

const hourMs = 3_600_000;
const large = { contextTokens: 212_000, handoff: { tokens: 6000, awayId: 'away-1' } };

function offered(details = {}, options = {}) {
  const sim = simulate(options);
  const lastActiveMs = sim.nowMs() - 2 * hourMs;
  const work = { sessionId: 'old', goal: 'Port the parser', nextStep: 'Ask about tabs', contextTokens: 42_000 };
  sim.send({ type: 'resume/found', leftOff: { ...work, lastActiveMs, coldAtMs: lastActiveMs + hourMs, ...details } });
  sim.take('resume/look');
  return sim;
}

const scene = (sim, kind, columns) => ({ snapshot: sim.snapshot(), layout: { kind, columns, rows: 30 } });
const linesOf = (sim) =>
  leftOffSection
    .lines(sectionInput(scene(sim, 'pane', 32), sim.nowMs()))
    .map(({ left, right }) => [left, right].filter(Boolean).join(' | '));
const rowOf = (sim, columns) => rowContent(scene(sim, 'row', columns), sim.nowMs()).segments.map(({ text }) => text);

test('only a launch that starts empty looks for the last piece of work, and only once Claude Code has reported', () => {
  expect(simulate().take('resume/look')).toHaveLength(1);
  const resumed = simulate({ connect: false });
  expect(resumed.take('resume/look')).toEqual([]);
  resumed.startSession('resume');
  resumed.send({ type: 'hello', version: '2.1.358', cwd: '/project', plugins: [] });
  expect(resumed.take('resume/look')).toEqual([]);
});

test('one key reopens a small conversation, and the away summary has nothing to say to it', () => {
  const sim = offered();
  expect(linesOf(sim)).toEqual([
    'Where you left off | 2h ago',
    'Port the parser',
    'next: Ask about tabs',
    '^\\ r continue | rewrites 42k',
  ]);
  expect(rowOf(sim, 80)).toEqual(['2h ago: Port the parser', 'next: Ask about tabs', '^\\ r continue']);
  sim.press('resume');
  expect(sim.take('resume/reopen')).toMatchObject([{ sessionId: 'old' }]);
  expect(sim.notices()).toEqual(['Reopening the conversation.']);
  sim.startSession('resume', 'old');
  expect(sim.command('resume').reply).toEqual(['There is no away summary.']);
});

test('a large, cold conversation shows both costs, and r starts from the handoff once however often it is pressed', () => {
  const sim = offered(large);
  expect(linesOf(sim).slice(3)).toEqual(['^\\ r its handoff | ~6k tokens', '^\\ c all of it | rewrites 212k']);
  expect(rowOf(sim, 80)).toContain('^\\ r handoff ~6k, c all 212k');
  sim.press('resume');
  sim.press('resume');
  expect(sim.take('resume/prepare')).toMatchObject([{ sessionId: 'old' }]);
  sim.send({ type: 'resume/prepared', recordId: 'away-1' });
  expect(sim.take('handoff/load')).toMatchObject([{ recordId: 'away-1' }]);
  expect(linesOf(sim)).toEqual([]);
});

test('c opens all of it, and passes the away summary over', () => {
  const sim = offered(large);
  sim.press('continue');
  expect(sim.take('resume/reopen')).toMatchObject([{ sessionId: 'old', awayId: 'away-1' }]);
});

test('a handoff that cannot be made says why, and the offer is looked for again', () => {
  const sim = offered(large);
  sim.press('resume');
  sim.send({ type: 'resume/failed', detail: 'The disk is full.' });
  expect(sim.notices().at(-1)).toContain('The disk is full.');
  expect(sim.take('resume/look')).toHaveLength(1);
});

test('the key does nothing while a dialog is open', () => {
  const sim = offered();
  sim.send({ type: 'status', status: 'waiting', waitingFor: 'dialog open' });
  sim.press('resume');
  expect(sim.take('resume/reopen')).toEqual([]);
  expect(sim.notices()).toEqual([expect.stringContaining('dialog')]);
});

test.each([
  ['a message is sent', (sim) => sim.startTurn()],
  ['another conversation is resumed', (sim) => sim.startSession('resume', 'other')],
  ['the branch changes', (sim) => sim.send({ type: 'terminals/located', whereabouts: { branch: 'side' } })],
  ['another terminal opens it', (sim) => sim.send({ type: 'terminals/read', others: [{ sessionId: 'old' }] })],
])('the lines and the key go when %s', (_when, act) => {
  const sim = offered();
  act(sim);
  sim.press('resume');
  expect(linesOf(sim)).toEqual([]);
  expect(sim.take('resume/reopen')).toEqual([]);
});

test('a conversation that may still be cached claims no rewrite, and is looked at again when it goes cold', () => {
  const sim = offered({ coldAtMs: Date.UTC(2026, 0, 5, 9, 10) });
  expect(linesOf(sim).at(-1)).toBe('^\\ r continue | 42k tokens');
  sim.wait(10 * 60_000);
  expect(sim.take('resume/look')).toHaveLength(1);
});

test('a handoff picked in ctx resume is prepared as soon as Claude Code is there to take it, however late', () => {
  const sim = simulate({ connect: false });
  sim.send({ type: 'resume/handoff-picked', sessionId: 'old' });
  sim.send({ type: 'bridge-off', reason: 'silent' });
  sim.startSession('startup');
  sim.startTurn();
  expect(sim.take('resume/prepare')).toEqual([]);
  sim.send({ type: 'hello', version: '2.1.358', cwd: '/project', plugins: [] });
  expect(sim.take('resume/prepare')).toMatchObject([{ sessionId: 'old' }]);
});

test('a picked handoff that has no bridge to go by names the way to the whole conversation', () => {
  const sim = simulate({ connect: false });
  sim.send({ type: 'resume/handoff-picked', sessionId: 'old' });
  sim.send({ type: 'bridge-off', reason: 'too-old' });
  expect(sim.notices()).toContainEqual(expect.stringContaining('/resume old'));
});
