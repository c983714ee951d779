import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, programPath, runCtx, runProgram, useScratch } from '../support/index.ts';

test('settings are set, layered, listed and unset, and a worktree shares those of its project', async () => {
  const scratch = useScratch();
  const config = async (...args) => (await runCtx(scratch, 'config', ...args)).stdout;
  expect(await config('set', 'handoff.threshold', '200,000')).toContain('handoff.threshold is 200k');
  await config('set', '--project', 'handoff.threshold=150k');
  await config('set', 'idle.after', '1h', '30m');

  scratch.git('worktree', 'add', join(scratch.root, 'other'));
  const getIn = (cwd) => runProgram(scratch, ['ctx', 'config', 'get', 'handoff.threshold'], { cwd });
  expect((await getIn(join(scratch.root, 'other'))).stdout).toBe('150k\n');
  expect((await getIn(scratch.home)).stdout).toBe('200k\n');

  expect(JSON.parse(await config('list', '--json', '--ctx-set', 'notes.auto=off'))).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ key: 'handoff.threshold', value: 150_000, source: 'project' }),
      expect.objectContaining({ key: 'idle.after', text: '90m', source: 'user' }),
      expect.objectContaining({ key: 'notes.auto', value: false, source: 'run' }),
    ]),
  );
  expect(await config('unset', '--project', 'handoff.threshold')).toBe('handoff.threshold is back to 200k (user).\n');
  expect(JSON.parse(readFileSync((await config('path')).trim(), 'utf8'))).toEqual({
    version: 1,
    'handoff.threshold': '200k',
    'idle.after': '90m',
  });
  expect(scratch.git('status', '--porcelain', '--ignored')).toBe('');
});

test.each([
  [['config', 'set', 'handoff.treshold', '1k'], 'Did you mean handoff.threshold?', '你是指 handoff.threshold'],
  [['config', 'set', 'idle.after', '50'], 'with its unit', '帶單位'],
  [['confg'], 'no command "confg". Did you mean config?', '沒有「confg」這個指令'],
  [['config', 'list', '--jsn'], 'no option "--jsn". Did you mean --json?', '沒有「--jsn」這個選項'],
  [['config', 'get'], '<key> is required.\nSee "ctx-claude ctx config get --help"', '缺少必要的 <key>'],
  [['completion', 'csh'], 'one of: bash, zsh, fish', '可用的值：bash'],
])('ctx %j fails, with its cause and fix in either language', async (args, english, chinese) => {
  const scratch = useScratch();
  const inChinese = await runProgram(scratch, ['ctx', ...args], { env: { LANG: 'zh_TW.UTF-8' } });
  expect(await runCtx(scratch, ...args)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(english),
  });
  expect(inChinese.stderr).toContain(chinese);
});

test('from inside a conversation, approval and the spending cap cannot be changed, but other settings can', async () => {
  const scratch = useScratch();
  const env = { CTX_CLAUDE_SOCKET: join(scratch.root, 'socket') };
  const hosted = (...args) => runProgram(scratch, ['ctx', 'config', ...args], { env });
  expect((await hosted('set', 'notes.approval', 'none')).stderr).toContain('Settings tab');
  expect((await hosted('unset', 'spend.dailyRequests')).status).toBe(1);
  expect((await hosted('set', 'minTokens', '5')).status).toBe(0);
  expect((await hosted('get', 'notes.approval')).stdout).toBe('unquoted\n');
});

test('help follows the language of a flag', async () => {
  const { status, stdout } = await runProgram(useScratch(), ['--ctx-set', 'language=zh-TW', 'ctx', '--help']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/用法：.*config +檢視與變更設定/s);
});

test('a misspelt entry is reported and can be removed, and a broken file is never overwritten', async () => {
  const scratch = useScratch();
  const path = scratch.write(join(scratch.ctxHome, 'config.json'), '{"minToken": 5}');
  expect((await runCtx(scratch, 'config', 'list')).stderr).toContain('Did you mean minTokens?');
  await runCtx(scratch, 'config', 'unset', 'minToken');
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ version: 1 });

  scratch.write(path, '{"minTokens": 5');
  const refused = await runCtx(scratch, 'config', 'set', 'minTokens', '6');
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining(`${path} is damaged`) });
  expect(readFileSync(path, 'utf8')).toBe('{"minTokens": 5');
});

test('on a full disk the settings stay whole, and a closed pipe is no error', () => {
  const scratch = useScratch();
  const before = JSON.stringify({ minTokens: 5, _note: 'x'.repeat(4000) });
  const path = scratch.write(join(scratch.ctxHome, 'config.json'), before);
  const options = { cwd: scratch.project, env: scratch.environment(''), encoding: 'utf8' };
  const shell = (line) =>
    execFileSync('sh', ['-c', line, 'sh', process.execPath, programPath, 'ctx', 'config'], options);

  expect(shell('ulimit -f 1; "$@" set minTokens 6 2>&1; echo $?')).toMatch(/the disk is full.*\n1\n$/);
  expect(readFileSync(path, 'utf8')).toBe(before);
  expect(shell('exec 3>&1; { "$@" list 2>&3; echo $? >&3; } | true')).toBe('0\n');
});

test('a running conversation takes changes from ctx config and from the Settings tab, and shows a broken file', async () => {
  const session = await launch();
  await session.say('Hello');
  await session.ctx('config', 'set', 'handoff.threshold', '123k');
  await session.waitForPane('of 123k');

  session.shortcut('m');
  await session.waitFor('Settings');
  session.type('7');
  await session.waitFor('Hand off when a turn ends over the limit');
  session.type('j');
  await session.waitFor('user: 123k');
  session.type('e');
  await session.waitFor('handoff.threshold (a positive');
  session.press('ctrl+u');
  session.type('99k\r');
  await session.waitFor('user: 99k (in use)');
  session.type('q');
  await session.waitForPane('of 99k');

  session.scratch.write(join(session.scratch.ctxHome, 'config.json'), '{');
  await session.waitForPane('config.json');
  expect(session.pane()).toContain('of 99k');
});
