import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeKey } from '../../../src/engine/keys/decode.ts';
import { isPrefix, parsePrefix } from '../../../src/engine/keys/prefix.ts';

test.each([
  ['a', { name: 'a', text: 'a', shift: false }],
  ['A', { name: 'A', text: 'A', shift: true }],
  ['漢', { name: '漢', text: '漢' }],
  [' ', { name: ' ', text: ' ' }],
  ['\r', { name: 'enter' }],
  ['\x7f', { name: 'backspace' }],
  ['\x03', { name: 'c', ctrl: true }],
  ['\x1b', { name: 'escape' }],
  ['\x1bb', { name: 'b', alt: true }],
  ['\x1b[A', { name: 'up' }],
  ['\x1bOB', { name: 'down' }],
  ['\x1b[1;5C', { name: 'right', ctrl: true }],
  ['\x1b[Z', { name: 'tab', shift: true }],
  ['\x1b[6~', { name: 'pagedown' }],
  ['\x1b[20~', { name: 'f9' }],
  ['\x1b[27u', { name: 'escape' }],
  ['\x1b[13;2u', { name: 'enter', shift: true }],
  ['\x1b[47:63;2u', { name: '?', text: '?' }],
  ['\x1b[27;2;63~', { name: '?', text: '?' }],
  ['\x1b[99;5u', { name: 'c', ctrl: true }],
  ['\x1b[1089::99;5u', { name: 'c', ctrl: true }],
  ['\x1b[57414u', { name: 'enter' }],
])('%j is decoded as %j', (sequence, key) => {
  expect(decodeKey(sequence)).toMatchObject(key);
});

test('a key held with Cmd is not taken for the plain key', () => {
  expect(decodeKey('\x1b[107;9u')).toBeUndefined();
});

test('no sequence makes the decoder throw or type a control character', () => {
  const sequence = fc.stringMatching(/^[0-9;:]{0,14}[u~A-Z]$/).map((tail) => `\x1b[${tail}`);
  const typesNoControl = (text) => !/[\x00-\x1f\x7f]/.test(decodeKey(text)?.text ?? '');
  fc.assert(fc.property(fc.oneof(sequence, fc.string({ unit: 'binary' })), typesNoControl), { seed: 1, numRuns: 2000 });
});

test.each(['\x1c', '\x1b[92;5u', '\x1b[92;133u', '\x1b[92;69u', '\x1b[92:124:92;5:1u', '\x1b[27;5;92~'])(
  'the default prefix is recognised as %j',
  (sequence) => expect(isPrefix(decodeKey(sequence), parsePrefix('ctrl+\\'))).toBe(true),
);

test.each(['\\', '\x1d', '\x1b[92;6u', '\x1b[92;7u', '\x1b\x1c'])('%j is not the default prefix', (sequence) => {
  expect(isPrefix(decodeKey(sequence), parsePrefix('ctrl+\\'))).toBe(false);
});

test.each([
  ['ctrl+\\', '^\\', '\x1c'],
  [' Ctrl - Q ', '^Q', '\x11'],
  ['C-a', '^A', '\x01'],
  ['^]', '^]', '\x1d'],
  ['control+space', '^Space', '\x00'],
  ['ctrl+^', '^^', '\x1e'],
  ['Alt+a', 'M-a', '\x1ba'],
  ['F9', 'F9', '\x1b[20~'],
])('the prefix %j is shown as %s and sent as %j', (text, label, sequence) => {
  const prefix = parsePrefix(text);
  expect(prefix.label).toBe(label);
  expect(parsePrefix(prefix.setting)).toEqual(prefix);
  expect(isPrefix(decodeKey(sequence), prefix)).toBe(true);
});

test.each(['', 'a', 'ctrl+', 'ctrl+m', 'ctrl+i', 'ctrl+[', 'ctrl+c', 'ctrl+1', 'alt+[', 'f13', 'ctrl+shift+a'])(
  '%j is refused as a prefix',
  (text) => expect(parsePrefix(text)).toBeUndefined(),
);

test.each([
  ['German #', 'ctrl+\\', '\x1b[35::92;5u', true],
  ["Swedish '", 'ctrl+\\', '\x1b[39::92;133:1u', true],
  ['French *', 'ctrl+\\', '\x1b[42::92;5u', true],
  ['Spanish ç', 'ctrl+\\', '\x1b[231::92;5u', true],
  ['German +', 'ctrl+]', '\x1b[43::93;5u', true],
  ['French &', 'alt+1', '\x1b[38::49;3u', true],
  ['German -', 'alt+-', '\x1b[45::47;3u', true],
  ['German # without Ctrl', 'ctrl+\\', '\x1b[35::92u', false],
  ['Japanese ], which Claude Code binds', 'ctrl+\\', '\x1b[93::92;5u', false],
  ['French Q', 'ctrl+a', '\x1b[113::97;5u', false],
  ['Dvorak ;', 'ctrl+z', '\x1b[59::122;5u', false],
])('%s as the prefix %s, sent as %j: %s', (_key, prefix, sequence, isTaken) => {
  expect(isPrefix(decodeKey(sequence), parsePrefix(prefix))).toBe(isTaken);
});
