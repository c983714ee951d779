import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeAtomic, writeAtomicSync } from '../../../src/supervisor/storage/write.ts';
import { bundle, giveUpRoot, runOnFullDisk, runScript, useFolder } from './sandbox.ts';

const modeOf = (path) => statSync(path).mode & 0o777;

describe.each(Object.entries({ writeAtomic, writeAtomicSync }))('%s', (name, write) => {
  const script = (first = '') =>
    bundle(`
      import { ${name} } from './src/supervisor/storage/write.ts';
      ${first}
      try { await ${name}(process.argv[2], 'x'.repeat(100_000)); } catch (error) { console.log(error.message); }
    `);

  test('makes a private file in private folders', async () => {
    const folder = useFolder();
    await write(join(folder, 'a/b/file'), 'text');
    expect(readFileSync(join(folder, 'a/b/file'), 'utf8')).toBe('text');
    expect(['a', 'a/b', 'a/b/file'].map((path) => modeOf(join(folder, path)))).toEqual([0o700, 0o700, 0o600]);
  });

  test("writes through a link, and keeps the mode of a file that is the user's", async () => {
    const folder = useFolder();
    writeFileSync(join(folder, 'real'), 'old');
    chmodSync(join(folder, 'real'), 0o775);
    symlinkSync('real', join(folder, 'link'));
    await write(join(folder, 'link'), 'new', { isShared: true });
    expect(lstatSync(join(folder, 'link')).isSymbolicLink()).toBe(true);
    expect([readFileSync(join(folder, 'real'), 'utf8'), modeOf(join(folder, 'real'))]).toEqual(['new', 0o775]);
  });

  test('on a full disk keeps the old file, leaves nothing behind and says what to do', async () => {
    const folder = useFolder();
    const path = join(folder, 'file');
    writeFileSync(path, 'old');
    expect(await runOnFullDisk(script(), path)).toBe(
      `Cannot write ${path}: the disk is full. Free some space and try again.`,
    );
    expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['file'], 'old']);
  });

  test('in a read-only folder keeps the old file and names the cause', async () => {
    const folder = useFolder();
    const path = join(folder, 'file');
    writeFileSync(path, 'old');
    chmodSync(folder, 0o555);
    expect(await runScript(script(giveUpRoot), path)).toContain(`Cannot write ${path}: permission denied`);
    expect(readFileSync(path, 'utf8')).toBe('old');
  });
});
