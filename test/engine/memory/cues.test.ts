import { expect, test } from 'vitest';
import { cuePhrases } from '../../../src/engine/memory/learning/cue-phrases.ts';
import { readsAsTeaching } from '../../../src/engine/memory/learning/cues.ts';
import { replyLanguages } from '../../../src/engine/text/language/languages.ts';

test('every language that the nudges know has its phrases', () => {
  const codes = new Set(replyLanguages.map(({ code }) => code.slice(0, 2)));
  expect(['en', ...Object.keys(cuePhrases)].sort()).toEqual([...codes].sort());
});

test.each([
  'No, the other file',
  'Looks fine.\nDon’t add comments to the tests',
  'we use pnpm, not npm',
  'I told you to leave the schema alone',
  `${'Some background. '.repeat(2000)}From now on, ask first.`,
  '以後不要直接推到 main',
  'テストは必ず先に書いてください',
  '앞으로 npm은 쓰지 마',
  'Nunca uses npm aquí',
  'N’utilise plus npm',
  'Benutze NIEMALS npm',
  'Non usare npm',
  'Никогда не делай force push',
  'Ποτέ μην κάνεις force push',
  'لا تستخدم npm أبداً',
  'npm का इस्तेमाल कभी मत करो',
  'ห้ามใช้ npm',
  'Đừng dùng npm nữa',
])('a correction or a standing instruction is recognised (%#)', (message) => {
  expect(readsAsTeaching(message)).toBe(true);
});

test.each([
  'Add a date library',
  'It always fails on the second run',
  "Never mind, I don't know either",
  'Is there no test for the matter?',
  'Why does this fail?\n```\nerror: never use a stale lock\n```',
  '請幫我加上登入頁面',
  'Ajoute une page de connexion',
  'เพิ่มตัวอย่างหน่อย',
])('"%s" is ordinary talk', (message) => {
  expect(readsAsTeaching(message)).toBe(false);
});
