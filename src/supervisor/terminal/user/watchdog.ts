import { type ChildProcess, spawn } from 'node:child_process';

/** The shell keeps the last line that we sent, and prints it if the pipe closes, which means that we were killed. */
const script = `trap '' HUP INT QUIT TSTP TTOU; while IFS= read -r line; do last=$line; done; printf %s "$last" >&3`;

/** A shell that resets the terminal's modes if we are killed outright, when none of our own code can run. */
export class Watchdog {
  private readonly shell: ChildProcess;
  private resetBytes = '';

  constructor() {
    // As descriptor 3, because passing the terminal as stdout would switch our own end of it back to blocking.
    this.shell = spawn('/bin/sh', ['-c', script], { stdio: ['pipe', 'ignore', 'ignore', 1], env: {}, cwd: '/' });
    // If the shell cannot start, only the reset after SIGKILL is lost.
    this.shell.on('error', () => {}).stdin?.on('error', () => {});
  }

  setResetBytes(bytes: string): void {
    if (bytes !== this.resetBytes) this.shell.stdin?.write(`${bytes}\n`);
    this.resetBytes = bytes;
  }

  dismiss(): void {
    this.shell.kill('SIGKILL');
  }
}
