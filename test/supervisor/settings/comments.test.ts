import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitComments } from '../../../src/supervisor/settings/comments.ts';

const awkward = fc.string({ unit: fc.constantFrom(...'/*"\\,}] a') });

test('what looks like a comment or a last comma inside a string is left alone', () => {
  fc.assert(
    fc.property(fc.array(awkward, { minLength: 1 }), awkward, (values, remark) => {
      const lines = values.map((value) => `${JSON.stringify(value)}, //${remark}`);
      const { json, comments } = splitComments(`[\n${lines.join('\n')}\n]`);
      expect([JSON.parse(json), comments]).toEqual([values, values.map(() => `//${remark}`)]);
    }),
    { seed: 5 },
  );
});

test('a comment that never ends is not taken for an empty file', () => {
  expect(splitComments('/* cut sho').json).toBe('/* cut sho');
});
