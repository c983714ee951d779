import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findWorkspace } from '../../src/supervisor/storage/workspace.ts';
import { terminalsFolder } from '../../src/supervisor/terminals/store.ts';
import { launch, runCtx, useScratch } from '../support/index.ts';

test('two terminals are listed by ctx status, and one says when the other is waiting, until that one is killed', async () => {
  const scratch = useScratch();
  const env = scratch.environment('');
  const git = (...args) => execFileSync('git', args, { cwd: scratch.project, env, stdio: 'ignore' });
  const status = async () => (await runCtx(scratch, 'status', '--json')).json();
  expect(await status()).toEqual({ plan: [], conversations: [] });

  const side = join(scratch.project, 'api-fix');
  git('worktree', 'add', '-b', 'fix/timeouts', side);
  const shared = { scratch, subscription: 'max', settings: { 'notes.auto': false } };
  const first = await launch({
    ...shared,
    plan: { five_hour: { used: 0.23, resetsAtMs: Date.now() + 3_600_000 } },
    script: () => ({ text: 'Hi.', contextTokens: 42_000 }),
  });
  await first.waitForPane('ctx-claude main');
  await first.say('Hello');
  git('switch', '-c', 'feat/array');
  await first.waitForPane('ctx-claude feat/array');

  const script = () => ({ tools: [{ name: 'Bash', input: { command: 'touch made' } }] });
  const second = await launch({ ...shared, cwd: side, script });
  await second.send('Make a file');
  await first.waitForPane(/api-fix is waiting for you\n.*hand off/);
  expect(second.pane()).not.toContain('waiting for you');
  expect(await status()).toMatchObject({
    plan: [{ kind: 'five_hour', percentUsed: 23 }],
    conversations: [
      { directory: side, branch: 'fix/timeouts', state: 'waiting' },
      { directory: scratch.project, branch: 'feat/array', state: 'idle', contextTokens: 42_000 },
    ],
  });
  const { stdout } = await runCtx(scratch, 'status');
  expect(stdout).toMatch(/^Plan +5h 23%[\s\S]*\nwaiting for you .*api-fix\nidle +42k +feat\/array/);

  await second.kill();
  await first.waitFor(() => !first.pane().includes('waiting for you'));
  const files = () => readdirSync(terminalsFolder(findWorkspace(scratch.project, env)));
  expect(files()).toEqual([`${first.pid}.json`]);
  await first.quit();
  expect(files()).toEqual([]);
});
