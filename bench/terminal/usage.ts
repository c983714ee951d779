import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync } from 'node:fs';
import { claudePath } from '../../test/support/paths.ts';
import { descendantsOf } from '../../test/support/processes.ts';

const clockTickMs = 10;

export function requireProc(): void {
  if (!existsSync('/proc/self/schedstat')) throw new Error('CPU and memory are read from /proc, which needs Linux.');
}

/** The larger of two counts: that of the living threads is exact, and the process's includes those that have ended. */
export function cpuMeter(pid: number): () => number {
  const read = () => {
    const threads = readdirSync(`/proc/${pid}/task`).map((id) =>
      readFileSync(`/proc/${pid}/task/${id}/schedstat`, 'utf8'),
    );
    const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ')
      .slice(11, 13);
    return {
      livingMs: threads.reduce((sum, line) => sum + Number.parseInt(line, 10) / 1e6, 0),
      allMs: (Number(user) + Number(system)) * clockTickMs,
    };
  };
  const before = read();
  return () => {
    const now = read();
    return Math.max(now.livingMs - before.livingMs, now.allMs - before.allMs - clockTickMs);
  };
}

export function memoryMb(pid: number, field: 'VmRSS' | 'VmHWM' | 'RssAnon'): number {
  const kilobytes = new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  return Number(kilobytes) / 1024;
}

export function claudePidUnder(pid: number): number {
  const found = descendantsOf(pid).find((each) => readlinkSync(`/proc/${each}/exe`) === realpathSync(claudePath));
  if (!found) throw new Error('Claude Code is not running.');
  return found;
}
