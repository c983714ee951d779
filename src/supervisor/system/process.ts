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
