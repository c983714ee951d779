import { chmodSync, existsSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { held, launch, useScratch } from '../support/index.ts';

test('the pane welcomes once, follows the conversation, and swaps with a row that is remembered', async () => {
  const scratch = useScratch();
  const script = ({ kind, ordinal }) =>
    kind === 'turn' ? { text: 'Noted.', contextTokens: ordinal * 40_000 } : undefined;
  const first = await launch({ scratch, script, settings: { 'handoff.threshold': '200k', 'notes.auto': false } });
  await first.waitForPane('On its own, ctx-claude will');
  await first.say('one');
  await first.say('two');
  await first.waitForPane(/80k of 200k\n.* 40%\n handoff in about 3 turns/);

  first.press('prefix');
  await first.waitForPane('d preview');
  first.type('s');
  await first.waitFor(() => first.dividerColumn() === undefined);
  await first.waitForPane(/^Context 80k of 200k 40%/);
  first.shortcut('z');
  await first.waitForPane('No action on "z"');
  await first.quit();

  const second = await launch({ scratch });
  await second.waitForPane('? keys');
  expect(second.dividerColumn()).toBeUndefined();
  second.shortcut('s');
  await second.waitForPane('m review');
  expect(second.pane()).not.toContain('On its own');
  second.resize(100, 30);
  await second.waitFor(() => second.dividerColumn() === undefined && second.pane().includes('? keys'));
});

test('a view keeps every key from Claude Code, says when it waits, and gives the draft back', async () => {
  const reply = held();
  const session = await launch({
    columns: 80,
    rows: 24,
    script: ({ kind }) => (kind === 'turn' ? reply.promise : undefined),
  });
  await session.write('my draft');
  session.type('\x1c?zzz\r');
  await session.waitFor('press Ctrl+\\ and then');
  session.type('q');
  await session.waitForPrompt();
  await session.write(' goes on');
  expect(session.draft()).toBe('my draft goes on');
  expect(session.api.of('turn')).toEqual([]);

  session.press('enter');
  await session.waitForRequest('turn');
  session.shortcut('m');
  await session.waitFor(/\[Memories\].*\n.*Claude Code is working/);
  reply.release({ tools: [{ name: 'Bash', input: { command: 'touch made.txt' } }] });
  await session.waitFor('Claude Code is waiting for you');
  session.type('1\r');
  await session.waitFor('[Inbox]');
  session.press('ctrl+c');
  await session.waitFor('Do you want to proceed?');
  expect(existsSync(join(session.scratch.project, 'made.txt'))).toBe(false);
});

test('the editor gets the real terminal, and the view comes back with the edit', async () => {
  const scratch = useScratch();
  const editor = join(scratch.home, 'editor.sh');
  writeFileSync(editor, '#!/bin/sh\nprintf "Editor %s> " "$1"\nread line\nprintf "\\r\\n%s\\r\\n" "$line" >> "$2"\n');
  chmodSync(editor, 0o755);
  const session = await launch({ scratch, env: { EDITOR: `${editor} --wait` }, settings: { 'notes.auto': false } });
  await session.say('Plan the invoice export');
  session.shortcut('d');
  await session.waitFor(/Handoff preview[\s\S]*e edit/);
  session.type('e');
  await session.waitFor('Editor --wait>');
  session.type('Added by hand.\r');
  await session.waitFor('u undo');
  session.type('JJ');
  await session.waitFor(/Handoff preview[\s\S]*Added by hand\./);
  session.type('q');
  await session.waitForPrompt();
  expect(session.draft()).not.toContain('Added');
});

test('in Traditional Chinese the pane, the help and the review view keep their shape', async () => {
  const session = await launch({ settings: { language: 'zh-TW' }, columns: 120, rows: 30 });
  await session.say('你好');
  await session.waitForPane(/上下文 +\d+k \/ \d+k/);
  for (let row = 0; row < 30; row++)
    expect(session.emulator.buffer.active.getLine(row).getCell(87).getChars()).toBe('│');
  session.shortcut('?');
  await session.waitFor('立即交接');
  session.type('q');
  await session.waitForPrompt();
  await session.send('/handoff panel');
  await session.waitFor(/收件匣 +\[記憶\][\s\S]*q 關閉/);
});

test('without a pane, a view still opens and Claude Code comes back', async () => {
  const session = await launch({ settings: { 'pane.width': 0 } });
  await session.write('still here');
  session.shortcut('m');
  await session.waitFor('[Memories]');
  session.type('q');
  await session.waitFor(() => session.draft() === 'still here');
});

test('Claude Code and handoffs carry on however often the pane’s worker crashes', async () => {
  const scratch = useScratch();
  const trigger = join(scratch.home, 'crash');
  const preload = join(scratch.home, 'crash.cjs');
  // Loaded into every thread. Only the pane's is given a layout.
  writeFileSync(
    preload,
    `const fs = require('node:fs');
    if (require('node:worker_threads').workerData?.layout) setInterval(() => {
      if (!fs.existsSync(${JSON.stringify(trigger)})) return;
      if (fs.readFileSync(${JSON.stringify(trigger)}, 'utf8') === 'once') fs.rmSync(${JSON.stringify(trigger)});
      console.error('stray output');
      throw new Error('planted fault');
    }, 50);`,
  );
  const session = await launch({ scratch, env: { NODE_OPTIONS: `--require ${preload}` } });
  await session.say('first');
  await session.write('a draft');
  session.shortcut('m');
  await session.waitFor('[Memories]');
  writeFileSync(`${trigger}.new`, 'once');
  renameSync(`${trigger}.new`, trigger);
  await session.waitForPane('restarted: planted fault');
  expect(session.draft()).toBe('a draft');

  writeFileSync(trigger, 'always');
  await session.waitForPane('The pane stopped.');
  await session.say(' is sent');
  session.shortcut('h');
  await session.waitForChild('[ctx-claude handoff]');
  expect(session.raw()).not.toContain('stray output');
});
