import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText, encodeText } from '../../../src/supervisor/storage/encoding.ts';

const formats = fc.record({
  encoding: fc.constantFrom('utf-8', 'utf-16le', 'utf-16be'),
  hasBom: fc.boolean(),
  lineEnding: fc.constantFrom('\n', '\r\n', '\r'),
});

test('text reads the same, and writes back the same, however it was saved', () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom(...'ab {"一開記憶é😀') }), { minLength: 1 });
  fc.assert(
    fc.property(lines, formats, (parts, format) => {
      const text = `${parts.map((part) => `- ${part}`).join('\n')}\n`;
      expect(decodeText(encodeText(text, format))).toEqual({ text, format });
    }),
    { seed: 1 },
  );
});

test('any bytes give text without CR or NUL, or nothing', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => !/[\r\0]/.test(decodeText(bytes)?.text ?? '')),
    { seed: 2 },
  );
});

test('mixed line endings are written back as the commonest', () => {
  expect(decodeText(Buffer.from('a\r\nb\nc\r\n'))).toMatchObject({ text: 'a\nb\nc\n', format: { lineEnding: '\r\n' } });
});

test.each([
  ['Big5', [0xb0, 0x4f, 0xbe, 0xd0]],
  ['Latin-1', [0x63, 0x61, 0x66, 0xe9]],
  ['UTF-32', [0xff, 0xfe, 0, 0, 0x61, 0, 0, 0]],
  ['zeros left by a crash', [0, 0, 0, 0]],
])('%s is refused, not misread', (_name, bytes) => {
  expect(decodeText(Uint8Array.from(bytes))).toBeUndefined();
});
