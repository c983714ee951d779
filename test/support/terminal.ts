import unicode11 from '@xterm/addon-unicode11';
import headless from '@xterm/headless';
import { spawn } from 'node-pty';
import { descendantsOf, isRunning, killAll } from './processes.ts';
import { until, type WaitOptions } from './wait.ts';

const keys = {
  enter: '\r',
  escape: '\x1b',
  tab: '\t',
  'shift+tab': '\x1b[Z',
  backspace: '\x7f',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  pageup: '\x1b[5~',
  pagedown: '\x1b[6~',
  prefix: '\x1c',
} as const;

export type KeyName = keyof typeof keys | `ctrl+${string}`;

export interface TerminalOptions {
  command: string;
  args?: string[];
  cwd: string;
  /** The whole environment: nothing is inherited. */
  env: Record<string, string>;
  columns?: number;
  rows?: number;
}

export type TestTerminal = ReturnType<typeof openTerminal>;

/** Runs a program in a pty and emulates the terminal that a user would see it in. */
export function openTerminal({ command, args = [], cwd, env, columns = 140, rows = 40 }: TerminalOptions) {
  const emulator = new headless.Terminal({ cols: columns, rows, allowProposedApi: true, scrollback: 5000 });
  emulator.loadAddon(new unicode11.Unicode11Addon());
  emulator.unicode.activeVersion = '11';
  const pty = spawn(command, args, { name: env.TERM, cols: columns, rows, cwd, env });

  let output = '';
  let exit: { exitCode: number; signal?: number } | undefined;
  const type = (text: string) => void (exit || pty.write(text));
  pty.onData((data) => {
    output += data;
    emulator.write(data);
  });
  emulator.onData(type);
  pty.onExit((status) =>
    emulator.write('', () => {
      exit = status;
    }),
  );

  const lines = (from = 0, to = emulator.cols, top = emulator.buffer.active.baseY) =>
    Array.from({ length: emulator.buffer.active.baseY + emulator.rows - top }, (_, row) =>
      (emulator.buffer.active.getLine(top + row)?.translateToString(true, from, to) ?? '').trimEnd(),
    );
  const screen = () => lines().join('\n');

  /** The column that is a vertical line from top to bottom. */
  function dividerColumn(): number | undefined {
    const { active } = emulator.buffer;
    const isLine = (row: number, column: number) =>
      active
        .getLine(active.baseY + row)
        ?.getCell(column)
        ?.getChars() === '│';
    for (let column = emulator.cols - 1; column > 0; column--) {
      if (isLine(0, column) && isLine(emulator.rows - 1, column) && isLine(emulator.rows >> 1, column)) return column;
    }
    return undefined;
  }

  /** Waits for text on the screen, or for a condition. Runs of white space in a string match any other. */
  function waitFor<Value = boolean>(wanted: string | RegExp | (() => Value | Promise<Value>), options?: WaitOptions) {
    const condition = typeof wanted === 'function' ? wanted : () => shows(screen(), wanted) as Value;
    const explain = () => `${exit ? `The program ended: ${JSON.stringify(exit)}\n` : ''}${screen()}`;
    return until(condition, { what: String(wanted), explain, ...options });
  }

  /** Claude Code's side of the divider. Without a divider, the whole screen. */
  const child = () => lines(0, dividerColumn()).join('\n');
  /** Our side of the divider. Without a divider, the bottom row. */
  function pane(): string {
    const divider = dividerColumn();
    return divider === undefined ? (lines().at(-1) ?? '') : lines(divider + 1).join('\n');
  }

  return {
    pty,
    pid: pty.pid,
    emulator,
    type,
    paste: (text: string) => type(`\x1b[200~${text}\x1b[201~`),
    press(name: KeyName) {
      type(keys[name as keyof typeof keys] ?? String.fromCharCode(name.charCodeAt('ctrl+'.length) & 0x1f));
    },
    /** The default prefix, then this key. */
    shortcut: (key: string) => type(keys.prefix + key),
    resize(newColumns: number, newRows: number) {
      emulator.resize(newColumns, newRows);
      pty.resize(newColumns, newRows);
    },
    screen,
    /** The screen with its scrollback. */
    history: () => lines(0, emulator.cols, 0).join('\n'),
    child,
    pane,
    dividerColumn,
    /** Every byte so far. */
    raw: () => output,
    /** Forgets the bytes so far, and returns them. */
    takeRaw(): string {
      const taken = output;
      output = '';
      return taken;
    },
    waitFor,
    waitForChild: (wanted: string | RegExp) =>
      waitFor(() => shows(child(), wanted), { what: `${wanted} in Claude Code` }),
    waitForPane: (wanted: string | RegExp) => waitFor(() => shows(pane(), wanted), { what: `${wanted} in the pane` }),
    exitStatus: () => exit,
    exited: () => waitFor(() => exit, { what: 'the program to end' }),
    /** Ends the program and all that it started. Safe to call twice. */
    async kill() {
      const pids = exit ? [] : [pty.pid, ...descendantsOf(pty.pid)];
      killAll(pids);
      await until(() => exit && !pids.some(isRunning), { what: 'the processes to end' });
    },
  };
}

/** A string matches across wrapped lines. A pattern sees the text as it is. */
function shows(text: string, wanted: string | RegExp): boolean {
  const flat = (value: string) => value.replace(/\s+/g, ' ');
  return typeof wanted === 'string' ? flat(text).includes(flat(wanted)) : wanted.test(text);
}
