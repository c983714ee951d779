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
  await terminal.waitFor('1/4');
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

test('the tour shows a nudge, a guard, a handoff in mid-turn, Recall, the forecast, search and what was learned, and leaves nothing', async () => {
  const demo = await startDemo({ args: ['--ctx-set', 'idle.after=5s', '--ctx-set', 'idle.awayHandoff=off'] });
  expect(demo.screen()).toContain('SCRIPTED DEMO');
  await demo.waitForPane(/Guards +1 on/);
  await demo.waitForPane(/Memory +1/);
  expect(demo.pane()).not.toContain('Inbox');
  await demo.say('Add a discount. Always keep prices in cents', 'watch the context fill up');
  await demo.waitForPane(/Nudges +1 sent/);
  await demo.waitFor('2/4');
  await demo.say('Push it. Always test before you commit', 'this one came with the demo');
  await demo.waitForPane(/blocked +git push --force/);
  expect(demo.pane()).not.toContain('at this pace');
  await demo.say('Check every price list', 'That was a handoff, and I never stopped');
  await demo.say('Which product takes no discount?', 'That was Recall');
  await demo.waitForPane(/at this pace, full in \d/);
  await demo.waitForPane('of cache warm');

  demo.shortcut('f');
  await demo.waitFor('[Conversations');
  demo.type('matcha');
  await demo.waitFor('matcha,1800');
  demo.press('ctrl+c');
  await demo.waitFor('SCRIPTED DEMO');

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

test('any words move the Chinese tour on, and closing the terminal cleans up', async () => {
  const demo = await startDemo({ args: ['--ctx-set', 'language=zh-TW'], columns: 80 });
  await demo.say('a', '逐漸填滿');
  await demo.say('b', '這就是防護規則');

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
