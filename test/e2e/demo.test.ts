import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  claudePath,
  descendantsOf,
  isRunning,
  programPath,
  runCtx,
  until,
  useScratch,
  useTerminal,
} from '../support/index.ts';

/** The demo as a new user starts it: no key, no API and no settings. */
async function startDemo({ args = [], columns = 140 } = {}) {
  const scratch = useScratch();
  const { ANTHROPIC_API_KEY: _key, ANTHROPIC_BASE_URL: _url, ...env } = scratch.environment('');
  const terminal = useTerminal({
    command: process.execPath,
    args: [programPath, 'ctx', 'demo', ...args],
    cwd: scratch.project,
    env: { ...env, CTX_CLAUDE_BIN: claudePath },
    columns,
  });
  await terminal.waitFor('1/3');
  return {
    ...terminal,
    scratch,
    leftovers: () => readdirSync(env.TMPDIR),
    async say(text, endOfReply) {
      terminal.type(text);
      await terminal.waitFor(() => terminal.child().replaceAll('\u00a0', ' ').includes(`❯ ${text}`));
      terminal.press('enter');
      await terminal.waitForChild(endOfReply);
      await terminal.waitFor(() => !/^[·✢✳✶✻✽*] [^\n]*…/m.test(terminal.child()));
    },
  };
}

test('the tour shows a nudge, a guard and a handoff in three messages, then what was learned, and leaves nothing', async () => {
  const demo = await startDemo({ args: ['--ctx-set', 'idle.after=5s', '--ctx-set', 'idle.awayHandoff=off'] });
  expect(demo.screen()).toContain('SCRIPTED DEMO');
  await demo.say('Add a discount. Always keep prices in cents', 'watch the context fill up');
  await demo.waitForPane(/Nudges +1 sent/);
  await demo.waitFor('2/3');
  await demo.say('Push it', 'this one came with the demo');
  await demo.waitForPane(/blocked +git push --force/);
  await demo.say('What next?', 'That was a handoff');
  await demo.waitForPane(/Context +36k/);
  await demo.waitForPane('Kept 36k of cache warm');

  demo.shortcut('m');
  await demo.waitFor(/\[Inbox \d\]/);
  await demo.waitFor('Run node --test before each commit');
  demo.press('right');
  await demo.waitFor('You said: “Always keep prices in cents”');
  demo.type('q');
  await demo.waitFor('SCRIPTED DEMO');

  const processes = descendantsOf(demo.pid);
  await demo.say('/exit', 'The scripted demo has ended');
  expect(await demo.exited()).toMatchObject({ exitCode: 0 });
  expect(demo.leftovers()).toEqual([]);
  expect(readdirSync(demo.scratch.root)).not.toContain('ctx');
  expect(demo.scratch.git('status', '--porcelain')).toBe('');
  await until(() => !processes.some(isRunning));
});

test('any words take the Chinese tour to its handoff, and closing the terminal cleans up', async () => {
  const demo = await startDemo({ args: ['--ctx-set', 'language=zh-TW'], columns: 80 });
  await demo.say('a', '逐漸填滿');
  await demo.say('b', '這就是防護規則');
  await demo.say('c', '這就是交接');

  const processes = descendantsOf(demo.pid);
  process.kill(demo.pid, 'SIGHUP');
  await demo.exited();
  expect(demo.leftovers()).toEqual([]);
  await until(() => !processes.some(isRunning));
});

test('without a terminal the demo says so', async () => {
  expect(await runCtx(useScratch(), 'demo')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('in a terminal'),
  });
});
