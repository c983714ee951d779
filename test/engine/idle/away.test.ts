import { expect, test } from 'vitest';
import { newChain } from '../../../src/engine/handoff/content/chain.ts';
import { idleFeature } from '../../../src/engine/idle/feature.ts';
import { textFor } from '../../../src/engine/messages/table.ts';
import { simulate } from '../simulate.ts';
import { afterTurn, minuteMs, miss } from './setup.ts';

const superseded = [{ type: 'handoff/settle', recordId: 'record-1', state: 'superseded' }];

const restore = (sim, away?) => sim.send({ type: 'handoff/restored', chain: newChain(sim.sessionId), away });

function awayFor(minutes) {
  const sim = afterTurn();
  sim.stayAway(minutes);
  return sim;
}

test('the pane compares the choices in tokens, while the cache is warm and once it is cold', () => {
  const sim = awayFor(210);
  expect(sim.take('handoff/clear')).toEqual([]);
  expect(sim.pane().slice(-3)).toEqual([
    'Away summary ready',
    '^\\ r start from it | ~4.2k tokens',
    'or carry on | reads 220k',
  ]);
  sim.wait(60 * minuteMs);
  expect(sim.pane()).toEqual([
    'Cache | cold',
    'Away summary ready',
    '^\\ r start from it | ~4.2k tokens',
    'or carry on | rewrites 220k',
  ]);
  expect(sim.row()).toEqual(['^\\ r start from the summary', 'cache cold 220k']);
});

test('on a warm cache the first message goes straight through, and its answer makes the summary stale', () => {
  const sim = awayFor(210);
  expect(sim.type().veto).toBeUndefined();
  expect(sim.pane()).not.toContain('Away summary ready');
  sim.finish();
  expect(sim.take('handoff/settle')).toEqual(superseded);
  expect(sim.command('resume').reply).toEqual(['There is no away summary.']);
});

test('on a cold cache the first message is held once, and Enter again sends it', () => {
  const sim = awayFor(300);
  expect(sim.type().veto).toMatch(/still in the box.*ctrl\+\\ r .*about 4\.2k tokens.*rewrites 220k/);
  expect(sim.pane()).toContain('your message is in the box: Enter sends it');
  expect(sim.type().veto).toBeUndefined();
});

test('a message that is not in the box is never held, since it would be lost', () => {
  const typedLongAgo = (sim) => {
    sim.send({ type: 'user-input' });
    sim.wait(minuteMs);
    return sim.startTurn('from Remote Control');
  };
  const notification = (sim) => {
    sim.send({ type: 'user-input' });
    return sim.startTurn('done', 'notification');
  };
  for (const send of [typedLongAgo, notification]) expect(send(awayFor(300)).veto).toBeUndefined();
});

test('continue discards the summary and holds nothing', () => {
  const sim = awayFor(300);
  expect(sim.command('continue').reply[0]).toMatch(/^Carrying on/);
  expect(sim.take('handoff/settle')).toEqual(superseded);
  expect(sim.type().veto).toBeUndefined();
});

test('resume asks for the stored summary once, and offers it again if that fails', () => {
  const sim = awayFor(300);
  sim.press('resume');
  sim.command('resume');
  const loads = sim.take('handoff/load');
  expect(loads).toMatchObject([{ recordId: 'record-1' }]);
  sim.send({ type: 'handoff/failed', runId: loads[0].runId, reason: 'storage' });
  expect(sim.pane()).toContain('Away summary ready');
});

test('resuming ends the absence, so the new conversation gets refreshes of its own', () => {
  const sim = awayFor(300);
  sim.press('resume');
  sim.startSession('clear', 'session-2');
  sim.talk('plugin');
  expect(sim.stayAway(50)).toEqual(['refresh 50']);
});

test('a turn that gets no answer leaves the summary on offer', () => {
  const sim = awayFor(210);
  sim.type();
  sim.send({ type: 'turn-ended', reason: 'aborted', answer: '' });
  expect(sim.pane()).toContain('Away summary ready');
});

test('a failed summary is shown and not tried again', () => {
  const sim = awayFor(199);
  sim.wait(minuteMs);
  sim.send({ type: 'handoff/failed', runId: sim.take('handoff/write')[0].runId, reason: 'timeout' });
  expect(sim.notices().at(-1)).toMatch(/^No away summary: /);
  expect(sim.stayAway(300)).toEqual([]);
});

