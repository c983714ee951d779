import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { cut, widthOf } from '../../../src/app/ui/cells.ts';
import { wrapText } from '../../../src/app/ui/wrap.ts';

const pieces = [
  'a',
  'word',
  ' ',
  '  ',
  '- ',
  '漢',
  '字。',
  '（',
  'ｱ',
  'é',
  'e\u0301',
  '👍🏽',
  '❤️',
  '👩‍💻',
  '🇹🇼',
  '✅',
  '█',
  '\n',
];
const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 60 }).map((parts) => parts.join(''));
const lines = texts.map((text) => text.replaceAll('\n', ''));
const widths = fc.integer({ min: 2, max: 40 });
const seeded = { seed: 7, numRuns: 500 };

test('measures text as Ink does', () => {
  fc.assert(
    fc.property(lines, (line) => widthOf(line) === stringWidth(line)),
    seeded,
  );
});

test('wrapping keeps every character in order, and no row is too wide', () => {
  const visible = (text) => text.replace(/\s/g, '');
  fc.assert(
    fc.property(texts, widths, (text, columns) => {
      const rows = wrapText(text, columns);
      expect(visible(rows.join(''))).toBe(visible(text));
      for (const row of rows) expect(stringWidth(row)).toBeLessThanOrEqual(columns);
    }),
    seeded,
  );
});

test('a cut line fits, and is whole whenever it can be', () => {
  fc.assert(
    fc.property(lines, widths, (line, columns) => {
      const kept = cut(line, columns);
      expect(stringWidth(kept)).toBeLessThanOrEqual(columns);
      expect(kept === line).toBe(stringWidth(line) <= columns);
      expect(line.startsWith(kept.replace(/…$/, ''))).toBe(true);
    }),
    seeded,
  );
});

test('a list item wraps under its own text, and blank lines stay', () => {
  expect(wrapText('  - keep the cache warm\n\nnext', 14)).toEqual(['  - keep the', '    cache warm', '', 'next']);
});

test('Chinese wraps between characters, but never before its punctuation', () => {
  expect(wrapText('先跑測試，再部署', 8)).toEqual(['先跑測', '試，再部', '署']);
});
