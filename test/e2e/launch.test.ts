import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  truncateSync,
  utimesSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { writeProgram } from '../support/fake-claude.ts';
import {
  launch,
  programPath,
  repositoryRoot,
  runProgram,
  until,
  useScratch,
  useScriptedApi,
  useTerminal,
} from '../support/index.ts';
import { bash, summaryText } from './handoff/setup.ts';

/** Records how it was started, and exits with 3. */
function recorder(scratch, name = 'real/claude') {
  const record = join(scratch.root, 'record.json');
  const source = `#!${process.execPath}
    require('node:fs').writeFileSync(${JSON.stringify(record)}, JSON.stringify({ args: process.argv.slice(2), env: process.env }));
    process.exit(3);`;
  return { path: writeProgram(scratch, name, source), read: () => JSON.parse(readFileSync(record, 'utf8')) };
}

const inTerminal = (scratch, args, env, program = programPath) =>
  useTerminal({
    command: process.execPath,
    args: [program, ...args],
    cwd: scratch.project,
    env: { ...scratch.environment(''), ...env },
  });

/** A copy of the built program, without node_modules above it. */
function copyProgram(scratch) {
  const folder = join(scratch.root, 'copy');
  for (const name of ['dist', 'hooks', 'package.json'])
    cpSync(join(repositoryRoot, name), join(folder, name), {
      recursive: true,
      filter: (path) => !path.endsWith('dist/.cache'),
    });
  return { folder, program: join(folder, 'dist/ctx-claude.js') };
}

test('print mode is the real Claude Code on our own streams', async () => {
  const api = await useScriptedApi();
  const result = await runProgram(useScratch(), ['-p', '--ctx-set', 'pane.width=40'], {
    apiUrl: api.url,
    input: 'piped words',
  });
  expect(result).toMatchObject({ status: 0, stdout: 'Scripted reply 1.\n' });
  expect(api.of('turn')[0].text).toContain('piped words');
});

test("a subcommand in a terminal is plain claude, without an outer run's socket or our key", async () => {
  const scratch = useScratch();
  const claude = recorder(scratch);
  const env = { CTX_CLAUDE_BIN: claude.path, CTX_CLAUDE_SOCKET: '/outer', CTX_CLAUDE_API_KEY: 'made-up' };
  const terminal = inTerminal(scratch, ['mcp', '--ctx-set=pane.width=40', 'add', '--', '--ctx-set'], env);
  expect((await terminal.exited()).exitCode).toBe(3);
  expect(terminal.raw()).toBe('');
  expect(claude.read().args).toEqual(['mcp', 'add', '--', '--ctx-set']);
  expect(JSON.stringify(claude.read().env)).not.toMatch(/outer|CTX_CLAUDE_API_KEY/);
});

test('a hosted child gets its arguments and environment intact, and a socket of its own', async () => {
  const scratch = useScratch();
  const claude = recorder(scratch, "it's a $folder/claude");
  const args = ['two words', '', '$(x) `y` "z"\n*', '漢字'];
  const kept = { TMUX: 'kept', 'odd.name': 'a=b c', 'BASH_FUNC_f%%': '() {  :\n}' };
  const terminal = inTerminal(scratch, args, { ...kept, CTX_CLAUDE_BIN: claude.path, CTX_CLAUDE_SOCKET: '/outer' });
  expect((await terminal.exited()).exitCode).toBe(3);
  expect(claude.read().args).toEqual(['--plugin-dir', expect.any(String), ...args]);
  expect(claude.read().env).toMatchObject({ ...kept, CTX_CLAUDE_SOCKET: expect.stringContaining('ctx-claude-') });
});

test.each(['SIGTERM', 'SIGINT'])('a plain run passes %s on, and ends by it', async (signal) => {
  const scratch = useScratch();
  const env = {
    ...scratch.environment(''),
    CTX_CLAUDE_BIN: writeProgram(scratch, 'slow', '#!/bin/sh\necho up; exec sleep 600'),
  };
  const child = spawn(process.execPath, [programPath], { env, cwd: scratch.project, detached: true });
  await once(child.stdout, 'data');
  child.kill(signal);
  expect(await once(child, 'close')).toEqual([null, signal]);
});

