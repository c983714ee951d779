import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatEntry, parseEntry } from '../../../src/engine/memory/entry/entry-file.ts';
import { storedWording } from '../../../src/engine/memory/entry/wording.ts';
import { plainLine } from '../../../src/engine/text/plain.ts';
import { entry } from './samples.ts';

const clean =
  '---\nversion: 1\nkind: rule\nstate: active\npinned: true\nupdated: 2026-03-01\n---\n# Fix #12: first\n\nThen the rest\n';

test('any entry survives being written and read', () => {
  const pieces = fc.constantFrom(
    '---',
    '\n',
    '\n---\n',
    '# ',
    ': ',
    '"',
    "'",
    '*',
    ' ',
    '\u3000',
    '漢',
    '👍',
    'null',
    '1e5',
    '\t',
    'a',
    '\\',
  );
  const text = fc.array(pieces, { maxLength: 25 }).map((parts) => parts.join(''));
  const line = text.map((value) => plainLine(value) || 'x');
  fc.assert(
    fc.property(line, text, line, (title, body, quote) => {
      const wording = storedWording(title, body);
      const pending = { change: 'edit', ...wording };
      const written = entry('a', {
        ...wording,
        pending,
        evidence: [{ date: '2026-01-02', conversation: '12345e67', quote }],
      });
      expect(parseEntry('a', formatEntry(written))).toEqual(written);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the keys of the evidence may be capitalised too', () => {
  const saved = '---\nEvidence:\n  - Date: 2026-01-02\n    QUOTE: use pnpm\n---\n# Title\n';
  expect(parseEntry('a', saved).evidence).toEqual([{ date: '2026-01-02', quote: 'use pnpm' }]);
});

test('no text makes the parser throw', () => {
  const text = fc
    .array(fc.oneof(fc.string(), fc.constantFrom('\n', 'state: ', 'evidence:', '- ', '*a', '&a', '? ', '!!x ')))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, (yaml) => {
      expect(parseEntry('a', `---\n${yaml}\n---\n# Title`)).toBeTypeOf('object');
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['blank lines first', `\n\n${clean}`],
  ['other case', clean.replace('kind: rule', 'Kind: Rule').replace('true', 'Yes')],
  ['other spacing', clean.replace('state: ', 'state :').replaceAll('\n', '  \n')],
  ['a full-width colon', clean.replace('state: ', 'state：')],
  ['a date with slashes', clean.replace('2026-03-01', '2026/3/1')],
  ['quoted values and a comment', clean.replace('active', '"active" # by me')],
  ['no heading mark', clean.replace('# Fix', 'Fix')],
])('a file with %s reads like a clean one', (_, saved) => {
  expect(parseEntry('a', saved)).toEqual(parseEntry('a', clean));
  expect(
    parseEntry('a', formatEntry({ ...parseEntry('a', saved), count: 2 }, { entry: parseEntry('a', saved), saved })),
  ).toMatchObject({ title: 'Fix #12: first', pinned: true, count: 2 });
});

test.each([
  [clean.slice(0, 30), { fault: 'no-front-matter' }],
  [clean.replace('version: 1', 'version: 2'), { fault: 'newer', version: 2 }],
  [clean.replace('active', 'actve'), { fault: 'value', field: 'state' }],
  [clean.replace('2026-03-01', '01/03/2026'), { fault: 'value', field: 'updated' }],
  [clean.replace('state: active', 'kind: memory'), { fault: 'syntax', line: 4 }],
  [clean.slice(0, clean.indexOf('# ')), { fault: 'no-title' }],
])('a broken file names its fault: %#', (saved, fault) => {
  expect(parseEntry('a', saved)).toEqual(fault);
});

test('a file that has lost its state is not taken for approved', () => {
  expect(parseEntry('a', clean.replace('state: active\n', ''))).toMatchObject({ state: 'proposed' });
});

test('a change keeps the comments and unknown fields of the file', () => {
  const saved = clean.replace('pinned: true', '# Agreed in March\nPinned: true\nticket: 12');
  const before = parseEntry('a', saved);
  expect(formatEntry({ ...before, pinned: false }, { entry: before, saved })).toBe(saved.replace('true', 'false'));
});
