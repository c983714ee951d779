import { expect, test } from 'vitest';
import { appTextFor } from '../../../../src/app/messages/table.ts';
import { contextSection } from '../../../../src/app/pane/sections/context.ts';
import { simulate } from '../../../engine/simulate.ts';

function linesAfter(sizes, { settings, ...figures } = {}) {
  const sim = simulate({ settings });
  for (const size of sizes) sim.turn({ tokens: size * 1000, ...figures });
  sim.measure({ ...figures, estimatedTokens: 18_000 });
  const input = { snapshot: sim.snapshot(), text: appTextFor('en'), nowMs: sim.nowMs(), columns: 31, prefix: '^\\' };
  return contextSection.lines(input).map(({ left, right }) => [left, right?.trim()].filter(Boolean).join(' | '));
}

test('shows the context against the limit, and when this pace will reach it', () => {
  expect(linesAfter([32, 92, 152, 212])).toEqual(['Context | 212k of 330k', '64%', 'handoff in about 2 turns']);
  expect(linesAfter([152, 212], { settings: { 'handoff.auto': false } }).at(-1)).toBe('full in about 2 turns');
});

test.each([
  [{ settings: { 'handoff.threshold': 100_000 } }, '50k of 100k'],
  [{ windowTokens: 200_000, autoCompactTokens: 190_000 }, '50k of 160k'],
  [{ autoCompactTokens: undefined, isAutoCompactOn: false }, '50k of 600k'],
])('measures against the limit that binds with %o', (options, figures) => {
  expect(linesAfter([50], options)[0]).toBe(`Context | ${figures}`);
});

test('shows no limit until Claude Code has said where it compacts', () => {
  expect(linesAfter([50], { autoCompactTokens: undefined })).toEqual(['Context | 50k']);
});

test('the forecast follows recent turns, and is left out when the limit is far off or nothing grows', () => {
  expect(linesAfter([10, 200, 205, 210, 215, 220, 225, 230, 235, 240]).at(-1)).toBe('handoff in about 19 turns');
  expect(linesAfter([50, 51])).toHaveLength(2);
  expect(linesAfter([50, 50])).toHaveLength(2);
});

test('says when the limit is passed', () => {
  expect(linesAfter([300, 400], { settings: { 'handoff.auto': false } }).slice(1)).toEqual(['121%', 'limit reached']);
});

test("before the first reply the size is Claude Code's estimate, marked as one", () => {
  expect(linesAfter([])).toEqual(['Context | ~18k of 330k', '5%']);
});
