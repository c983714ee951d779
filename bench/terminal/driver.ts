import { writeSync } from 'node:fs';
import { spawn } from 'node-pty';
import { splitOutput } from '../../src/supervisor/terminal/child/scan.ts';
import { Emulator } from '../../src/supervisor/terminal/screen/emulator.ts';
import { readRow } from '../../src/supervisor/terminal/screen/screen-text.ts';
import { answerQuery, terminalKinds } from '../../test/support/terminal-kinds.ts';

export const size = { columns: 160, rows: 50 };
const patienceMs = 120_000;

export interface Program {
  command: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
}

export type Driver = ReturnType<typeof drive>;

/**
 * Plays Ghostty for a program. Output is timed as it arrives, before it is parsed, and only whole frames count.
 * With `isParsed` off, it is only searched, so that the driver is never what a flood waits for.
 */
export function drive({ command, args, cwd, env }: Program, isParsed = true) {
  const emulator = new Emulator(size);
  const startedAtMs = performance.now();
  const options = { cols: size.columns, rows: size.rows, cwd, env: { ...env, ...terminalKinds.ghostty.env } };
  const pty = spawn(command, args, { ...options, encoding: null }) as ReturnType<typeof spawn> & { fd: number };
  const type = (bytes: string) => void writeSync(pty.fd, bytes);
  let onFrame: ((atMs: number) => void) | undefined;
  let rest = '';
  let latest = '';
  let isFrameOpen = false;

  function parse(chunk: string): void {
    const split = splitOutput(rest, chunk);
    rest = split.rest;
    for (const { kind, bytes } of split.pieces) {
      emulator.write(bytes);
      if (kind === 'draw') continue;
      if (/^\x1b\[\?2026[hl]$/.test(bytes)) isFrameOpen = bytes.endsWith('h');
      const answer = answerQuery(terminalKinds.ghostty, bytes, emulator.cursor);
      if (answer) type(answer);
    }
  }

  pty.onData((data) => {
    const atMs = performance.now();
    const chunk = (data as unknown as Buffer).toString('latin1');
    if (isParsed) parse(chunk);
    else latest = latest.slice(-64) + chunk;
    if (!isFrameOpen) onFrame?.(atMs);
  });

  const row = (index: number) => readRow(emulator.line(index), size.columns).text;
  const screen = () => (isParsed ? Array.from({ length: size.rows }, (_, index) => row(index)).join('\n') : latest);

  /** Resolves to the time at which the output that met the condition arrived. */
  function when(condition: () => boolean): Promise<number> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Gave up waiting for ${condition}\n${screen()}`)), patienceMs);
      onFrame = (atMs) => {
        if (!condition()) return;
        onFrame = undefined;
        clearTimeout(timer);
        resolve(atMs);
      };
      onFrame(performance.now());
    });
  }

  return {
    pid: pty.pid,
    startedAtMs,
    type,
    row,
    screen,
    when,
    shows: (text: string) => when(() => screen().includes(text)),
  };
}
