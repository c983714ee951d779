import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { underShim } from '../../../src/supervisor/terminal/child/shim.ts';
import { useScratch, useTerminal } from '../../support/index.ts';

const { path: chosenShell } = underShim('token', { path: '', args: [], env: {} });

// Bash before 5 has to keep its stderr, and so remarks on its job. On macOS, which has 3.2, dash is chosen instead.
const isOldBash = (shell, env) =>
  /^[1-4]\./.test(
    execFileSync(shell, ['-c', 'echo $BASH_VERSION'], { env, stdio: ['ignore', 'pipe', 'ignore'] }).toString(),
  );

test.each([
  [chosenShell, {}],
  [chosenShell, { BASH_VERSION: '3.2.57(1)-release' }],
  ['/bin/sh', {}],
  ['/bin/bash', {}],
])(
  'under %s with %j a child can stop, go on and be killed, and only an old bash remarks on it',
  async (shell, shellEnv) => {
    const scratch = useScratch();
    symlinkSync(shell, join(scratch.root, 'sh'));
    const child = {
      path: '/bin/sh',
      args: ['-c', 'kill -TSTP $$; echo back >&2; read line; kill -KILL $$'],
      env: shellEnv,
    };
    const { path, args, env } = underShim('token', child, join(scratch.root, 'sh'));
    const terminal = useTerminal({ command: path, args, env, cwd: scratch.project });
    await terminal.waitFor(() => terminal.raw().includes('token;stopped'));
    terminal.type('\n');
    await terminal.waitFor('back');
    terminal.type('\n');
    await terminal.waitFor(() => terminal.raw().includes('token;exited;137'));
    terminal.type('\n');
    expect((await terminal.exited()).exitCode).toBe(137);
    const remark = /^.*(?:Stopped|Killed).*$/gm;
    const screen = isOldBash(shell, shellEnv) ? terminal.screen().replace(remark, '') : terminal.screen();
    expect(screen.trim()).toBe('back');
  },
);
