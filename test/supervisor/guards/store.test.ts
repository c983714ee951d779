import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addGuard, changeGuard, guardsFile, listGuards } from '../../../src/supervisor/guards/store.ts';
import { bundle, runOnFullDisk, runScript, useFolder } from '../storage/sandbox.ts';

const guard = (command) => ({ tool: 'Bash', mode: 'deny', message: 'No.', command, examples: { bad: [], good: [] } });
const adder = () =>
  bundle(`
    import { addGuard } from './src/supervisor/guards/store.ts';
    // The size limit also raises a signal, which a real full disk does not and the lock's exit hook would act on.
    process.on('SIGXFSZ', () => {});
    const [dataDir, command] = process.argv.slice(2);
    const guard = { tool: 'Bash', mode: 'deny', message: 'No. '.repeat(250), command };
    await addGuard({ dataDir }, guard).catch((error) => console.log(error.message));
  `);

test('processes that add at once each get an id of their own, and a dropped id is not used again', async () => {
  const workspace = { dataDir: useFolder(), userDataDir: useFolder() };
  const script = adder();
  await Promise.all(['a', 'b', 'c', 'd'].map((command) => runScript(script, workspace.dataDir, command)));
  await changeGuard(workspace, 4, { kind: 'drop' }, true);
  await addGuard(workspace, guard('e'));
  expect((await listGuards(workspace)).map(({ id }) => id)).toEqual([1, 2, 3, 5]);
});

test.each([
  ['cut short', '{"version": 1, "guards": ['],
  ['from a newer version', '{"version": 2, "guards": []}'],
  ['holding a guard without a tool', '{"version": 1, "guards": [{"id": 1, "state": "on"}]}'],
])('a guards file %s is reported and kept', async (_name, content) => {
  const workspace = { dataDir: useFolder(), userDataDir: useFolder() };
  const { path } = guardsFile(workspace);
  writeFileSync(path, content);
  await expect(addGuard(workspace, guard('a'))).rejects.toThrow(path);
  expect(readFileSync(path, 'utf8')).toBe(content);
});

test('a full disk loses no guard', async () => {
  const workspace = { dataDir: useFolder(), userDataDir: useFolder() };
  await addGuard(workspace, guard('a'));
  expect(await runOnFullDisk(adder(), workspace.dataDir, 'b')).toContain('the disk is full');
  expect(await listGuards(workspace)).toMatchObject([{ command: 'a' }]);
});

test('a file saved as UTF-16 with CRLF reads the same', async () => {
  const workspace = { dataDir: useFolder(), userDataDir: useFolder() };
  const added = await addGuard(workspace, guard('部署'));
  const { path } = guardsFile(workspace);
  writeFileSync(path, `\ufeff${readFileSync(path, 'utf8').replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(await listGuards(workspace)).toEqual([added]);
});
