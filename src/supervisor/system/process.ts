import { realpathSync } from 'node:fs';
import { errorCode } from '../storage/error.ts';

/** A process that we may not signal counts as running: a sandbox refuses signals to the user's own processes too. */
export function isRunning(pid: number): boolean {
  try {
    // Zero and negative ids name groups of processes.
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Node starts no worker while the process's folder is gone, as when the worktree that it was launched in is removed. */
export function leaveRemovedFolder(): void {
  try {
    realpathSync.native('.');
  } catch {
    process.chdir('/');
  }
}