test('a symlink and wrapper scripts named claude that lead to us are passed over, and host only once', async () => {
  const scratch = useScratch();
  const claude = recorder(scratch);
  mkdirSync(join(scratch.root, 'link'));
  symlinkSync(programPath, join(scratch.root, 'link/claude'));
  writeProgram(scratch, 'open/claude', '#!/bin/sh\nexec ctx-claude "$@"\n');
  writeProgram(scratch, 'hidden/claude', '#!/bin/sh\nexec "$WRAPPED" --verbose "$@"\n');
  const folders = ['link', 'open', 'hidden'].map((name) => join(scratch.root, name));
  const env = { WRAPPED: programPath, PATH: [...folders, dirname(claude.path), dirname(process.execPath)].join(':') };
  expect((await inTerminal(scratch, ['-c'], env).exited()).exitCode).toBe(3);
  expect(claude.read().args).toEqual(['--verbose', '--plugin-dir', expect.any(String), '-c']);
  expect(claude.read().env.CTX_CLAUDE_SOCKET).toBeDefined();

  mkdirSync(join(scratch.root, 'node'));
  symlinkSync(process.execPath, join(scratch.root, 'node/node'));
  const PATH = [...folders, join(scratch.root, 'node')].join(':');
  const alone = await runProgram(scratch, ['-p'], { env: { ...env, PATH, CTX_CLAUDE_BIN: '' } });
  expect(alone).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('npm install -g @anthropic-ai/claude-code'),
  });
});

test('a wrong CTX_CLAUDE_BIN or --ctx-set is named, and nothing starts', async () => {
  const scratch = useScratch();
  const claude = recorder(scratch);
  const missing = await runProgram(scratch, [], { env: { CTX_CLAUDE_BIN: '/no/such/claude' } });
  expect(missing).toMatchObject({ status: 1, stderr: expect.stringContaining('CTX_CLAUDE_BIN is "/no/such/claude"') });
  const misspelled = await runProgram(scratch, ['--ctx-set', 'pane.widht=3'], { env: { CTX_CLAUDE_BIN: claude.path } });
  expect(misspelled).toMatchObject({ status: 1, stderr: expect.stringContaining('pane.width') });
  expect(claude.read).toThrow(/ENOENT/);
});

test('without node-pty we say why and run plain claude', async () => {
  const scratch = useScratch();
  const claude = recorder(scratch);
  const terminal = inTerminal(scratch, ['-c'], { CTX_CLAUDE_BIN: claude.path }, copyProgram(scratch).program);
  expect((await terminal.exited()).exitCode).toBe(3);
  expect(terminal.raw()).toMatch(/Running plain Claude Code.*Cannot find module 'node-pty'/);
  expect(claude.read().args).toEqual(['-c']);
});

test('when the features cannot load, the child runs on and the pane says so', async () => {
  const scratch = useScratch();
  const { folder, program } = copyProgram(scratch);
  symlinkSync(join(repositoryRoot, 'node_modules'), join(folder, 'node_modules'));
  for (const name of readdirSync(join(folder, 'dist')))
    if (name.startsWith('features')) rmSync(join(folder, 'dist', name));
  const echo = writeProgram(scratch, 'echo', '#!/bin/sh\necho READY; read line; echo "got $line"; exit 4');
  const terminal = inTerminal(scratch, [], { CTX_CLAUDE_BIN: echo }, program);
  await terminal.waitForPane('ctx-claude is off');
  terminal.type('this\r');
  expect((await terminal.exited()).exitCode).toBe(4);
  expect(terminal.history()).toContain('got this');
});

test('with no claude on the PATH, the message says how to get it', async () => {
  const { status, stderr } = await runProgram(useScratch(), [], { env: { CTX_CLAUDE_BIN: '', PATH: '/no/such' } });
  expect(status).toBe(1);
  expect(stderr).toMatch(/Claude Code .*CTX_CLAUDE_BIN/s);
});

test('a Claude Code too old for the bridge runs, and the pane names the version that is needed', async () => {
  const scratch = useScratch();
  const source = '#!/bin/sh\n[ "$1" = --version ] && exec echo "2.1.300 (Claude Code)"\necho READY; read line';
  const terminal = inTerminal(scratch, [], { CTX_CLAUDE_BIN: writeProgram(scratch, 'old', source) });
  await terminal.waitForPane('2.1.300 is too old: 2.1.345 or newer is needed');
  expect(terminal.child()).toContain('READY');
});

