import { expect, test } from 'vitest';
import { appTextFor } from '../../../../src/app/messages/table.ts';
import { contextSection } from '../../../../src/app/pane/sections/context.ts';
import { simulate } from '../../../engine/simulate.ts';

function linesAfter(sizes, { settings, ...figures } = {}) {
  const sim = simulate({ settings });
  for (const size of sizes) sim.turn({ tokens: size * 1000, ...figures });
  const input = { snapshot: sim.snapshot(), text: appTextFor('en'), nowMs: sim.nowMs(), columns: 31, prefix: '^\\' };
  return contextSection.lines(input).map(({ left, right }) => (right ? `${left} | ${right}` : left));
}

test('shows the context against the limit, its growth and the turns left at this pace', () => {
  expect(linesAfter([32, 92, 152, 212])).toEqual([
    'Context | 212k of 330k',
    '█████████████████░░░░░░░░░░ 64%',
    'hands off before auto-compact',
    '▁▃▄▆ | about 2 turns left',
  ]);
});

test.each([
  [{ settings: { 'handoff.threshold': 100_000 } }, '50k of 100k', 'hands off at your threshold'],
  [{ windowTokens: 200_000, autoCompactTokens: 190_000 }, '50k of 160k', 'hands off at 80% of the window'],
  [{ settings: { 'handoff.auto': false } }, '50k of 330k', 'limit: before auto-compact'],
])('names the limit that binds with %o', (options, figures, caption) => {
  const [heading, , named] = linesAfter([50], options);
  expect([heading, named]).toEqual([`Context | ${figures}`, caption]);
});

test('the estimate follows recent turns, and is left out when nothing grows', () => {
  expect(linesAfter([10, 200, 205, 210, 215, 220, 225, 230, 235, 240]).at(-1)).toMatch(/about 19 turns left$/);
  expect(linesAfter([50, 51]).at(-1)).toMatch(/over 99 turns left$/);
  expect(linesAfter([50, 50]).at(-1)).toBe('▂▂');
});

test('past the limit the bar stays inside the pane', () => {
  const [, bar, , growth] = linesAfter([300, 400], { settings: { 'handoff.auto': false } });
  expect(bar).toBe(`${'█'.repeat(26)} 121%`);
  expect(growth).toMatch(/limit reached$/);
});

test('before the first reply there is no figure to show', () => {
  expect(linesAfter([])).toEqual(['Context | after the next reply']);
});