test('resuming a large cold conversation warns at once, and a stored summary is offered and holds a message', () => {
  const sim = afterTurn();
  sim.startSession('resume', 'session-2', { contextTokens: 400_000, idleMs: 9e6, isCacheCold: true });
  restore(sim);
  expect(sim.take('show-line')).toMatchObject([{ text: expect.stringContaining('rewrites about 400k tokens') }]);
  expect(sim.pane()).toEqual(['Cache | cold', 'next message rewrites 400k']);

  sim.startSession('resume', 'session-3', { contextTokens: 400_000, idleMs: 9e6, isCacheCold: true });
  restore(sim, { recordId: 'record-1', handoffTokens: 3000 });
  expect(sim.take('show-line')).toMatchObject([{ text: expect.stringContaining('resumes from the away summary') }]);
  expect(sim.stayAway(120)).toEqual([]);
  expect(sim.type().veto).toMatch(/about 3k tokens.*rewrites 400k/);
});

test('a small or warm resumed conversation gets no warning, and a warm one is shown cold in time', () => {
  const sim = afterTurn();
  sim.startSession('resume', 'session-2', { contextTokens: 9000, idleMs: 9e6, isCacheCold: true });
  restore(sim);
  sim.startSession('resume', 'session-3', { contextTokens: 400_000, idleMs: 20 * minuteMs, isCacheCold: false });
  restore(sim);
  expect(sim.take('show-line')).toEqual([]);
  expect(sim.pane()).toEqual(['Cache | probably warm']);
  sim.wait(40 * minuteMs);
  expect(sim.pane()).toEqual(['Cache | cold', 'next message rewrites 400k']);
});

test('idleness is announced once a lull, also where nothing is refreshed', () => {
  const sim = simulate({ settings: { 'notes.auto': false } });
  const announced = () => {
    const { settings, conversation, isPaused, features } = sim.state();
    const world = {
      settings,
      conversation,
      isPaused,
      text: textFor('en'),
      answered: {},
      nowMs: sim.nowMs() + 50 * minuteMs,
    };
    const { effects } = idleFeature.reduce(features.idle, { type: 'timer', name: 'idle' }, world);
    return effects.filter(({ event }) => event?.type === 'idle/began').length;
  };
  expect(announced()).toBe(0);
  sim.turn({ tokens: 1000 });
  expect(announced()).toBe(1);
  sim.wait(50 * minuteMs);
  expect(announced()).toBe(0);
  sim.turn({ tokens: 1000 });
  sim.startTurn();
  expect(announced()).toBe(0);
});

function orders(names) {
  if (names.length === 0) return [[]];
  return names.flatMap((name) => orders(names.filter((other) => other !== name)).map((rest) => [name, ...rest]));
}

/** Every order of the result and any of the things that can overtake it. */
const races = [
  [],
  ['return'],
  ['pause'],
  ['compaction'],
  ['return', 'pause'],
  ['return', 'compaction'],
  ['pause', 'compaction'],
  ['return', 'pause', 'compaction'],
]
  .flatMap((others) => orders([...others, 'result']))
  .map((order) => order.join(', '));

function play(sim, race, result) {
  const moves = {
    result,
    return: () => sim.talk(),
    pause: () => sim.press('pause'),
    compaction: () => sim.startSession('compact'),
  };
  for (const move of race.split(', ')) moves[move]();
  const has = (move) => race.includes(move);
  const isBefore = (move, other) => has(move) && (!has(other) || race.indexOf(move) < race.indexOf(other));
  if (has('pause')) {
    expect(sim.stayAway(10)).toEqual([]);
    sim.press('pause');
  }
  return { has, isBefore, endsWithReturn: race.indexOf('return') > race.indexOf('compaction') };
}

test.each(races)('a summary in flight meets: %s', (race) => {
  const sim = awayFor(199);
  sim.wait(minuteMs);
  const [write] = sim.take('handoff/write');
  const { has, isBefore, endsWithReturn } = play(sim, race, () => sim.finishSummary(write));

  const isOvertaken = has('return') || has('compaction');
  const isAbandoned = isBefore('pause', 'result');
  expect(sim.idle().away.stage).toBe(isOvertaken || isAbandoned ? 'none' : 'ready');
  expect(sim.notices().join()).not.toContain('No away summary');
  const next = sim.stayAway(50).map((sent) => sent.split(' ')[0]);
  if (isOvertaken) expect(next).toEqual(endsWithReturn ? ['refresh'] : []);
  else expect(next).toEqual(isAbandoned ? ['summary'] : []);
});

test.each(races)('a refresh that missed meets: %s', (race) => {
  const sim = afterTurn();
  sim.wait(50 * minuteMs);
  const [{ refreshId }] = sim.take('idle/refresh');
  const result = { isAnswered: true, text: 'ok', usage: miss };
  const { has, isBefore, endsWithReturn } = play(sim, race, () =>
    sim.send({ type: 'idle/refreshed', refreshId, result }),
  );

  const isLate = isBefore('return', 'result') || isBefore('compaction', 'result');
  expect(sim.notices().some((text) => text.includes('missed'))).toBe(!isLate);
  expect(sim.stayAway(50)).toEqual(endsWithReturn ? [has('pause') ? 'refresh 40' : 'refresh 50'] : []);
});
