import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cursorOf, describeRows } from '../support/cells.ts';
import { launch, until, useScratch } from '../support/index.ts';
import { playTerminal } from '../support/play-terminal.ts';
import { terminalKinds } from '../support/terminal-kinds.ts';

const paneColumns = 33;
const widths = '漢字 かな 한글 ✅ 👍🏽 ❤️ ⚠️ ✔️ 1️⃣ 🥲 🫠 👨‍👩‍👧 🏳️‍🌈 🇹🇼 é e\u0301 — … ©';
const reply = [
  '# Heading',
  ...Array.from({ length: 40 }, (_, index) => `- item ${index} with **bold**, *italic* and \`code\``),
  '```js\nconst answer = 42; // a comment\n```',
  `See [the manual](https://example.invalid/manual). ${widths}`,
  'The end.',
].join('\n');

const script = ({ kind, lastUserText, toolResults }) => {
  if (kind !== 'turn' || toolResults.length > 0) return undefined;
  if (!lastUserText.includes('write')) return reply;
  return { tools: [{ name: 'Bash', input: { command: 'touch made.txt', description: 'Make a file' } }] };
};

/** The line after a turn has a random verb and the time. */
const withoutTiming = (rows) => rows.map((row) => (/✻.* for \d+/.test(row.replace(/{.*?}/g, '')) ? 'timing' : row));

async function launchPair(kind, renderer) {
  const scratch = useScratch();
  const editor = scratch.write(
    join(scratch.root, 'editor'),
    `#!/bin/sh\nprintf '\\033[?1049h\\033[2J\\033[H\\033[4:3mIN THE EDITOR\\033[m'; read line; echo "$line" > "$1"; printf '\\033[?1049l'\n`,
  );
  chmodSync(editor, 0o755);
  const env = { ...kind.env, EDITOR: editor, CLAUDE_CODE_NO_FLICKER: renderer === 'fullscreen' ? '1' : '0' };
  const size = { columns: 100, rows: 30 };
  const sessions = [];
  for (const bare of [true, false]) {
    const columns = size.columns + (bare ? 0 : paneColumns);
    const session = await launch({ scratch, script, env, bare, columns, rows: size.rows, waitsForPrompt: false });
    playTerminal(session, kind);
    await session.waitForPrompt();
    sessions.push(session);
  }
  const [bare, hosted] = sessions;
  await hosted.waitForPane('Context');
  let comparesScrollback = true;

  function picture({ emulator }) {
    const scrolledRows = comparesScrollback ? emulator.buffer.active.baseY : 0;
    return {
      screen: withoutTiming(describeRows(emulator, size.columns, size.rows)),
      // At the hosted terminal's full width, so that any pane text would show.
      scrollback: withoutTiming(describeRows(emulator, emulator.cols, scrolledRows, 0)),
      cursor: cursorOf(emulator, size.columns),
      modes: { ...emulator.modes, buffer: emulator.buffer.active.type, synchronizedOutputMode: false },
    };
  }

  return {
    /** Does the same in both, and waits until they look the same. Frames need not arrive in step. */
    async step(act) {
      await Promise.all(sessions.map(act));
      const isSame = () => JSON.stringify(picture(hosted)) === JSON.stringify(picture(bare));
      await until(isSame, { timeoutMs: 20_000 }).catch(() => expect(picture(hosted)).toEqual(picture(bare)));
    },
    resize(columns, rows) {
      Object.assign(size, { columns, rows });
      // A terminal rewraps its own scrollback, and these two have different widths.
      comparesScrollback = false;
      bare.resize(columns, rows);
      hosted.resize(columns + paneColumns, rows);
    },
  };
}

test.each([
  ['fullscreen', 'xterm'],
  ['fullscreen', 'ghostty'],
  ['classic', 'kitty'],
  ['classic', 'iterm'],
])('the %s renderer in %s looks the same hosted as bare, cell for cell', async (renderer, kindName) => {
  const { step, resize } = await launchPair(terminalKinds[kindName], renderer);
  await step((each) => each.write('hello'));
  await step(async (each) => {
    await each.say(' there');
    await each.waitForChild('The end.');
  });
  if (renderer === 'fullscreen') {
    await step(async (each) => {
      each.type('\x1b[5~');
      await each.waitFor(() => !each.child().includes('The end.'));
    });
    await step(async (each) => {
      each.type('\x1b[<65;10;10M'.repeat(60));
      await each.waitForChild('The end.');
    });
  }
  await step((each) => each.write(widths.normalize()));
  await step(async (each) => {
    each.press('ctrl+g');
    await each.waitFor('IN THE EDITOR');
  });
  await step(async (each) => {
    each.type('please write\r');
    await each.waitFor(() => each.draft() === 'please write');
    // Claude Code does not always come back from the editor with its cursor at the end.
    each.press('ctrl+e');
  });
  await step(async (each) => {
    each.press('enter');
    await each.waitForChild('Do you want to proceed?');
  });
  resize(112, 30);
  await step((each) => each.waitFor(() => each.screen().includes('─'.repeat(112))));
});
