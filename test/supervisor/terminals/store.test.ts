import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findWorkspace } from '../../../src/supervisor/storage/workspace.ts';
import { readTerminals, saveTerminal, terminalPath, terminalsFolder } from '../../../src/supervisor/terminals/store.ts';
import { useFolder } from '../storage/sandbox.ts';

const endedPid = 99_999_999;

function useStore() {
  const root = useFolder();
  const workspace = findWorkspace(root, { CTX_CLAUDE_HOME: root });
  const save = (terminal) => saveTerminal(workspace, { directory: root, state: 'waiting', ...terminal });
  return { root, workspace, save, files: () => readdirSync(terminalsFolder(workspace)) };
}

test('a terminal whose process has ended, or whose id another process has taken, is ignored and removed', async () => {
  const { root, workspace, save, files } = useStore();
  await save({ pid: endedPid });
  await save({ pid: process.ppid, socketPath: join(root, 'socket') });
  expect(await readTerminals(workspace)).toEqual([]);
  expect(files()).toEqual([]);
});

test('a file that cannot be read is never listed, and is kept only while its process runs', async () => {
  const { workspace, save, files } = useStore();
  await save({ pid: endedPid });
  writeFileSync(terminalPath(workspace, endedPid), '{"version": 1, "sta');
  writeFileSync(terminalPath(workspace, process.ppid), '{"version": 2}');
  expect(await readTerminals(workspace)).toEqual([]);
  expect(files()).toEqual([`${process.ppid}.json`]);
});
