import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isTooOld } from '../../../src/engine/conversation/version.ts';
import { actionForCommand, actionList } from '../../../src/engine/core/actions.ts';
import { rehearse } from '../../../src/engine/core/rehearse.ts';
import { clip, plainLine } from '../../../src/engine/text/plain.ts';
import { simulate } from '../simulate.ts';

test('a rehearsal leaves no trace in the conversation', () => {
  const sim = simulate();
  sim.turn({ tokens: 5000 });
  const before = structuredClone([sim.state(), sim.effects]);
  rehearse(sim.state(), sim.nowMs());
  expect([sim.state(), sim.effects]).toEqual(before);
});

test('a feature that throws shows in the pane, and the others still get the event', () => {
  const sim = simulate();
  sim.startSession('resume', 'broken');
  sim.send({ type: 'handoff/restored', sessionId: 'broken', chain: null });
  expect(sim.notices()).toContainEqual(expect.stringMatching(/^handoff failed: /));
  sim.turn({ tokens: 5000 });
  expect(sim.snapshot().conversation.contextTokens).toBe(5000);
});

test('an answer that is held and never given is released at its deadline', () => {
  const sim = simulate();
  const asked = sim.ask({ type: 'compacting', trigger: 'user', rows: [] });
  expect(asked.answer).toBeUndefined();
  sim.wait(8000);
  expect(asked.answer).toEqual({});
});

test('an unknown /handoff word lists the ones there are', () => {
  const { reply } = simulate().command('nwo');
  expect(reply[0]).toBe('/handoff has no "nwo". It takes:');
  expect(reply).toContainEqual(expect.stringMatching(/^\/handoff now \[TEXT\]: hand off now/));
});

test("a key's reply is shown in the pane, once however often it repeats", () => {
  const sim = simulate();
  sim.press('cancel');
  sim.press('cancel');
  expect(sim.notices()).toEqual(['No handoff is under way.']);
});

test('without the bridge an action says why it cannot run', () => {
  const sim = simulate({ connect: false });
  sim.send({ type: 'bridge-off', reason: 'too-old', detail: '2.1.332' });
  sim.press('hand-off');
  expect(sim.notices()[0]).toContain('2.1.332 is too old');
});

test('a command word is found in any case and spacing', () => {
  const space = fc.constantFrom(' ', '  ', '\t', '\u3000');
  fc.assert(
    fc.property(fc.constantFrom(...actionList.filter(({ word }) => word)), space, ({ name, word }, gap) => {
      expect(actionForCommand(`${gap}${word.toUpperCase()}${gap}on${gap}2${gap}`)).toEqual({ name, args: 'on 2' });
    }),
    { seed: 1 },
  );
});

test('any text becomes one line without controls, and is cut between characters', () => {
  const piece = fc.oneof(
    fc.constantFrom('\x1b[', '\x1b]8;;', '\x07', '\u202e', '\r\n', '\x9b'),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(piece), fc.integer({ min: 1, max: 20 }), (pieces, length) => {
      const line = clip(plainLine(pieces.join('')), length);
      return !/[\p{Cc}\u202e]/u.test(line) && line.length <= length && line.isWellFormed();
    }),
    { seed: 2, numRuns: 500 },
  );
});

test('versions are compared as numbers', () => {
  const versions = ['2.1.332 (Claude Code)', '2.1.99', '2.1.345', '2.1.1000', '3.0.0', 'unknown'];
  expect(versions.map(isTooOld)).toEqual([true, true, false, false, false, false]);
});
