import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatEntry } from '../../../src/engine/memory/entry/entry-file.ts';
import { readAnyFields, readSimpleFields, splitFrontMatter } from '../../../src/engine/memory/entry/front-matter.ts';
import { entry } from './samples.ts';

test('a file as we write it needs no YAML parser', () => {
  const evidence = [
    { date: '2026-01-02', conversation: '12345678', text: 'It said: stop', quote: '不要用 npm, "ever"' },
    { text: 'Again' },
  ];
  const { yaml } = splitFrontMatter(formatEntry(entry('a', { evidence })));
  expect(readSimpleFields(yaml)).toMatchObject({ version: '1', evidence });
});

test('whatever the quick reader accepts, it reads as the YAML parser does', () => {
  const value = fc.array(
    fc.constantFrom('a', 'a', '1', '漢', ' ', ':', '#', '"', "'", '\\', '[', '-', ',', '\u3000', '\t'),
    { maxLength: 4 },
  );
  const line = fc.tuple(
    fc.constantFrom('', '', '  - ', '    ', '  '),
    fc.constantFrom('one', 'two', 'six', 'ten', 'constructor'),
    value,
  );
  let accepted = 0;
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 3 }), fc.boolean(), (lines, hasList) => {
      const yaml =
        (hasList ? 'list: \n  - first: a\n' : '') +
        lines.map(([indent, key, text]) => `${indent}${key}: ${text.join('')}\n`).join('');
      const fields = readSimpleFields(yaml);
      if (!fields) return;
      accepted++;
      expect({ fields }).toEqual(readAnyFields(yaml));
    }),
    { seed: 1, numRuns: 10_000 },
  );
  expect(accepted).toBeGreaterThan(100);
});
