import { expect, test } from 'vitest';
import { paneContent } from '../../../src/app/pane/content.ts';
import { rowContent } from '../../../src/app/pane/row.ts';
import { simulate } from '../simulate.ts';

function located(branch = 'feat/array') {
  const sim = simulate();
  sim.send({ type: 'terminals/located', whereabouts: { directory: '/work/shop', branch } });
  return sim;
}

const published = (sim) => sim.take('terminals/publish').map(({ standing }) => standing);
const scene = (sim, kind, columns) => ({ snapshot: sim.snapshot(), layout: { kind, columns, rows: 30 } });
const paneOf = (sim) => paneContent(scene(sim, 'pane', 32), sim.nowMs());
const waitIn = (sim, ...directories) =>
  sim.send({ type: 'terminals/read', others: directories.map((directory) => ({ directory, state: 'waiting' })) });

test('a turn of a hundred steps publishes its start, each large change of size, and its end', () => {
  const sim = located();
  expect(published(sim)).toMatchObject([{ sessionId: 'session-1', branch: 'feat/array', state: 'idle' }]);
  sim.startTurn();
  for (let step = 1; step <= 100; step++) sim.send({ type: 'step', text: '', contextTokens: step * 150 });
  sim.endTurn({ tokens: 15_100 });
  expect(published(sim).map(({ state, contextTokens }) => `${state} ${contextTokens}`)).toEqual([
    'busy undefined',
    'busy 10050',
    'busy 15100',
    'idle 15100',
  ]);
  sim.send({ type: 'user-input' });
  expect(published(sim)).toEqual([]);
});

test('a terminal that loses the bridge no longer claims to be waiting', () => {
  const sim = located();
  sim.send({ type: 'status', status: 'waiting', waitingFor: 'permission prompt' });
  sim.send({ type: 'bridge-off', reason: 'lost' });
  expect(published(sim).map(({ state }) => state)).toEqual(['idle', 'waiting', 'unknown']);
});

test.each([
  [['/work/api-fix'], 'api-fix is waiting for you'],
  [['/work/shop'], 'A terminal is waiting for you'],
  [['/work/a-folder-with-a-long-name'], 'a-folder-wi… is waiting for you'],
  [['/work/\x1b[2Japi\nfix'], 'api fix is waiting for you'],
  [['/work/api', '/work/web'], '2 terminals are waiting for you'],
])('dialogs in %j make one line, which goes when they are answered', (directories, line) => {
  const sim = located();
  waitIn(sim, ...directories);
  expect(paneOf(sim).foot).toMatchObject([{ left: line }]);
  expect(rowContent(scene(sim, 'row', 60), sim.nowMs()).segments.at(-1).text).toContain('waiting for you');
  sim.send({ type: 'terminals/read', others: [{ directory: directories[0], state: 'busy' }] });
  expect(paneOf(sim).foot).toEqual([]);
});

test('the header cuts a long branch, and keeps the part', () => {
  const sim = located('feature/PAY-1234-retry-declined-cards');
  expect(paneOf(sim).header.right).toBe('feature/PAY-1234-re…');
  const pane = scene(sim, 'pane', 32);
  pane.snapshot.handoff.part = 12;
  expect(paneContent(pane, sim.nowMs()).header.right).toBe('feature/PAY-12… · 12');
});
