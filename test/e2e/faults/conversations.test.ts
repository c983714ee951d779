import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useScratch } from '../../support/index.ts';
import { converse, occurrences } from '../handoff/setup.ts';

const carried = (request) => [...request.text.matchAll(/<message-\d+>\n(.*)\n/g)].map((match) => match[1]);

test("/resume drops a summary under way, and takes up the other conversation's chain", async () => {
  const session = await converse({ holdsSummary: true, args: ['--name', 'first'] });
  await session.send('/clear');
  await session.waitFor(() => !session.child().includes('OLD-REPLY'));
  await session.send('/rename second');
  await session.waitForChild('renamed');
  await session.say('a small start');
  await session.say('fill the second');
  await session.waitForRequest('fork');
  await session.send('/resume first');
  await session.waitForNotice('Handoff dropped');
  session.summary.release();
  await session.waitForChild('OLD-REPLY');
  await session.say('back in the first');
  session.shortcut('h');
  expect(carried(await session.opened())).toEqual(['FIRST-WORDS', 'back in the first']);
});

test('a message taken back with /rewind is not carried', async () => {
  const session = await converse();
  await session.say('TAKEN-BACK');
  await session.send('/rewind');
  await session.waitForChild('(current)');
  session.press('up');
  await session.waitForChild(/❯\sTAKEN-BACK[\s\S]*❯\sTAKEN-BACK/);
  session.press('enter');
  await session.waitForChild('Restore conversation');
  session.press('enter');
  await session.waitFor(() => session.draft() === 'TAKEN-BACK');
  session.press('ctrl+u');
  await session.say('instead');
  session.shortcut('h');
  expect(carried(await session.opened())).toEqual(['FIRST-WORDS', 'instead']);
});

test('/branch carries the chain into the new conversation', async () => {
  const session = await converse();
  await session.send('/branch');
  await session.waitForChild(/Branched/i);
  await session.say('on the branch');
  session.shortcut('h');
  expect(carried(await session.opened())).toEqual(['FIRST-WORDS', 'on the branch']);
});

test('under --worktree the handoff names the worktree, and the new conversation stays in it', async () => {
  const session = await converse({ args: ['--worktree', 'side'] });
  session.shortcut('h');
  const { text } = await session.opened();
  expect(text).toMatch(/<working-directory>\n\S+worktrees\/side\nbranch \S*side/);
  expect(text).toMatch(/Primary working directory: \S+worktrees\/side/);
  expect(await session.records()).toHaveLength(1);
});

test('a conversation moved to the background is followed, and handed off without a key', async () => {
  const session = await converse();
  session.press('left');
  await session.waitForChild('moved to the background');
  await session.waitForChild('enter to return');
  session.press('enter');
  await session.waitForChild(/❯\sFIRST-WORDS/);
  await session.waitForPrompt();
  await session.say('fill it up');
  await session.waitForNotice('Handed off in place');
  const request = await session.say('go on');
  expect(carried(request)).toEqual(['FIRST-WORDS', 'fill it up']);
  expect(request.text).not.toContain('/clear');
});

test('a workspace whose path is long and holds spaces and Chinese hands off like any other', async () => {
  const scratch = useScratch();
  const cwd = join(scratch.project, '我的 專案', 'a rather long folder name '.repeat(6).trim(), '付款 系統');
  mkdirSync(cwd, { recursive: true });
  const temporary = join(scratch.root, 'a temporary folder too long for a socket path '.repeat(3).trim());
  mkdirSync(temporary);
  const session = await converse({
    scratch,
    cwd,
    env: { TMPDIR: temporary, CTX_CLAUDE_HOME: join(cwd, '..', '資料 夾') },
  });
  session.shortcut('h');
  expect((await session.opened()).text).toContain(`<working-directory>\n${cwd}\n`);
  await session.quit();
});

test('four conversations in one workspace each get their own handoff', async () => {
  const scratch = useScratch();
  const names = ['ant', 'bee', 'cat', 'dog'];
  const sessions = [];
  for (const name of names) {
    const script = (request) => (request.kind === 'fork' ? `HANDOFF: Work of ${name}\nEND OF HANDOFF` : undefined);
    sessions.push(await converse({ scratch, script, firstMessage: `I am ${name}` }));
  }
  for (const session of sessions) session.shortcut('h');
  for (const [index, session] of sessions.entries()) {
    const request = await session.opened();
    expect(carried(request)).toEqual([`I am ${names[index]}`]);
    expect(occurrences(request.text, 'HANDOFF: Work of')).toBe(1);
  }
  await sessions[0].waitFor(
    async () => (await sessions[0].records()).filter(({ state }) => state === 'delivered').length === 4,
  );
});
