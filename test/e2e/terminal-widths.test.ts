import { expect, test } from 'vitest';
import { stockTerminal } from '../support/cells.ts';
import { launch } from '../support/index.ts';

const samples = [
  ...'漢 かな 한글 ｆ ｶ ， — … © ™ → ● ⏺ ✳ ✻ ✅ ⭐ ⌚ 🙂 🚀 🥲 🫠 🩷 𠮷 ❤ ❤️ ⚠️ ✔️ ©️ 1️⃣ #️⃣ 👍🏽 ✌🏽 👨‍👩‍👧‍👦 👩🏽‍💻 🏳️‍🌈 ❤️‍🔥 🇹🇼 🇹🇼🇯🇵 🏴󠁧󠁢󠁳󠁣󠁴󠁿'.split(
    ' ',
  ),
  ...'é q\u0301 กำ น้ำ สวัสดี ☰ ⚊ ⿼ ㆻ 𝌀 𝍠 ䷀ 〈 ㉈ क्षि हिन्दी'.split(' '),
];

test('we give every sample the width that Claude Code gives it', async () => {
  const session = await launch({ bare: true });
  const [ours, theirs] = [{}, {}];
  for (const [index, sample] of samples.entries()) {
    const text = `a${sample}z${index}`;
    const terminal = stockTerminal(80, 1);
    terminal.feed(Buffer.from(`❯ ${text}`));
    ours[sample] = terminal.buffer.active.cursorX;
    session.takeRaw();
    session.paste(text);
    // Each frame ends by parking the cursor at the caret.
    const parked = new RegExp(`z(?:\\x1b\\[\\d+G)?${index}[^]*\\x1b\\[\\d+;(\\d+)H$`);
    theirs[sample] = Number((await session.waitFor(() => parked.exec(session.raw())))[1]) - 1;
    session.press('ctrl+u');
    await session.waitFor(() => session.raw().endsWith(';3H'));
  }
  expect(ours).toEqual(theirs);
});
