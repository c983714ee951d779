import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readTextSync } from '../../../src/supervisor/storage/read.ts';
import { watchPath } from '../../../src/supervisor/storage/watch.ts';
import { writeAtomicSync } from '../../../src/supervisor/storage/write.ts';
import { bundle, runScript, useFolder, useSignal } from './sandbox.ts';

/** What a listener that reads the path last saw. */
function follow(path, read = () => readTextSync(path)?.text, signal = useSignal()) {
  let seen = 'nothing yet';
  watchPath(path, () => (seen = read()), signal);
  return { seen: () => seen, sees: (value) => expect.poll(() => seen, { timeout: 30_000 }).toEqual(value) };
}

test('a file is followed from before its folders exist, through renames, and after they are made again', async () => {
  const folder = useFolder();
  const path = join(folder, 'a/b/file');
  const { sees } = follow(path);
  for (const text of ['one', 'two', 'three']) {
    writeAtomicSync(path, text);
    await sees(text);
  }
  rmSync(join(folder, 'a'), { recursive: true });
  await sees(undefined);
  writeAtomicSync(path, 'four');
  await sees('four');
});

test('a folder reports entries that come and go', async () => {
  const path = join(useFolder(), 'entries');
  const { sees } = follow(path, () => existsSync(path) && readdirSync(path));
  mkdirSync(path);
  await sees([]);
  writeAtomicSync(join(path, 'a.md'), '');
  await sees(['a.md']);
  rmSync(join(path, 'a.md'));
  await sees([]);
});

test('a file linked from a dotfiles folder is followed there', async () => {
  const [real, link] = [join(useFolder(), 'real'), join(useFolder(), 'link')];
  writeFileSync(real, 'one');
  symlinkSync(real, link);
  const { sees } = follow(link);
  writeAtomicSync(real, 'two');
  await sees('two');
});

test('nothing is reported after the signal', async () => {
  const path = join(useFolder(), 'file');
  const controller = new AbortController();
  const [ended, live] = [follow(path, undefined, controller.signal), follow(path)];
  controller.abort();
  writeAtomicSync(path, 'one');
  await live.sees('one');
  expect(ended.seen()).toBe('nothing yet');
});

test('a watch does not keep the process alive', async () => {
  const script = bundle(`
    import { watchPath } from './src/supervisor/storage/watch.ts';
    watchPath(process.argv[2], () => {}, new AbortController().signal);
    process.on('beforeExit', () => console.log('ended'));
  `);
  expect(await runScript(script, useFolder())).toBe('ended');
});

test('where opening or closing a watcher drops events, as on macOS, no change is missed', async () => {
  const script = bundle(`
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    import { setTimeout as sleep } from 'node:timers/promises';
    import { watchPath } from './src/supervisor/storage/watch.ts';
    let [deafUntilMs, opened] = [0, 0];
    const deafen = () => (deafUntilMs = Date.now() + 100);
    const { watch } = fs;
    fs.watch = (folder, options, listener) => {
      opened++, deafen();
      return watch(folder, options, (...event) => Date.now() > deafUntilMs && listener(...event)).on('close', deafen);
    };
    syncBuiltinESMExports();
    process.chdir(process.argv[2]);
    fs.mkdirSync('folder');
    const files = ['file', 'folder/entry'];
    const write = (text) => files.forEach((file) => fs.writeFileSync(file, text));
    const seen = [];
    const seenAs = async (text) => { while (seen[0] !== text || seen[1] !== text) await sleep(10); };
    write('first');
    for (const [index, path] of ['file', 'folder'].entries())
      watchPath(path, () => (seen[index] = fs.readFileSync(files[index], 'utf8')), new AbortController().signal);
    write('just after opening');
    await seenAs('just after opening');
    const before = opened;
    write('later');
    await seenAs('later');
    console.log('reopened', opened - before);
    const other = new AbortController();
    watchPath('other', () => {}, other.signal);
    other.abort();
    write('while another watch came and went');
    await seenAs('while another watch came and went');
  `);
  expect(await runScript(script, useFolder())).toBe('reopened 0');
});
