import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { gitLines } from '../../../src/supervisor/system/git.ts';
import { isRunning } from '../../../src/supervisor/system/process.ts';
import { createQueue } from '../../../src/supervisor/system/queue.ts';
import { useFolder } from '../storage/sandbox.ts';

test('queued work runs in order for its key, and carries on after a failure', async () => {
  const inTurn = createQueue();
  const done = [];
  const stop = new AbortController();
  const first = inTurn(() => sleep(60_000, 0, stop));
  const second = inTurn(() => done.push('second'));
  await inTurn(() => done.push('other key'), 'other');
  stop.abort();
  await expect(first).rejects.toThrow('aborted');
  await second;
  expect(done).toEqual(['other key', 'second']);
});

test("another user's process is running, and an ended process or a group is not", () => {
  expect([process.pid, 1, spawnSync('true').pid, 0, -1].map(isRunning)).toEqual([true, true, false, false, false]);
});

test("git never runs a repository's file monitor, and says nothing where the folder is gone", async () => {
  const folder = useFolder();
  execFileSync('sh', ['-c', 'git init -q && git config core.fsmonitor "touch ran #"'], { cwd: folder });
  writeFileSync(join(folder, '記.txt'), '');
  expect(await gitLines(folder, ['status', '--porcelain'])).toEqual(['?? 記.txt']);
  expect(existsSync(join(folder, 'ran'))).toBe(false);
  expect(await gitLines(join(folder, 'gone'), ['status'])).toEqual([]);
});
