import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseLanguage } from '../../../src/engine/settings/language.ts';
import { parseAssignment, parseKey, parseValue } from '../../../src/engine/settings/parse.ts';
import { formatSetting, settingKeys, storedForm } from '../../../src/engine/settings/table.ts';
import { defaultSettings } from '../../../src/engine/settings/types.ts';

test.each([
  [
    'handoff.threshold',
    200_000,
    ['200k', '200K', '200,000', '200 000', '200_000', '0.2M', '20萬', '２００ｋ', 200_000],
  ],
  ['handoff.threshold', 200_000, [' "200k" ', '200 k', '200k tokens', '2e5', '0,2m', '200\u202f000', '200000.0']],
  ['handoff.threshold', 1_100_000, ['1.1M', '1.100.000', '1,100k']],
  ['handoff.threshold', 1, ['1']],
  ['language', 'en', ['ｅｎ']],
  ['handoff.windowRatio', 0.8, ['0.8', '.8', '80%', '80 %', '0,8', '0,800', '80', '８０％', 0.8]],
  ['idle.after', 3_000_000, ['50m', '50 min', '50 Minutes', '3000s', '50分鐘']],
  ['idle.after', 5_400_000, ['1h30m', '1h 30m', '1.5h', '1,5 hours']],
  ['idle.after', 500, ['500ms', '0.5s']],
  ['idle.refresh', false, ['off', 'False', 'NO', '0', false, '關閉']],
  ['idle.refresh', true, ['on', 'TRUE', 'yes', 1, true]],
  ['idle.maxRefreshes', 0, ['0', 'off']],
  ['pane.width', 0, ['0', 'off', 0]],
  ['minTokens', 0, ['0', 'off']],
  ['notes.every', 30, ['30', '30 messages']],
  ['handoff.route', 'in-place', ['in-place', 'In Place', 'inplace', 'in_place']],
  ['notes.model', 'us.anthropic.claude-x:0[1m]', ['us.anthropic.claude-x:0[1m]']],
  ['keys.prefix', 'ctrl+]', ['Ctrl+]', 'C-]', '^]']],
  ['language', 'zh-TW', ['zh-TW', 'zh_tw', '繁體中文']],
  ['nudges.language', 'ja', ['ja', 'Japanese', '日本語']],
  ['nudges.language', 'off', ['off', false]],
])('%s reads as %s from %j', (key, value, spellings) => {
  expect(spellings.map((typed) => parseValue(key, typed))).toEqual(spellings.map(() => ({ value })));
});

test.each([
  ['handoff.threshold', ['0', '-5', '', 'lots', '200.000', '1.5', '200kk', '1e99', '2,00,0', [5], {}], '200k'],
  ['handoff.windowRatio', ['0', '1.5', '101%', 'most'], '80%'],
  ['idle.after', ['50', 3000, '0s', '-1m', '5 weeks', '1h30'], 'with its unit'],
  ['idle.refresh', ['maybe', ''], 'true or false'],
  ['spend.dailyRequests', ['off'], 'whole number'],
  ['pane.width', ['5', '500'], 'from 20 to 120'],
  ['notes.approval', ['some'], 'unquoted, all or none'],
  ['notes.model', ['two words', '--flag'], 'claude-sonnet'],
  ['keys.prefix', ['a', 'ctrl+c'], 'f1 to f12'],
  ['language', ['fr'], 'auto, en or zh-TW'],
])('%s refuses %j and says what is allowed', (key, spellings, allowed) => {
  for (const typed of spellings) expect(parseValue(key, typed).problem?.en, String(typed)).toContain(allowed);
});

test.each([
  ['handoff.treshold', 'handoff.threshold'],
  ['threshold', 'handoff.threshold'],
  ['treshold', 'handoff.threshold'],
  ['idle.maxRefresh', 'idle.maxRefreshes'],
  ['lang', 'language'],
  ['handoff.minTokens', 'minTokens'],
  ['prefix', 'keys.prefix'],
])('the unknown key %s suggests %s', (typed, nearest) => {
  expect(parseKey(typed).problem.en).toContain(`Did you mean ${nearest}?`);
});

test.each(['colour.scheme', '__proto__', ''])('the key "%s", which is like none, points to the list', (typed) => {
  expect(parseKey(typed).problem.en).toContain('ctx config list');
});

test('every default reads back from its stored form', () => {
  for (const [key, value] of Object.entries(defaultSettings)) {
    expect(parseValue(key, storedForm(key, value))).toEqual({ value });
  }
});

test('whatever is accepted reads back the same once shown or stored', () => {
  const typed = fc
    .tuple(fc.nat(), fc.constantFrom('', '.5', ',25', 'e-3'), fc.constantFrom('', 'k', 'm', '%', 's', 'ms', 'h'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.constantFrom(...settingKeys), typed, (key, text) => {
      const parsed = parseValue(key, text);
      fc.pre('value' in parsed);
      expect(parseValue(key, formatSetting(key, parsed.value))).toEqual(parsed);
      expect(parseValue(key, storedForm(key, parsed.value))).toEqual(parsed);
    }),
    { seed: 3, numRuns: 500 },
  );
});

test('any text gives a value or a short, plain message', () => {
  const starts = fc.constantFrom('', ...settingKeys.map((key) => `${key}=`));
  fc.assert(
    fc.property(starts, fc.string({ unit: 'binary', maxLength: 600, size: 'max' }), (start, rest) => {
      const parsed = parseAssignment(start + rest);
      return 'value' in parsed || /^[^\x00-\x1f]{1,250}$/.test(parsed.problem.en);
    }),
    { seed: 4 },
  );
});

test.each([
  ['en', '中文', { LANG: 'zh_TW.UTF-8' }, 'en'],
  ['auto', 'Traditional Chinese', { LANG: 'en_US.UTF-8' }, 'zh-TW'],
  ['auto', 'japanese', { LANG: 'zh_TW.UTF-8' }, 'en'],
  ['auto', 'pirate', { LANG: 'zh_HK.UTF-8' }, 'zh-TW'],
  ['auto', undefined, { LC_ALL: 'C', LANG: 'zh_TW.UTF-8', LANGUAGE: 'zh_TW' }, 'en'],
  ['auto', undefined, { LANG: 'en_US.UTF-8', LANGUAGE: 'zh_TW:en' }, 'zh-TW'],
  ['auto', undefined, {}, 'en'],
])('the setting %s, Claude Code in %s and the locale %o give %s', (setting, claudeLanguage, locale, language) => {
  expect(chooseLanguage(setting, claudeLanguage, locale)).toBe(language);
});
