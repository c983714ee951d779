import { expect, test } from 'vitest';
import { showUi } from '../../ui/harness.ts';
import { listSource } from './fixtures.ts';

const entry = (title, lines = []) => ({ id: title, badge: 'hit', title, detail: () => lines, commands: () => [] });

test("a source's own search shows hits as they come, and each new key cancels the one under way", async () => {
  const searches = [];
  const search = (query, _context, signal, show) => new Promise((end) => searches.push({ query, signal, show, end }));
  const ui = showUi({ sources: [listSource('guards', ['listed'], { search })] });
  ui.open('guards');
  await ui.waitFor('listed');
  ui.type('ca');
  await ui.waitFor(/matching "ca" · searching…/);
  expect(searches.map(({ query, signal }) => [query, signal.aborted])).toEqual([
    ['c', true],
    ['ca', false],
  ]);

  searches[1].show([entry('the Cart total')]);
  searches[0].show([entry('too late')]);
  searches[1].end();
  const screen = await ui.waitFor((shown) => shown.includes('the Cart total') && !shown.includes('searching'));
  expect(screen).not.toMatch(/too late|listed/);
  ui.press('escape');
  await ui.waitFor('listed');
});

test('the words searched for are underlined, and are never read as a pattern', async () => {
  const ui = showUi({
    sources: [{ view: 'guards', load: async () => [entry('c++ rule', [{ text: 'Use C++ here' }])] }],
  });
  ui.open('guards');
  await ui.waitFor('Use C++ here');
  ui.type('/c++');
  const rows = (await ui.waitFor('matching "c++"')).split('\n');
  const line = (await ui.terminal()).buffer.active.getLine(rows.findIndex((row) => row.includes('Use C++')));
  const underlined = Array.from({ length: 20 }, (_, column) => line.getCell(column)).filter((cell) =>
    cell.isUnderline(),
  );
  expect(underlined.map((cell) => cell.getChars()).join('')).toBe('C++');
});

test('where an entry is stored is shown only on request', async () => {
  const lines = [{ text: 'The rule' }, { text: '/data/rule.md', style: 'path' }];
  const ui = showUi({ sources: [{ view: 'guards', load: async () => [entry('one', lines)] }] });
  ui.open('guards');
  expect(await ui.waitFor('. paths')).not.toContain('/data/rule.md');
  ui.press('.');
  await ui.waitFor('/data/rule.md');
});
