import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { claudePath, launch, programPath, runProgram, useScratch, useTerminal } from '../support/index.ts';
import { workspaceOf } from '../support/workspace.ts';

async function doctor(scratch, env = {}) {
  const { status, json } = await runProgram(scratch, ['ctx', 'doctor', '--json'], { env });
  return { status, ...Object.fromEntries(json().checks.map((check) => [check.name, check])) };
}

function standIn(scratch, script) {
  const path = scratch.write(join(scratch.root, 'claude'), `#!/bin/sh\n${script}\n`);
  chmodSync(path, 0o755);
  return { CTX_CLAUDE_BIN: path };
}

const failedWith = (...fixes) => ({ status: 'failed', fixes: fixes.map((fix) => expect.stringContaining(fix)) });

test("a sound installation passes in a terminal, leaves nothing behind and runs none of the user's hooks", async () => {
  const scratch = useScratch();
  const hook = { type: 'command', command: `touch ${scratch.root}/hook-ran` };
  scratch.writeClaudeSettings({ hooks: { SessionStart: [{ hooks: [hook] }] } });
  const before = readdirSync(scratch.root, { recursive: true });
  const terminal = useTerminal({
    command: process.execPath,
    args: [programPath, 'ctx', 'doctor'],
    cwd: scratch.project,
    env: { ...scratch.environment(''), CTX_CLAUDE_BIN: claudePath },
    columns: 80,
  });
  expect(await terminal.exited()).toMatchObject({ exitCode: 0 });
  expect(terminal.screen()).toMatch(/ok +Bridge +loads and connects/);
  await terminal.waitFor('the pane needs 113 columns');
  expect(terminal.screen()).toContain('Nothing to fix.');
  expect(readdirSync(scratch.root, { recursive: true })).toEqual(before);
});

test('the data of a real conversation passes, and no model is asked', async () => {
  const session = await launch();
  await session.say('Hello');
  session.shortcut('h');
  await session.waitForRequest('turn', ({ text }) => text.includes('[ctx-claude handoff]'));
  await session.waitForPrompt();
  await session.quit();
  const requestCount = session.api.requests.length;
  expect((await session.ctx('doctor', '--json')).json().ok).toBe(true);
  expect(session.api.requests).toHaveLength(requestCount);
});

test('every damaged file, blocking setting and rival plugin is named with its fix, and left alone', async () => {
  const scratch = useScratch();
  const { dataDir } = workspaceOf(scratch);
  const damaged = Object.entries({
    'guards.json': '{"version": 1, "guar',
    'chains/old.json': '{"version": 99}',
    'progress/a.json': '',
    'memory/abcdef.md': '\0\0',
    '../../ui-state.json': '[]',
  }).map(([name, content]) => [scratch.write(join(dataDir, name), content), content]);
  scratch.write(join(scratch.ctxHome, 'config.json'), '{"idle.after": "soon"}');
  scratch.writeClaudeSettings({ enabledPlugins: { 'ctx-handoff@market': true, 'other@market': true } });
  const blocker = scratch.write('.claude/settings.json', '{"disableAllHooks": true}');

  const report = await doctor(scratch);
  expect(report).toMatchObject({
    status: 1,
    bridge: failedWith(blocker),
    settings: failedWith('idle.after cannot be "soon"'),
    plugins: { status: 'warning', fixes: [expect.stringContaining('claude plugin disable ctx-handoff@market')] },
  });
  for (const [path, content] of damaged) {
    expect(report.data.fixes).toContainEqual(expect.stringContaining(path));
    expect(readFileSync(path, 'utf8')).toBe(content);
  }
});

test('a Claude Code that is missing, old or broken, and a data folder that cannot be made, each get their fix', async () => {
  const scratch = useScratch();
  const home = join(scratch.write('file', ''), 'ctx');
  expect(await doctor(scratch, { CTX_CLAUDE_BIN: '/no/claude', CTX_CLAUDE_HOME: home })).toMatchObject({
    claude: failedWith('CTX_CLAUDE_BIN'),
    bridge: { status: 'skipped' },
    data: failedWith('a file stands where a folder should be'),
  });
  expect((await doctor(scratch, standIn(scratch, 'echo 2.1.300'))).claude).toMatchObject(failedWith('claude update'));
  expect((await doctor(scratch, standIn(scratch, 'exit 3'))).claude).toMatchObject(failedWith('Reinstall Claude Code'));
  const refusing = standIn(scratch, '[ "$1" = --version ] && echo 9.0.0 || { echo no plugins here >&2; exit 1; }');
  expect((await doctor(scratch, refusing)).bridge.summary).toContain('no plugins here');
  expect(existsSync(scratch.ctxHome)).toBe(false);
});
