import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** The ids of every living process that descends from this one. */
export function descendantsOf(pid: number): number[] {
  const table = processTable();
  const below = (parent: number): number[] =>
    table.filter((row) => row.parent === parent).flatMap((row) => [row.pid, ...below(row.pid)]);
  return below(pid);
}

/** A process that has ended but was never reaped, as happens in a container, is not running. */
export function isRunning(pid: number): boolean {
  return processTable().some((row) => row.pid === pid);
}

/** The folder of a running ctx-claude's socket. It is not under TMPDIR where that is long, as it is on macOS. */
export function socketFolderOf(pid: number): string {
  const environmentOf = (child: number) =>
    existsSync('/proc/self/environ')
      ? readFileSync(`/proc/${child}/environ`, 'utf8')
      : execFileSync('ps', ['-Eww', '-o', 'command=', '-p', String(child)], { encoding: 'utf8' });
  for (const child of descendantsOf(pid)) {
    const folder = /CTX_CLAUDE_SOCKET=([^\0]*?)\/socket/.exec(environmentOf(child))?.[1];
    if (folder && existsSync(folder)) return folder;
  }
  throw new Error(`Process ${pid} has no socket`);
}

export function killAll(pids: number[]): void {
  for (const pid of pids) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It ended by itself first.
    }
  }
}

function processTable(): { pid: number; parent: number }[] {
  const lines = existsSync('/proc/self/stat')
    ? readdirSync('/proc')
        .filter((name) => /^\d+$/.test(name))
        .map(statLine)
    : execFileSync('ps', ['-Ao', 'pid=,state=,ppid='], { encoding: 'utf8' }).split('\n');
  return lines
    .map((line) => line.trim().split(/\s+/))
    .filter(([, state]) => state && !state.startsWith('Z'))
    .map(([pid, , parent]) => ({ pid: Number(pid), parent: Number(parent) }));
}

function statLine(pid: string): string {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/\(.*\)/s, '');
  } catch {
    // It ended after the listing.
    return '';
  }
}
