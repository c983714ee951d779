import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { stockTerminal } from '../support/cells.ts';
import { hostFakeChild, writeProgram } from '../support/fake-claude.ts';
import { descendantsOf, isRunning, programPath, until, useScratch, useTerminal } from '../support/index.ts';
import { socketFolderOf } from '../support/processes.ts';

const everyMode = String.raw`print('\x1b[?1049h\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b[?2004h\x1b[?1004h\x1b[>5u\x1b[>4;2m\x1b[?25l')`;

async function expectRestored(terminal) {
  await terminal.waitFor(() => terminal.emulator.buffer.active.type === 'normal' && /\x1b\[\?25h/.test(terminal.raw()));
  await terminal.waitFor(() => !terminal.emulator._core.coreService.isCursorHidden);
  expect(terminal.emulator.modes).toEqual(stockTerminal(2, 2).modes);
  expect(terminal.raw()).toContain('\x1b[<u');
  expect(terminal.raw()).toContain('\x1b[>4m');
}

test.each([
  ['exits', 'process.exit(7)', 7],
  ['exits with the status of a stop', 'process.exit(148)', 148],
  [
    'is killed in the middle of a sequence',
    String.raw`print('\x1b[?2026h\x1b]52;c;'), process.kill(process.pid, 'SIGKILL')`,
    137,
  ],
])('a child that %s with every mode on leaves a usable terminal, and its status is ours', async (_, ending, status) => {
  const terminal = hostFakeChild(`${everyMode}; onInput('q', () => (${ending}))`);
  await terminal.waitFor('READY');
  terminal.type('q');
  expect((await terminal.exited()).exitCode).toBe(status);
  await expectRestored(terminal);
  expect(terminal.screen().trim()).toBe('');
});

test.each([
  ['SIGTERM', '', 143],
  ['SIGHUP', '', 129],
  ['SIGTERM', "process.on('SIGTERM', () => {})", 143],
])('%s restores the terminal and leaves no process or socket (child: %j)', async (signal, handler, status) => {
  const terminal = hostFakeChild(`${everyMode}; ${handler}`);
  await terminal.waitForPane('ctx-claude');
  const pids = descendantsOf(terminal.pid);
  const socketFolder = socketFolderOf(terminal.pid);
  process.kill(terminal.pid, signal);
  expect((await terminal.exited()).exitCode).toBe(status);
  await expectRestored(terminal);
  await until(() => !pids.some(isRunning));
  expect([existsSync(socketFolder), readdirSync(join(terminal.scratch.root, 'tmp'))]).toEqual([false, []]);
});

test('closing the terminal ends us and the child', async () => {
  const terminal = hostFakeChild(everyMode);
  await terminal.waitForPane('ctx-claude');
  const pids = [terminal.pid, ...descendantsOf(terminal.pid)];
  const socketFolder = socketFolderOf(terminal.pid);
  terminal.pty.destroy();
  await until(() => !pids.some(isRunning));
  expect([existsSync(socketFolder), readdirSync(join(terminal.scratch.root, 'tmp'))]).toEqual([false, []]);
});

test('even SIGKILL leaves the modes reset and no process', async () => {
  const scratch = useScratch();
  const child = String.raw`printf '\033[?1049h\033[?1000h\033[?2004h\033[>5u\033[>4;2m\033[?25lREADY'; exec cat`;
  const terminal = useTerminal({
    command: '/bin/sh',
    args: ['-c', '"$@"; exec cat', 'sh', process.execPath, programPath],
    cwd: scratch.project,
    env: { ...scratch.environment(''), CTX_CLAUDE_BIN: writeProgram(scratch, 'fake', `#!/bin/sh\n${child}`) },
  });
  await terminal.waitForPane('ctx-claude');
  const pids = descendantsOf(terminal.pid);
  process.kill(pids[0], 'SIGKILL');
  await expectRestored(terminal);
  await until(() => !pids.some(isRunning));
});

test('30 resizes in 300 ms resize the child once, and a narrow terminal gets the row', async () => {
  const terminal = hostFakeChild('');
  await terminal.waitForPane('ctx-claude');
  let longestGapMs = Number.POSITIVE_INFINITY;
  // A busy machine can stretch one storm into two, which would rightly resize twice.
  for (let width = 150; longestGapMs >= 40; width++) {
    const before = terminal.logged('sizes');
    longestGapMs = 0;
    for (let step = 29; step >= 0; step--) {
      const startedAtMs = performance.now();
      terminal.resize(width + step * 2, 25);
      await sleep(10);
      longestGapMs = Math.max(longestGapMs, performance.now() - startedAtMs);
    }
    await until(() => terminal.logged('sizes').endsWith(`${width - 33}x25 `));
    if (longestGapMs < 40) expect(terminal.logged('sizes')).toBe(`${before}${width - 33}x25 `);
  }
  terminal.resize(112, 24);
  await until(() => terminal.logged('sizes').endsWith('112x23 '));
  terminal.resize(113, 24);
  await until(() => terminal.logged('sizes').endsWith('80x24 '));
});

test('a paste of two megabytes that holds the prefix arrives whole, as do image pastes and Shift+Enter', async () => {
  const terminal = hostFakeChild(everyMode);
  await terminal.waitFor('READY');
  const input = `\x1b[200~${'漢字 — \x1cm line\r'.repeat(110_000)}\x1b[201~\x1b[200~\x1b[201~\x16\x1bv\x1b[13;2u`;
  terminal.type(input);
  await until(() => terminal.logged('input').endsWith('\x1b[13;2u'));
  expect(terminal.logged('input') === input).toBe(true);
});

test('over a stalled link the child waits, keys still cross, and no line is lost', async () => {
  const lineCount = 40_000;
  const flood = `const more = (line) => {
    if (line === ${lineCount}) return print('FINISHED');
    const lines = Array.from({ length: 100 }, (_, index) => 'L' + (line + index) + ' ' + 'x'.repeat(90) + '\\r\\n');
    fs.write(1, lines.join(''), () => (log('progress', '.'), more(line + 100)));
  };
  onInput('go', () => more(0))`;
  const terminal = hostFakeChild(flood);
  await terminal.waitForPane('ctx-claude');
  terminal.pty.pause();
  terminal.type('go');
  const hundreds = () => terminal.logged('progress').length;
  await until(async () => {
    const before = hundreds();
    await sleep(1000);
    return before > 0 && hundreds() === before;
  });
  expect(hundreds() * 100).toBeLessThan(lineCount / 4);
  terminal.type('key');
  await until(() => terminal.logged('input') === 'gokey');
  terminal.emulator.options.scrollback = lineCount;
  terminal.pty.resume();
  await terminal.waitFor('FINISHED');
  const numbers = terminal.history().match(/L\d+/g);
  expect(numbers).toEqual(Array.from({ length: lineCount }, (_, line) => `L${line}`));
});

test.each([[['--ax-screen-reader']], [['--ctx-set', 'pane.width=0']]])(
  'with %j the bytes are relayed untouched, and the prefix and views still work',
  async (args) => {
    const terminal = hostFakeChild(
      String.raw`print('\x1b[1;38:2::1:2:3mone\x1b[m\ntwo\x1b_Gi=1\x1b\\' + process.stdout.columns)`,
      { args },
    );
    await terminal.waitFor('READY');
    expect(terminal.raw()).toBe('\x1b[1;38:2::1:2:3mone\x1b[m\r\ntwo\x1b_Gi=1\x1b\\140READY');
    terminal.shortcut('m');
    await terminal.waitFor('Settings');
    terminal.press('ctrl+c');
    await terminal.waitFor('READY');
    terminal.type('x');
    await until(() => terminal.logged('input') === 'x');
  },
);
