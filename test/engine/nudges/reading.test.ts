import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judgeReply } from '../../../src/engine/text/language/detect.ts';
import { findLanguage, replyLanguages } from '../../../src/engine/text/language/languages.ts';
import { simulate } from '../simulate.ts';
import { replies } from './labelled/language/checkout.ts';
import { edit, fails, report, stop } from './scene.ts';

test('no text, however odd or long, makes the nudges fail or stall', () => {
  const unit = fc.constantFrom(
    'a',
    ' ',
    '\n',
    '"',
    '`',
    '```\n',
    '/',
    '1',
    '1.',
    '的',
    '“',
    '$(',
    '<<a\n',
    'sh -c ',
    'sudo ',
    'not ',
    'is ',
    'open(',
    '\ud800',
    '\x1b[',
  );
  const text = fc.oneof(
    fc.string({ unit }),
    unit.map((each) => each.repeat(200_000 / each.length)),
  );
  fc.assert(
    fc.property(text, (odd) => {
      const sim = simulate();
      sim.startTurn(odd);
      report(sim, edit());
      report(sim, fails(odd.slice(0, 8000), odd.slice(0, 8000)));
      stop(sim, odd);
      expect(sim.notices()).toEqual([]);
    }),
    { seed: 6, numRuns: 60 },
  );
});

test('a verdict needs 16 words or 40 CJK characters', () => {
  const words = (count) => replies.en.replace(' a ', ' one ').split(' ').slice(0, count).join(' ');
  const characters = (count) => replies.tw.replace(/[，。]/g, '').slice(0, count);
  expect([15, 16].map((count) => judgeReply(words(count), ['ja']).kind)).toEqual(['none', 'other']);
  expect([39, 40].map((count) => judgeReply(characters(count), ['en']).kind)).toEqual(['none', 'other']);
});

test('every language is found by its code and by each of its names', () => {
  for (const { code, name, ownName, chineseName } of replyLanguages) {
    expect([code, code.toUpperCase(), name, ownName, chineseName].map((each) => findLanguage(each)?.code)).toEqual(
      Array(5).fill(code),
    );
  }
});

test.each([
  ['pt_BR', 'pt'],
  ['en_US.UTF-8', 'en'],
  ['zh-Hant-TW', 'zh-TW'],
  ['Chinese (Simplified)', 'zh-CN'],
  ['espanol', 'es'],
  [' Always reply in French. ', 'fr'],
  ['Spanish, or English for code', undefined],
  ['do it my way', undefined],
  ['Klingon', undefined],
  ['', undefined],
])('"%s" is read as %s', (text, code) => {
  expect(findLanguage(text)?.code).toBe(code);
});
