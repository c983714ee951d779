import fc from 'fast-check';
import { expect, test } from 'vitest';
import { showsInPromptBox } from '../../../src/supervisor/typist/prompt-box.ts';
import { submitLine } from '../../../src/supervisor/typist/typist.ts';

const rule = '─'.repeat(40);

/** `^` marks the caret. */
function screenOf(...lines) {
  const row = lines.findIndex((line) => line.includes('^'));
  const rows = lines.map((line) => ({ text: line.replace('^', '') }));
  return { rows, cursor: { row, column: lines[row].indexOf('^') } };
}

test.each([
  ['an empty box', [rule, '❯\u00a0^', rule], '', true],
  ['a suggestion, which is no draft', [rule, '❯\u00a0^Try "fix the tests"', rule], '', true],
  ['a suggestion, which is never our text', [rule, '❯\u00a0^/clear', rule], '/clear', false],
  ['our text before a hint, under a title', [`${rule} payments ─`, '❯\u00a0/clear ^ [name]', rule], '/clear', true],
  ['our text, wrapped', [rule, '❯\u00a0one two', '  three^', rule], 'one two three', true],
  ['a draft', [rule, '❯\u00a0hello^', rule], '', false],
  ['what vim made of our text', [rule, '❯\u00a0ear^', rule], '/clear', false],
  ['shell mode', [rule, '!\u00a0^', rule], '', false],
  ['a permission dialog', [rule, ' Do you want to proceed?', ' ^❯ 1. Yes', '   2. No'], '', false],
  ['a history search', [rule, '❯\u00a0^', rule, '  search prompts:'], '', false],
  ['a scrolled answer', ['text  Jump to bottom (ctrl+end)', rule, '❯\u00a0^', rule], '', false],
  ['the agents view', [rule, '❯\u00a0^describe a task', rule, '  enter to open · ctrl+x to remove'], '', false],
  ['a box drawn in an answer, with the caret elsewhere', [rule, '❯\u00a0', rule, 'Search: ^'], '', false],
])('%s', (_name, lines, text, isShown) => {
  expect(showsInPromptBox(screenOf(...lines), text)).toBe(isShown);
});

test('any line reads back however it is wrapped, and never as empty', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z付款][a-z 付款]{0,80}$/), fc.integer({ min: 5, max: 40 }), (text, width) => {
      const lines = text
        .match(new RegExp(`.{1,${width}}`, 'g'))
        .map((line, index) => `${index ? '  ' : '❯\u00a0'}${line}`);
      const screen = screenOf(rule, ...lines.with(-1, `${lines.at(-1)}^`), rule);
      return showsInPromptBox(screen, text) && !showsInPromptBox(screen, '') && !showsInPromptBox(screen, `${text}x`);
    }),
    { seed: 8 },
  );
});

/** A prompt box that takes pastes. `onPaste` changes the world between the paste and the Enter. */
function typist(onPaste = (_box) => {}) {
  const box = { draft: '', status: 'idle', isTurnRunning: false, typed: [], aborter: new AbortController() };
  const context = {
    conversation: () => box,
    bridge: {
      readDraft: async () => box.draft + (box.hidden ?? ''),
      eraseDraft: async (text) => Object.assign(box, { draft: box.draft.replace(text, '') }),
    },
    host: {
      on: () => () => {},
      readScreen: () => screenOf(rule, ...`❯\u00a0${box.draft}^`.split('\n'), rule),
      type(bytes) {
        box.typed.push(bytes);
        if (bytes === '\r') box.draft = box.isEnterNewline ? `${box.draft}\n` : '';
        else if (bytes.startsWith('\x7f')) box.draft = box.draft.slice(0, -bytes.length);
        else {
          box.draft += bytes.slice(6, -6);
          onPaste(box);
        }
      },
    },
  };
  return { box, context, submit: (line) => submitLine(context, line, { signal: box.aborter.signal, settleMs: 0 }) };
}

test('a line is pasted, and Enter is sent by itself', async () => {
  const { box, submit } = typist();
  expect(await submit('/clear')).toBe('entered');
  expect(box.typed).toEqual(['\x1b[200~/clear \x1b[201~', '\r']);
});

test('a line cannot end its own paste', async () => {
  const { box, submit } = typist();
  await submit('a\x1b[201~\rb');
  expect(box.typed[0]).toBe('\x1b[200~a b\x1b[201~');
});

test('nothing is typed when Claude Code holds text that the screen does not show', async () => {
  const { box, submit } = typist();
  box.hidden = 'after the caret';
  expect(await submit('/clear')).toBe('refused');
  expect(box.typed).toEqual([]);
});

test.each([
  ['a dialog opens', (box) => Object.assign(box, { status: 'waiting' })],
  ['a turn starts', (box) => Object.assign(box, { isTurnRunning: true })],
  ['other text appears', (box) => Object.assign(box, { hidden: 'stashed' })],
  ['the user cancels', (box) => box.aborter.abort()],
])('when %s after the paste, there is no Enter and our text is taken out', async (_what, onPaste) => {
  const { box, submit } = typist(onPaste);
  expect(await submit('/clear')).toBe('refused');
  expect(box.typed).not.toContain('\r');
  expect(box.draft).toBe('');
});

test('when Enter is bound to a newline, the line and the newline are taken out', async () => {
  const { box, submit } = typist();
  box.isEnterNewline = true;
  expect(await submit('/clear')).toBe('rebound');
  expect(box.draft).toBe('');
});

test('when the bridge goes away after the paste, Backspace takes our text out', async () => {
  const away = () => Promise.reject(new Error('the bridge is not connected'));
  const { box, context, submit } = typist(() => Object.assign(context.bridge, { readDraft: away, eraseDraft: away }));
  expect(await submit('/clear')).toBe('refused');
  expect(box.typed).not.toContain('\r');
  expect(box.draft).toBe('');
});
