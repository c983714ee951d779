import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readStoredEntries } from '../../../src/supervisor/settings/file.ts';
import { writeSettings } from '../../../src/supervisor/settings/jobs.ts';
import { useFolder } from '../storage/sandbox.ts';

async function edit(text, entries, path = join(useFolder(), 'config.json')) {
  writeFileSync(path, text);
  await writeSettings(path, entries);
  return readFileSync(path, 'utf8');
}

test.each([
  [
    'a new entry follows the last comment',
    '{\n\t"a": 1 // why\n}',
    { b: 2 },
    '{\n\t"a": 1, // why\n\t"version": 1,\n\t"b": 2\n}',
  ],
  [
    'a removed entry leaves both neighbours their comments',
    '{\n  "a": 1, // A\n  "b": 2,\n  // C\n  "c": 3\n}',
    { b: undefined },
    '{\n  "a": 1, // A\n  // C\n  "c": 3,\n  "version": 1\n}',
  ],
  [
    'a nested key changes in place',
    '{"Idle": {"after": "1m" /* x */}}',
    { 'idle.after': '2m' },
    '{"Idle": {"after": "2m" /* x */}}',
  ],
  [
    'every spelling of a key is unset',
    '{"min_tokens": 1, "a": 1, "minTokens": 2, "minTokens": 3}',
    { minTokens: undefined },
    '{"a": 1, "version": 1}',
  ],
  ['a file of comments keeps them', '// mine', { a: 1 }, '// mine\n{\n  "version": 1,\n  "a": 1\n}\n'],
])('%s', async (_title, before, entries, after) => {
  expect(await edit(before, entries)).toBe(after);
});

test('wherever the comments stand, a change keeps each of them and every other entry', async () => {
  const path = join(useFolder(), 'config.json');
  const gaps = fc.infiniteStream(fc.constantFrom('', ' ', '\n  ', ' // "a": 1, }\n', '/* , */'));
  const names = fc.subarray(['a', 'b', 'c']);
  const change = fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.constantFrom(undefined, 7));
  const comments = (text) => text.match(/\/\/ ".*|\/\* , \*\//g);
  await fc.assert(
    fc.asyncProperty(names, gaps, fc.boolean(), change, async (keys, gap, hasLastComma, [name, value]) => {
      const members = keys.flatMap((key) => [`"${key}": "x//,}"`, ',']).slice(0, hasLastComma ? undefined : -1);
      const before = ['', '{', ...members, '}'].map((token) => token + gap.next().value).join('');
      expect(comments(await edit(before, { [name]: value }, path))).toEqual(comments(before));
      expect(readStoredEntries(path)).toEqual({
        ...Object.fromEntries(keys.map((key) => [key, 'x//,}'])),
        [name]: value,
      });
    }),
    { seed: 5, numRuns: 200 },
  );
});
