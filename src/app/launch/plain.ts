import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { inUserLanguage } from '../../supervisor/storage/language.ts';
import type { Command } from '../../supervisor/terminal/child/shim.ts';
import { launchMessages } from '../messages/launch.ts';

const forwardedSignals = ['SIGTERM', 'SIGHUP', 'SIGUSR2'] as const;
const keyboardSignals = ['SIGINT', 'SIGQUIT'] as const;

/** Runs Claude Code on our own streams, and ends as it ends: with its status, or by its signal. */
export function runPlain({ path, args, env }: Command): Promise<number> {
  // Before the spawn, or a signal just after it would end us and leave the child running.
  for (const name of forwardedSignals) process.on(name, () => child.kill(name));
  // In the foreground the terminal has signalled the child as well, and a second Ctrl+C means more than the first.
  for (const name of keyboardSignals) process.on(name, () => isInForeground() || child.kill(name));
  const child = spawn(path, args, { env, stdio: 'inherit' });
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new Error(inUserLanguage(launchMessages.cannotRun(path, error.message)))));
    child.on('exit', (status, signal) => {
      if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
      resolve(signal ? 128 + constants.signals[signal] : (status ?? 1));
    });
  });
}

/** Whether our process group is the one that the terminal's keys signal. */
function isInForeground(): boolean {
  // A Windows console sends Ctrl+C to every process that is attached to it.
  if (process.platform === 'win32') return true;
  if (existsSync('/proc/self/stat')) {
    const [, , group, , , foregroundGroup] = readFileSync('/proc/self/stat', 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return group === foregroundGroup;
  }
  return spawnSync('/bin/ps', ['-o', 'stat=', '-p', String(process.pid)], { encoding: 'utf8' }).stdout?.includes('+');
}