test("Claude Code's own error about a flag stays on the screen, with no pane", async () => {
  const session = await launch({ args: ['--no-such-flag'], waitsForPrompt: false });
  expect((await session.exited()).exitCode).toBe(1);
  expect(session.history().trim()).toMatch(/^error: unknown option '--no-such-flag'[^│]*$/);
});

test('a launch leaves a code cache, and a damaged one does no harm', async () => {
  const scratch = useScratch();
  const { folder, program } = copyProgram(scratch);
  const cache = join(folder, 'dist/.cache');
  symlinkSync(join(repositoryRoot, 'node_modules'), join(folder, 'node_modules'));
  const env = { CTX_CLAUDE_BIN: writeProgram(scratch, 'waits', '#!/bin/sh\necho READY; exec cat') };
  const first = inTerminal(scratch, [], env, program);
  await until(() => readdirSync(cache).some((name) => name.startsWith('features') && name.endsWith(process.arch)));
  await first.kill();
  for (const name of readdirSync(cache)) truncateSync(join(cache, name), 1000);
  await inTerminal(scratch, [], env, program).waitForPane('keys');
});

test('a subcommand that only Claude Code knows runs as it does there, and a one-word prompt is still hosted', async () => {
  const hidden = await launch({ args: ['edit-hook'], waitsForPrompt: false });
  await hidden.exited();
  expect([hidden.api.requests, hidden.dividerColumn()]).toEqual([[], undefined]);

  const prompted = await launch({ args: ['fix-tests'] });
  expect((await prompted.waitForRequest('turn')).text).toContain('fix-tests');
  await prompted.waitForPane('keys');
});

test("on native Windows the program behind npm's batch file runs plain, after a line about WSL", async () => {
  const scratch = useScratch();
  const claude = recorder(scratch, 'npm/node_modules/code/bin/claude.exe');
  writeProgram(scratch, 'npm/claude', '#!/bin/sh\nexit 9');
  writeProgram(scratch, 'npm/claude.cmd', '@ECHO off\r\n"%dp0%\\node_modules\\code\\bin\\claude.exe"   %*\r\n');
  const asWindows = "data:text/javascript,Object.defineProperty(process,'platform',{value:'win32'})";
  const terminal = useTerminal({
    command: process.execPath,
    args: ['--import', asWindows, programPath, 'a & b'],
    cwd: scratch.project,
    env: { ...scratch.environment(''), PATH: join(scratch.root, 'npm') },
  });
  expect((await terminal.exited()).exitCode).toBe(3);
  expect(terminal.raw()).toMatch(/Running plain Claude Code.*WSL/);
  expect(claude.read().args).toEqual(['a & b']);
});

test('a conversation carries on when the package is removed under it, and only unused copies are pruned', async () => {
  const scratch = useScratch();
  const { folder, program } = copyProgram(scratch);
  symlinkSync(join(repositoryRoot, 'node_modules'), join(folder, 'node_modules'));
  const copies = join(scratch.ctxHome, 'program');
  for (const name of ['recent', 'unused']) mkdirSync(join(copies, name), { recursive: true });
  utimesSync(join(copies, 'unused'), 0, 0);
  const guard = ['--tool', 'Bash', '--mode', 'deny', '--message', 'Touch nothing.', '--command', 'touch'];
  await runProgram(scratch, ['ctx', 'guard', 'add', ...guard]);
  await runProgram(scratch, ['ctx', 'guard', 'on', '1']);
  const session = await launch({
    scratch,
    program,
    args: ['--allowedTools=Bash'],
    script: ({ kind, ordinal }) => {
      if (kind === 'fork') return { text: summaryText };
      return kind === 'turn' && ordinal === 1 ? bash('touch made') : undefined;
    },
  });
  await session.waitForPane('keys');
  // As npm does it.
  renameSync(folder, `${folder}-retired`);

  // These load the guards on the main thread, the review view in its worker, the hook to promote, and the jobs.
  await session.say('make a file');
  expect(session.api.of('turn')[1].toolResults[0].text).toContain('Touch nothing');
  session.shortcut('g');
  await session.waitFor('w promote');
  session.type('w');
  await session.waitFor('the generated matcher');
  session.press('ctrl+c');
  await session.waitForPrompt();
  session.shortcut('h');
  await session.waitForRequest('turn', ({ text }) => text.includes('SUMMARY-BODY'));
  expect(existsSync(folder)).toBe(false);
  expect(readdirSync(copies).sort()).toEqual([expect.stringMatching(/^[\da-f]{12}$/), 'recent']);
});
