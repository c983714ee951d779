import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { maxLogBytes, openLogFile } from '../../../src/supervisor/log/file.ts';
import { bundle, runScript, useFolder } from '../storage/sandbox.ts';

const token = ['ghp', 'a1B2c3D4e5F6'.repeat(3)].join('_');

function logged(lines, path = join(useFolder(), 'debug.log')) {
  const file = openLogFile(path);
  lines.forEach(file.add);
  file.flush();
  return readFileSync(path, 'utf8');
}

test('an entry is one plain line, with no secret', () => {
  expect(logged([`pushed with ${token}\n\x1b[31mfailed`])).toMatch(/^\S+Z \d+ pushed with \[redacted\]\\nfailed\n$/);
});

test('cutting a long line leaves no half of a secret', () => {
  expect(logged([`${'x '.repeat(990)}${token}`])).not.toContain('ghp_');
});

test('a flood is dropped and counted', () => {
  expect(logged(Array(1000).fill('again'))).toContain('500 more lines dropped');
});

test('the log and its predecessor stay private and under the cap', () => {
  const folder = useFolder();
  for (let round = 0; round < 30; round++) logged(Array(50).fill('word '.repeat(390)), join(folder, 'debug.log'));
  expect(readdirSync(folder)).toEqual(['debug.log', 'debug.log.1']);
  for (const { size, mode } of readdirSync(folder).map((name) => statSync(join(folder, name)))) {
    expect(size).toBeLessThanOrEqual(maxLogBytes);
    expect(mode & 0o777).toBe(0o600);
  }
});

test('workers log too, the last lines are written at exit, and a log that cannot be written is no fault', async () => {
  const script = bundle(`
    import { isMainThread, Worker } from 'node:worker_threads';
    import { debugLog, startDebugLog } from './src/supervisor/log/debug-log.ts';
    if (isMainThread) {
      startDebugLog({ userDataDir: process.argv[2] });
      new Worker(new URL(import.meta.url)).on('exit', () => { debugLog('from main'); process.exit(); });
    } else debugLog('from worker');
  `);
  const folder = useFolder();
  await runScript(script, folder);
  expect(readFileSync(join(folder, 'debug.log'), 'utf8')).toMatch(/from worker\n.*from main\n/);
  writeFileSync(join(folder, 'file'), '');
  expect(await runScript(script, join(folder, 'file'))).toBe('');
});
