import { expect, test } from 'vitest';
import { compileGuards, decide } from '../../../src/engine/guards/matcher/decide.ts';
import { labelledCommands, labelledGuards } from './labelled/index.ts';

const guards = compileGuards(labelledGuards);

test('every labelled command gets the decision that its label asks for', () => {
  const wrong = labelledCommands.filter(({ guardId, command, isHit }) => {
    const { hits, problems } = decide(guards, { tool: 'Bash', input: { command } });
    return hits.some((hit) => hit.guard.id === guardId) !== isHit || problems.length > 0;
  });
  expect(wrong).toEqual([]);
});

test('the set holds at least 200 different commands, half of them near misses', () => {
  expect(new Set(labelledCommands.map(({ guardId, command }) => `${guardId} ${command}`)).size).toBe(
    labelledCommands.length,
  );
  expect(labelledCommands.length).toBeGreaterThanOrEqual(200);
  expect(labelledCommands.filter(({ isHit }) => !isHit).length * 2).toBeGreaterThanOrEqual(labelledCommands.length);
});
