import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { underShim } from '../../../src/supervisor/terminal/child/shim.ts';
import { useScratch, useTerminal } from '../../support/index.ts';

test.each(['/bin/sh', '/bin/bash'])(
  'under %s a child can stop, go on and be killed, and the shell says nothing',
  async (shell) => {
    const scratch = useScratch();
    symlinkSync(shell, join(scratch.root, 'sh'));
    const child = { path: '/bin/sh', args: ['-c', 'kill -TSTP $$; echo back >&2; read line; kill -KILL $$'], env: {} };
    const { path, args, env } = underShim('token', child, join(scratch.root, 'sh'));
    const terminal = useTerminal({ command: path, args, env, cwd: scratch.project });
    await terminal.waitFor(() => terminal.raw().includes('token;stopped'));
    terminal.type('\n');
    await terminal.waitFor('back');
    terminal.type('\n');
    await terminal.waitFor(() => terminal.raw().includes('token;exited;137'));
    terminal.type('\n');
    expect((await terminal.exited()).exitCode).toBe(137);
    expect(terminal.screen().trim()).toBe('back');
  },
);
