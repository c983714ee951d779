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

test('the widest column is cut to fit the terminal', () => {
  expect(formatTable([['1', '記'.repeat(40), 'on']], 26)).toEqual([`1  ${'記'.repeat(9)}…  on`]);
});
