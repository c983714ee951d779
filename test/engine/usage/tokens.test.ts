import { expect, test } from 'vitest';
import { textFor } from '../../../src/engine/messages/table.ts';
import { describeShares } from '../../../src/engine/usage/describe.ts';
import { mainShares } from '../../../src/engine/usage/shares.ts';
import { simulate } from '../simulate.ts';

const hourMs = 3_600_000;
const tools = Object.entries({ Read: 35_000, Grep: 6000, Bash: 18_000, mcp__db__query: 12_000, Edit: 100 });
const contextUse = {
  totalTokens: 100_000,
  userTokens: 1000,
  claudeTokens: 14_000,
  tools: tools.map(([tool, tokens]) => ({ tool, tokens })),
};

test('the shares name the two largest and the user, and go with the context that they describe', () => {
  const sim = simulate();
  sim.turn({ contextUse });
  expect(describeShares(mainShares(sim.snapshot().usage.shares), textFor('en'))).toBe('reads 41% · shell 18% · you 1%');
  sim.startSession('compact');
  sim.measure({ contextUse });
  expect(sim.snapshot().usage.shares).toEqual([]);
});

test('/handoff lists the largest results as plain text, and answers without them if they are late', () => {
  const sim = simulate();
  sim.turn({ contextUse });
  const asked = sim.ask({ type: 'command', args: '' });
  const [{ eventId, count }] = sim.take('usage/read-results');
  expect(count).toBe(5);
  const results = [{ tool: 'Bash', input: { command: 'cat \x1b[31mlog\nmore' }, characters: 48_000 }];
  sim.send({ type: 'usage/results-read', eventId, results });
  expect(asked.answer.reply.at(-1)).toBe('   ~12k  Bash cat log more');

  const late = sim.ask({ type: 'command', args: '' });
  sim.wait(3000);
  expect(late.answer.reply.join('\n')).toContain('MCP 12%');
});

test.each([
  ['growth alone', { tokens: 280_000, written: 80_000 }, undefined],
  ['an expiry', { awayMs: 2 * hourMs, missCauses: ['tools_changed'] }, 'it had expired while idle'],
  ['two changes', { missCauses: ['effort_changed', 'tools_changed'] }, 'the effort changed, the tools changed'],
  ['a cause from a later Claude Code', { missCauses: ['colour_changed'] }, 'a mode or option changed'],
  ['no known cause', { missCauses: ['likely_server_side'] }, 'the cause is unknown'],
])(
  'a turn that writes to the cache after %s',
  (_, { tokens = 201_000, written = 191_000, awayMs = 0, missCauses }, why) => {
    const sim = simulate({ settings: { 'idle.refresh': false, 'idle.awayHandoff': false, 'notes.auto': false } });
    const cache = () => ({ ttl: '1h', expiresAtMs: sim.nowMs() + hourMs, missCauses });
    sim.turn({ tokens: 200_000, cache: cache() });
    sim.wait(awayMs);
    sim.startTurn();
    sim.measure({ contextTokens: tokens, cache: cache() });
    sim.send({ type: 'turn-ended', reason: 'answer', answer: '', cacheWriteTokens: written });
    expect(sim.notices()).toEqual(why ? [`That turn rewrote 190k of cache: ${why}.`] : []);
  },
);

test("a chain's cost adds up over clears, starts again after the user's own, and is a floor where a part is unknown", () => {
  const sim = simulate();
  const costLine = () => sim.command('').reply.find((line) => line.startsWith('Cost'));
  const handOff = (to, fromSessionId = sim.sessionId) => {
    sim.startSession('clear', to);
    sim.send({ type: 'handoff/delivered', fromSessionId, route: 'clear' });
  };
  sim.turn({ costUsd: 2 });
  handOff('second');
  sim.turn({ costUsd: 1 });
  handOff('third');
  sim.turn({ costUsd: 0.25 });
  expect(costLine()).toContain(': $3.25 for all parts, $0.25 since');
  sim.startSession('clear', 'unrelated');
  sim.turn({ costUsd: 0.5 });
  expect(costLine()).toMatch(/: \$0\.50$/);
  handOff('resent', 'from-another-run');
  sim.turn({ costUsd: 0.1 });
  expect(costLine()).toContain('at least $0.10');
});
