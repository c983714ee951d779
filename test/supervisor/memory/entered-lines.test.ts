import fc from 'fast-check';
import { expect, test } from 'vitest';
import { watchEnteredLines } from '../../../src/supervisor/memory/learning/entered-lines.ts';

const rule = '─'.repeat(20);

/** `box` is what the screen shows between its rules, with the caret at its end unless `column` says otherwise. */
function entered(chunks, box = ['❯ '], column = box.at(-1).length) {
  const rows = [rule, ...box, rule].map((text) => ({ text, brightText: text }));
  const reports = [];
  let type = (_bytes) => {};
  const host = {
    on: (_, listener) => (type = listener),
    readScreen: () => ({ rows, cursor: { row: box.length, column } }),
  };
  watchEnteredLines(host, (readings) => reports.push(...readings));
  for (const chunk of chunks) type(Buffer.from(chunk).toString('latin1'));
  return reports;
}

test.each([
  ['typed in one go', ['/ctx remember 用中文\r']],
  ['corrected with Backspace', ['/ctx remember 用英', '\x7f', '中文', '\r']],
  ['begun again', ['hello\x15/ctx remember 用中文\r']],
  ['pasted', ['/ctx remember ', '\x1b[200~用中文\x1b[201~', '\r']],
  ['entered under the kitty protocol', ['/ctx remember 用中文\x1b[13u']],
])('a command that was %s is read from the keys', (_, chunks) => {
  expect(entered(chunks)).toEqual(['/ctx remember 用中文']);
});

test('a command from the history is read from the screen, but a suggestion after the caret is not', () => {
  expect(entered(['\x1b[A', '\r'], ['❯ /ctx remember Be', '  brief'])).toEqual(['/ctx remember Be   brief']);
  expect(entered(['\r'], ['❯ /ctx remember Be brief'], 2)).toEqual([]);
});

test('nothing is reported before Enter, whatever is pasted', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), (text) => {
    expect(entered([`\x1b[200~/ctx remember \r${text.replaceAll('\x1b', '')}\x1b[201~`])).toEqual([]);
  });
  fc.assert(property, { seed: 14 });
});
