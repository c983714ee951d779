import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findProgram, programPath, useScratch } from '../../support/index.ts';
import { converse } from '../handoff/setup.ts';

test('when nothing can be stored, nothing is cleared, and the conversation goes on', async () => {
  const scratch = useScratch();
  // A file where the folder should be stops root too, which permissions would not.
  const blocked = scratch.write(join(scratch.root, 'blocked'), '');
  const session = await converse({ scratch, rows: 60, env: { CTX_CLAUDE_HOME: join(blocked, 'ctx') } });
  await session.say('fill it up');
  await session.waitForNotice('Handoff failed, nothing cleared');
  expect((await session.say('still here')).text).toContain('OLD-REPLY');
});

test.runIf(findProgram('prlimit'))(
  'a disk that fills clears nothing, and once there is room the handoff is whole',
  async () => {
    const session = await converse({ rows: 60 });
    // Past this size a write of ours is cut short and then fails, as on a full disk. Claude Code's are not limited.
    const limitFiles = (bytes) => execFileSync('prlimit', ['--pid', `${session.pid}`, `--fsize=${bytes}:`]);
    limitFiles(100);
    await session.say('fill it up');
    await session.waitForNotice('Handoff failed, nothing cleared');
    await session.waitForNotice('the disk is full');
    expect((await session.say('WHILE-FULL')).text).toContain('OLD-REPLY');

    limitFiles('unlimited');
    session.shortcut('h');
    expect((await session.opened()).text).toContain('WHILE-FULL');
    expect(await session.waitForRecord((record) => record.state === 'delivered')).toBeDefined();
    expect((await session.ctx('doctor', '--json')).json().checks).not.toContainEqual(
      expect.objectContaining({ status: 'failed' }),
    );
  },
);

const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'tmpfs', tmpdir()]).status === 0;

test.runIf(canMount)('a read-only disk is named as the cause, also where a folder has yet to be made', () => {
  const scratch = useScratch();
  const line = 'mkdir "$0" && mount -t tmpfs -o ro tmpfs "$0" && exec "$@" ctx memory add "Use tabs"';
  const args = ['-rm', 'sh', '-c', line, scratch.ctxHome, process.execPath, programPath];
  const { status, stderr } = spawnSync('unshare', args, { cwd: scratch.project, env: scratch.environment('') });
  expect([status, `${stderr}`]).toEqual([1, expect.stringContaining('the disk is read-only')]);
});

const damages = [
  (text) => text.slice(0, text.length / 2),
  () => '\x00\x01 not what we wrote',
  (text) => text.replace(/("?version"?: ?)1/, '$199'),
];

test('with every stored file cut short, corrupt or from a newer version, the program hands off and keeps them', async () => {
  const scratch = useScratch();
  const first = await converse({ scratch });
  await first.ctx('config', 'set', 'minTokens', '10k');
  await first.ctx('memory', 'add', 'Use tabs');
  await first.ctx('guard', 'add', '--tool', 'Bash', '--mode', 'deny', '--message', 'No.', '--command', 'touch');
  first.shortcut('h');
  await first.opened();
  await first.waitForRecord((record) => record.state === 'delivered');
  await first.quit();

  const stored = readdirSync(scratch.ctxHome, { recursive: true })
    .filter((name) => !/bridge|program|debug\.log|ui-state|undistilled/.test(name))
    .map((name) => join(scratch.ctxHome, name))
    .filter((path) => statSync(path).isFile() && /version"?: ?1/.test(readFileSync(path, 'utf8')));
  expect(stored.length).toBeGreaterThanOrEqual(7);
  const damaged = stored
    .sort()
    .map((path, index) => [path, damages[index % damages.length](readFileSync(path, 'utf8'))]);
  for (const [path, content] of damaged) writeFileSync(path, content);

  const second = await converse({ scratch, args: ['--continue'], firstMessage: 'second launch' });
  second.shortcut('h');
  expect((await second.opened()).text).toContain('second launch\n</message-');
  const doctor = await second.ctx('doctor');
  await second.quit();
  for (const [path, content] of damaged) {
    expect([path, readFileSync(path, 'utf8')]).toEqual([path, content]);
    expect(doctor.stdout.replace(/\s/g, '')).toContain(path);
  }
});
