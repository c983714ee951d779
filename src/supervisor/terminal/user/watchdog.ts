import { type ChildProcess, spawn } from 'node:child_process';

/** Each line replaces the one before. The pipe only closes when we have died without a word. */
const script = `trap '' HUP INT QUIT TSTP TTOU; while IFS= read -r line; do last=$line; done; printf %s "$last" >&3`;

/** A shell that resets the terminal's modes if we are killed outright, when none of our own code can run. */
export class Watchdog {
  private readonly shell: ChildProcess;
  private lastWords = '';

  constructor() {
    // As descriptor 3, because passing the terminal as stdout would switch our own end of it back to blocking.
    this.shell = spawn('/bin/sh', ['-c', script], { stdio: ['pipe', 'ignore', 'ignore', 1], env: {}, cwd: '/' });
    // Without it, all that is lost is this last resort.
    this.shell.on('error', () => {}).stdin?.on('error', () => {});
  }

  setLastWords(bytes: string): void {
    if (bytes !== this.lastWords) this.shell.stdin?.write(`${bytes}\n`);
    this.lastWords = bytes;
  }

  dismiss(): void {
    this.shell.kill('SIGKILL');
  }
}
