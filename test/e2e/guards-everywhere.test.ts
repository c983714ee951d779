import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listGuards } from '../../src/supervisor/guards/store.ts';
import { programPath, runCtx, runProgram, until, useScratch, useScriptedApi } from '../support/index.ts';
import { addApproved, launchCaller } from './guards-support.ts';

const guard = (mode, command, message) => [
  '--tool',
  'Bash',
  '--mode',
  mode,
  '--command',
  command,
  '--message',
  message,
];

/** Claude Code ignores keys for a moment after a dialog opens. */
function answerDialog(session, key) {
  const isOpen = () => session.child().includes('1. Yes');
  return until(() => {
    if (isOpen()) session.press(key);
    return until(() => !isOpen(), { timeoutMs: 1500 }).catch(() => false);
  });
}

test('a guard for all projects holds in a second one, and one that asks opens the dialog over an allow rule', async () => {
  const scratch = useScratch({ 'web/a.txt': '' });
  const first = join(scratch.root, 'first');
  mkdirSync(first);
  const inFirst = (...args) => runProgram(scratch, ['ctx', 'guard', ...args], { cwd: first });
  await inFirst('add', '--user', ...guard('deny', 'touch', 'Stay in the project.'), '--outside-project');
  await inFirst('on', '1', '--user');
  await addApproved(scratch, ...guard('ask', 'mkdir', 'Folders need my yes.'));
  expect((await runCtx(scratch, 'guard', 'test', '--json', 'mkdir a')).json().decision).toBe('ask');
  const session = await launchCaller({ scratch });

  expect((await session.run('touch inside ~/outside')).text).toMatch(/guard u1 blocks.*Stay in the project/s);
  await session.run('cd web');
  await session.run('touch ../inside');
  expect(session.has('inside')).toBe(true);

  await session.start('mkdir ../approved');
  await session.waitForChild(/Folders need my yes.*1\. Yes/s);
  await session.waitForPane(/asked +mkdir/);
  expect(session.has('approved')).toBe(false);
  await answerDialog(session, 'enter');
  await session.waitForChild('Scripted reply 8');
  expect(session.has('approved')).toBe(true);
  await session.start('mkdir ../refused');
  await session.waitForChild(/refused.*Folders need my yes.*1\. Yes/s);
  expect(session.has('refused')).toBe(false);
});

test('a tool that runs guard starter --on activates nothing, and one key of the user activates the set', async () => {
  const session = await launchCaller();
  const states = async () => [...new Set((await listGuards(session.workspace)).map(({ state }) => state))];
  expect((await session.run(`"${process.execPath}" "${programPath}" ctx guard starter --on`)).text).toContain('Inbox');
  expect(await states()).toEqual(['proposed']);
  const deletion = 'rm -r ~/no-such-folder';
  expect((await session.run(deletion)).text).not.toContain('[ctx-claude guard]');

  await session.waitForPane(/Inbox +1 guard/);
  session.shortcut('m');
  await session.waitFor('starter guards');
  session.type('a');
  await session.waitFor('The starter guards are on for this project.');
  session.type('q');
  await session.waitForPane(/Guards +\d\d on/);
  expect((await session.run(deletion)).text).toContain('No recursive deletion outside the project');

  // No guard could ask at launch, so the question comes in the other of Claude Code's dialogs.
  await addApproved(session.scratch, ...guard('ask', 'mkdir', 'Folders need my yes.'));
  for (const [folder, key] of [
    ['refused', 'escape'],
    ['approved', 'enter'],
  ]) {
    const requests = session.api.of('turn').length;
    await session.start(`mkdir ${folder}`);
    await session.waitForChild(new RegExp(`Folders need my yes.*mkdir ${folder}.*1\\. Yes`, 's'));
    await answerDialog(session, key);
    await session.waitForChild(`Scripted reply ${requests + 2}`);
    await session.waitForPrompt();
  }
  expect([session.has('refused'), session.has('approved')]).toEqual([false, true]);
  expect(session.api.of('turn').at(-1).text).toContain('The user did not approve this call.');
});

test('the starter set is added once, and under -p one line says that guards do not apply', async () => {
  const scratch = useScratch();
  const { url: apiUrl } = await useScriptedApi();
  const proposed = (await runCtx(scratch, 'guard', 'starter', '--user', '--json')).json();
  expect((await runProgram(scratch, ['-p', 'hello'], { apiUrl })).stderr).toBe('');

  expect((await runCtx(scratch, 'guard', 'starter', '--user', '--on')).stdout).toMatch(
    /(\d+) of the \1 .* all projects/,
  );
  expect((await runCtx(scratch, 'guard', 'list', '--json')).json()).toMatchObject(
    proposed.map(({ id }) => ({ id, scope: 'user', state: 'on' })),
  );
  expect(await runProgram(scratch, ['-p', 'hello'], { apiUrl })).toMatchObject({
    stdout: 'Scripted reply 2.\n',
    stderr: expect.stringMatching(/^ctx-claude: .*only promoted ones apply\.\n$/),
  });
});
