import { expect, test } from 'vitest';
import { handoffLimit } from '../../../src/engine/conversation/limit.ts';
import { newConversation } from '../../../src/engine/conversation/state.ts';
import { defaultSettings } from '../../../src/engine/settings/types.ts';
import { drive } from './drive.ts';

const shell = { kind: 'shell', description: 'npm run e2e', isRecurring: false };

test.each([
  [1_000_000, 367_000, { tokens: 330_300, boundBy: 'auto-compact' }],
  [1_000_000, undefined, { tokens: 600_000, boundBy: 'threshold' }],
  [200_000, 190_000, { tokens: 160_000, boundBy: 'window' }],
])('a window of %i that compacts at %s is limited by the least bound', (windowTokens, autoCompactTokens, limit) => {
  expect(handoffLimit(defaultSettings, { ...newConversation, windowTokens, autoCompactTokens })).toEqual(limit);
});

test('the limit is read anew at each stop', () => {
  const sim = drive();
  sim.turn({ tokens: 340_000, autoCompactTokens: 500_000 });
  expect(sim.view().stage).toBe('none');
  sim.turn({ tokens: 340_000, autoCompactTokens: 367_000 });
  expect(sim.view()).toMatchObject({ stage: 'writing', kind: 'automatic' });
});

test('background work defers the handoff, with one notice, until it ends', () => {
  const sim = drive();
  sim.turn({ tokens: 340_000, background: [shell] });
  sim.turn({ tokens: 345_000, background: [shell] });
  expect(sim.view()).toMatchObject({ stage: 'none', deferredFor: 1 });
  expect(sim.notices()).toEqual(['Handoff deferred for 1 background task']);
  sim.turn({ tokens: 346_000, origin: 'notification' });
  expect(sim.view().stage).toBe('writing');
});

test('at the cap it goes ahead, and names what still runs', () => {
  const sim = drive({ 'handoff.threshold': 100_000 });
  sim.turn({ tokens: 249_000, background: [shell] });
  expect(sim.view().stage).toBe('none');
  sim.turn({ tokens: 250_000, background: [shell] });
  expect(sim.write().text).toContain('<still-running>\nshell: npm run e2e');
});

test('a recurring job defers nothing', () => {
  const sim = drive();
  sim.turn({ tokens: 340_000, background: [{ ...shell, isRecurring: true }] });
  expect(sim.view().stage).toBe('writing');
});

test.each(['api-error', 'timeout', 'empty', 'storage'])(
  'after a failure (%s) nothing is cleared for three messages',
  (reason) => {
    const sim = drive();
    sim.turn({ tokens: 340_000 });
    sim.failWrite(reason);
    expect(sim.notices().at(-1)).toMatch(/^Handoff failed, nothing cleared/);
    sim.turn({ tokens: 341_000 });
    sim.turn({ tokens: 342_000 });
    expect(sim.effects.filter(({ type }) => /handoff\/(write|clear|compact)/.test(type))).toEqual([]);
    sim.turn({ tokens: 343_000 });
    expect(sim.view().stage).toBe('writing');
  },
);

test('after a cancel it waits ten minutes, and a late summary is not delivered', () => {
  const sim = drive();
  sim.turn({ tokens: 340_000 });
  sim.press('cancel');
  expect(sim.take('handoff/abort')).toHaveLength(1);
  sim.write();
  expect(sim.view()).toMatchObject({ stage: 'none', hindrance: 'backing-off' });
  sim.wait(10 * 60_000);
  sim.turn({ tokens: 341_000 });
  expect(sim.view().stage).toBe('writing');
});

test('a forced handoff ignores the limit, the pause, the setting and background work', () => {
  const sim = drive({ 'handoff.auto': false });
  sim.press('pause');
  sim.turn({ tokens: 340_000, background: [shell] });
  expect(sim.view().stage).toBe('none');
  sim.command('now');
  expect(sim.view()).toMatchObject({ stage: 'writing', kind: 'forced' });
  expect(sim.command('now').reply).toEqual(['A handoff is already under way.']);
});

test.each(['answer', 'aborted', 'error'])('forced during a turn, it starts when that turn ends in %s', (reason) => {
  const sim = drive();
  sim.startTurn();
  sim.press('hand-off');
  expect(sim.view().stage).toBe('queued');
  sim.endTurn({ reason });
  expect(sim.view().stage).toBe('writing');
});

test('pausing stops an automatic handoff that is under way', () => {
  const sim = drive();
  sim.turn({ tokens: 340_000 });
  sim.press('pause');
  expect(sim.view()).toMatchObject({ stage: 'none', hindrance: 'paused' });
});

test('an empty conversation has nothing to hand off', () => {
  expect(drive().command('now').reply).toEqual(['There is nothing to hand off yet.']);
});

test('a fresh conversation over the limit pauses automation, until the limit is raised', () => {
  const sim = drive({ 'handoff.threshold': 10_000 });
  sim.turn({ tokens: 20_000 });
  sim.write();
  sim.clear('session-2');
  sim.open(15_000);
  sim.turn({ tokens: 16_000 });
  expect(sim.view()).toMatchObject({ stage: 'none', hindrance: 'too-low' });
  expect(sim.notices().at(-1)).toContain('a fresh conversation takes 15k');

  sim.send({
    type: 'settings-changed',
    language: 'en',
    settings: { ...sim.state().settings, 'handoff.threshold': 50_000 },
  });
  sim.turn({ tokens: 51_000 });
  expect(sim.view().stage).toBe('writing');
});

test("a subagent's turn is not the conversation's", () => {
  const sim = drive({ 'handoff.threshold': 100_000 });
  sim.startTurn();
  sim.send({ type: 'step', text: '', contextTokens: 140_000 });
  sim.send({ type: 'turn-ended', reason: 'answer', answer: 'found', agentId: 'agent-1' });
  expect(sim.view().stage).toBe('none');
});

test.each(['clear', 'compact'])(
  'after a %s by the user, late figures are ignored and the pending handoff is dropped',
  (source) => {
    const sim = drive();
    sim.turn({ tokens: 340_000 });
    const oldId = sim.sessionId;
    sim.startSession(source, source === 'clear' ? 'session-2' : oldId);
    sim.measure({ contextTokens: 340_000, sessionId: oldId });
    sim.measure({ contextTokens: 340_000 });
    sim.write();
    expect(sim.snapshot().conversation.contextTokens).toBeUndefined();
    expect(sim.view().stage).toBe('none');
    expect(sim.effects.filter(({ type }) => /handoff\/(clear|compact)/.test(type))).toEqual([]);
  },
);
