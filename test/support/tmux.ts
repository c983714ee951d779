import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import type { Scratch } from '../../src/app/demo/scratch.ts';
import { descendantsOf, isRunning, killAll } from './processes.ts';
import { findProgram } from './programs.ts';
import { until } from './wait.ts';

/** A tmux server of the scratch's own. Throws, saying so, if tmux is not installed. */
export function scratchTmux(scratch: Scratch) {
  const path = findProgram('tmux');
  if (!path) throw new Error('tmux is not installed. Install it with `apt-get install tmux` or `brew install tmux`.');
  const config = scratch.write(join(scratch.root, 'tmux.conf'), 'set -g status off\nset -s escape-time 10\n');
  const server = ['-u', '-S', join(scratch.root, 'tmux'), '-f', config];
  const run = (...args: string[]) => spawnSync(path, [...server, ...args], { encoding: 'utf8', env: {} }).stdout;
  const serverPid = () => Number(run('display-message', '-p', '#{pid}'));
  return {
    serverPid,
    /** Ends the server, if there is one, and all that runs in it. */
    async stop() {
      const pid = serverPid();
      const pids = pid ? [pid, ...descendantsOf(pid)] : [];
      killAll(pids);
      await until(() => !pids.some(isRunning));
    },
    /** What to run in a terminal to start the server and attach to it. */
    commandLine: (...args: string[]) => ({ command: path, args: [...server, ...args] }),
  };
}
