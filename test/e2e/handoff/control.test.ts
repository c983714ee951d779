import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { held, useScratch } from '../../support/index.ts';
import { converse, occurrences, repliesIn } from './setup.ts';

test('a summary that fails, is empty, times out or is cancelled clears nothing', async () => {
  let reply: object;
  const session = await converse({
    settings: { 'handoff.timeout': '10m' },
    script: (request) => (request.kind === 'fork' ? reply : undefined),
  });
  for (const [failure, words] of [
    [{ status: 400 }, 'the API answered with an error (400'],
    [{ text: 'HANDOFF: Ship payments\n\n1. Goal. The user' }, 'no whole summary'],
  ]) {
    reply = failure;
    session.shortcut('h');
    await session.waitForNotice(words);
  }

  reply = { hang: true };
  const forks = session.api.of('fork').length;
  session.shortcut('h');
  const hanging = await session.waitForRequest('fork', forks + 1);
  await session.waitForNotice('writing the summary');
  session.shortcut('x');
  await session.waitForNotice('Handoff cancelled');
  await session.waitFor(() => hanging.state === 'aborted');

  expect((await session.say('still here')).text).toContain('OLD-REPLY');
  expect(await session.records()).toEqual([]);
});

test('a summary that times out clears nothing, and the next turn does not try again', async () => {
  const session = await converse({
    settings: { 'handoff.timeout': '1s' },
    script: (request) => (request.kind === 'fork' ? { hang: true } : undefined),
  });
  await session.say('fill it up');
  await session.waitForNotice('the summary timed out');
  expect((await session.say('still here')).text).toContain('OLD-REPLY');
  await session.send('/handoff');
  await session.waitForChild(/Context: 350k, limit 330k[\s\S]*holding off for[\s\S]*timed out/);
});

test('/handoff now during a turn waits for its end', async () => {
  const working = held();
  const session = await converse({
    script: (request) => (request.kind === 'turn' && request.ordinal === 2 ? working.promise : undefined),
  });
  await session.send('slow work');
  await session.waitForRequest('turn', 2);
  await session.send('/handoff now');
  await session.waitForNotice('starts after this turn');
  expect(session.api.of('fork')).toEqual([]);
  working.release('Done slowly.');
  expect((await session.opened()).text).toContain('<last-reply>\nDone slowly.');
});

test('a preview can be read, edited, and used, with one message dropped and one pinned', async () => {
  const scratch = useScratch();
  const editor = scratch.write(
    join(scratch.root, 'editor'),
    '#!/bin/sh\nsed s/SUMMARY-BODY/MY-EDIT/ "$1" > "$1.new" && mv "$1.new" "$1"\n',
  );
  chmodSync(editor, 0o755);
  const session = await converse({ scratch, env: { EDITOR: editor } });
  await session.say('DROP-ME');
  await session.send('/handoff dry');
  await session.waitFor('SUMMARY-BODY');
  session.type('e');
  await session.waitFor('MY-EDIT');
  session.type('j');
  await session.waitFor(/p pin/);
  session.type('p');
  await session.waitFor(/pinned +FIRST-WORDS/);
  session.type('jd');
  await session.waitFor(/dropped +DROP-ME/);
  expect(session.api.of('turn')).toHaveLength(2);
  session.type('s');

  const opening = await session.opened();
  const { text } = opening;
  expect(text).toContain('MY-EDIT');
  expect(text).toContain('FIRST-WORDS');
  expect(text).not.toMatch(/DROP-ME|SUMMARY-BODY/);
  expect(repliesIn(opening)).toBe('');
  expect(session.api.of('fork')).toHaveLength(1);

  session.shortcut('h');
  expect((await session.opened(3)).text).not.toContain('DROP-ME');
});

test('a secret goes to the new conversation, but not into our files or a resent handoff', async () => {
  const secret = ['ghp', 'a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8'].join('_');
  const session = await converse();
  await session.say(`use ${secret} to push`);
  session.shortcut('h');
  expect((await session.opened()).text).toContain(secret);

  session.shortcut('d');
  await session.waitFor('SUMMARY-BODY');
  session.type('q');
  await session.waitForPrompt();
  await session.send('/clear');
  await session.waitFor(() => !session.child().includes('Scripted reply'));
  await session.send('/handoff resend');
  const { text } = await session.opened(3);
  expect(occurrences(text, 'SUMMARY-BODY')).toBe(1);
  expect(text).toContain('use [redacted] to push');
  await session.waitForRecord((record) => record.kind === 'preview' && record.state === 'delivered');
  await session.send('/handoff resend');
  await session.waitForChild('is waiting to be sent');

  expect((await session.ctx('handoff', 'show')).stdout).toContain('SUMMARY-BODY');
  expect((await session.ctx('handoff', 'list')).stdout).toMatch(/preview +delivered .*Ship payments/);
  expect(await session.ctx('handoff', 'show', '../../settings')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('There is no handoff'),
  });
  await session.quit();
  const files = readdirSync(session.scratch.ctxHome, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  expect(files.filter((file) => readFileSync(join(file.parentPath, file.name), 'utf8').includes(secret))).toEqual([]);
});

test('just after a resume there is nothing to fork, so the summary is a plain completion, and says so', async () => {
  const scratch = useScratch();
  const bare = await converse({ scratch, bare: true });
  await bare.quit();

  const session = await converse({ scratch, args: ['--continue'], firstMessage: '' });
  await session.waitForPane('12k of');
  await session.send('/handoff now');
  const { text } = await session.opened();
  expect(session.api.of('completion').at(-1).text).toContain('assistant: OLD-REPLY');
  expect(text).toContain('may miss older details');
  expect(text).toContain('<message-1>\nFIRST-WORDS');
  await session.waitForNotice('made from recent messages');
});

test.each([
  ['--safe-mode', { args: ['--safe-mode'] }, '--safe-mode does not load the bridge'],
  ['disableAllHooks', { claudeSettings: { disableAllHooks: true } }, 'The bridge has not loaded'],
])('with %s Claude Code works, and the pane says why the features are off', async (_way, options, words) => {
  const session = await converse(options);
  await session.waitForNotice(words);
  await session.say('fill it up');
  expect((await session.say('still here')).text).toContain('OLD-REPLY');
});

test.each([
  ['pane.width=0', { settings: { 'pane.width': 0 } }],
  ['the classic renderer', { claudeSettings: { tui: 'default' } }],
  ['one row', { columns: 80, rows: 24 }],
])('with %s the handoff is automatic all the same, and is announced', async (_layout, options) => {
  const session = await converse(options);
  await session.say('fill it up');
  await session.waitFor('Handed off at 350k');
  expect(repliesIn(await session.opened())).toBe('');
});
