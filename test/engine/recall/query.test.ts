import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paginate } from '../../../src/engine/recall/reading.ts';
import { anyOf, readQuery } from '../../../src/engine/recall/search/query.ts';
import { addressOf, formatAddress, parseAddress } from '../../../src/engine/transcript/address.ts';

const seeded = { seed: 12, numRuns: 300 };
const anyText = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 20 }), fc.string({ maxLength: 20 }));

test('each word of any query finds the query itself, as text and in the bytes of a row', () => {
  fc.assert(
    fc.property(anyText, (query) => {
      const bytes = Buffer.from(JSON.stringify({ text: query })).toString('latin1');
      const words = readQuery(query);
      for (const { pattern, stored } of words)
        expect([query.search(pattern) >= 0, stored.test(bytes)]).toEqual([true, true]);
      if (words.length > 0) expect(''.search(anyOf(words))).toBe(-1);
    }),
    seeded,
  );
});

test('an address reads back as it was written, and none holds a path', () => {
  fc.assert(
    fc.property(fc.uuid(), anyText, fc.integer({ min: 1, max: 999 }), (sessionId, text, page) => {
      const address = { ...parseAddress(addressOf(sessionId, text)), page };
      expect(parseAddress(formatAddress(address))).toEqual({ ...address, sessionId });
      expect(parseAddress(`${sessionId}/${text}`)?.file ?? '').not.toMatch(/^\.|[/\\]/);
    }),
    seeded,
  );
});

test('pages lose no character, split no emoji, and stay small enough for a tool result', () => {
  const long = fc
    .tuple(fc.constantFrom('a', '😀', 'a😀', 'word\n', '\n'), fc.nat(20_000))
    .map(([unit, times]) => unit.repeat(times));
  fc.assert(
    fc.property(fc.array(long, { maxLength: 4 }), (texts) => {
      const pages = paginate(texts.map((text) => ({ text }))).map((page) => page.map(({ text }) => text).join(''));
      expect(pages.join('').replaceAll('\n', '') === texts.join('').replaceAll('\n', '')).toBe(true);
      expect(pages.every((page) => page.length <= 24_000 && page.isWellFormed())).toBe(true);
    }),
    { ...seeded, numRuns: 40 },
  );
});
