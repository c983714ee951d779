import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withMemo } from '../../../src/engine/memory/progress/memo.ts';
import { checkoutOf } from '../../../src/supervisor/memory/progress/checkout.ts';
import { createProgressRunner } from '../../../src/supervisor/memory/progress/runner.ts';
import { memoFile } from '../../../src/supervisor/memory/progress/store.ts';
import { useScratch } from '../../support/index.ts';
import { workspaceOf } from '../../support/workspace.ts';
import { useSignal } from '../storage/sandbox.ts';

const asOfMs = Date.now();
const fileOf = async (workspace) => memoFile(workspace, await checkoutOf(workspace));

async function save(workspace, task) {
  const memo = {
    task,
    state: 'done',
    next: '',
    verified: '',
    decisions: [],
    files: [],
    conversation: task,
    asOfMs,
    isOffered: false,
  };
  await (await fileOf(workspace)).update((record) => withMemo(record, memo));
}

async function offered(workspace, ...effects) {
  const events = [];
  const runner = createProgressRunner({
    workspace,
    signal: useSignal(),
    conversation: () => ({}),
    dispatch: (event) => events.push(event),
  });
  await Promise.all([...effects, { type: 'memory/load-memo' }].map((effect) => runner[effect.type](effect)));
  return events.at(-1).memo?.task;
}

test('each branch and worktree has its own memo, which an offer or a handoff uses up', async () => {
  const scratch = useScratch();
  const at = (folder) => workspaceOf(scratch, folder);
  scratch.git('worktree', 'add', '-b', 'side', '../side');
  const [main, side] = [at(scratch.project), at(join(scratch.root, 'side'))];
  await save(main, 'On main');
  await save(side, 'On the side');
  expect(await checkoutOf(side)).toEqual({ folder: side.cwd, branch: 'side' });
  expect([await offered(main), await offered(side)]).toEqual(['On main', 'On the side']);

  scratch.git('switch', '-c', 'fix/other');
  expect(await offered(main)).toBeUndefined();
  scratch.git('switch', 'main');
  expect(await offered(main, { type: 'memory/mark-memo-offered', asOfMs })).toBeUndefined();
  expect(
    await offered(side, { type: 'memory/mark-memo-covered', conversation: 'On the side', atMs: asOfMs }),
  ).toBeUndefined();
});

test('a damaged memo is reported and kept', async () => {
  const scratch = useScratch();
  const workspace = workspaceOf(scratch);
  const path = scratch.write((await fileOf(workspace)).path, '{"version":1,"memo":');
  await expect(offered(workspace)).rejects.toThrow('is damaged');
  await expect(save(workspace, 'New')).rejects.toThrow('is damaged');
  expect(readFileSync(path, 'utf8')).toBe('{"version":1,"memo":');
});
