import { expect, test } from 'vitest';
import { formatTable } from '../../../src/app/commands/frame/table.ts';

test('columns line up by their cells on screen, and hold only plain text', () => {
  expect(
    formatTable([
      ['設定', 'a'],
      ['x', '\x1b[2Jb\nc'],
    ]),
  ).toEqual(['設定  a', 'x     b c']);
});

test('a cut never ends past the edge, wherever a wide character falls', () => {
  for (const width of [20, 21]) expect(formatTable([['記'.repeat(40)]], width)[0]).toHaveLength(width - 10);
});

test('the widest column is cut to fit the terminal', () => {
  expect(formatTable([['1', '記'.repeat(40), 'on']], 26)).toEqual([`1  ${'記'.repeat(9)}…  on`]);
});
