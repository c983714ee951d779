import { expect, onTestFinished, test } from 'vitest';
import {
  claudePath,
  findProgram,
  launch,
  programPath,
  useScratch,
  useScriptedApi,
  useTerminal,
} from '../support/index.ts';
import { playTerminal } from '../support/play-terminal.ts';
import { terminalKinds } from '../support/terminal-kinds.ts';
import { scratchTmux } from '../support/tmux.ts';

const ourCommand = [process.execPath, programPath, '--permission-mode', 'manual'];

async function useEnvironment() {
  const scratch = useScratch();
  const api = await useScriptedApi();
  return { scratch, cwd: scratch.project, env: { ...scratch.environment(api.url), CTX_CLAUDE_BIN: claudePath } };
}

test.each([
  ['fullscreen', '1'],
  ['classic', '0'],
])('in the %s renderer Ctrl+Z and fg keep the draft, and the hint at exit is ours', async (_, flicker) => {
  const { cwd, env } = await useEnvironment();
  const shell = useTerminal({
    command: '/bin/bash',
    args: ['--norc', '-is', '--', ...ourCommand],
    cwd,
    env: { ...env, PS1: 'shell> ', CLAUDE_CODE_NO_FLICKER: flicker },
  });
  await shell.waitFor('shell>');
  shell.type('"$@"\r');
  await shell.waitForPane('Context');
  shell.type('a draft');
  await shell.waitFor('❯ a draft');
  shell.press('ctrl+z');
  await shell.waitFor(/Stopped[\s\S]*shell>/);
  expect(shell.screen()).toContain('suspended');
  expect(shell.history()).not.toContain('│');
  expect(shell.emulator.modes).toMatchObject({ mouseTrackingMode: 'none', sendFocusMode: false });

  shell.resize(150, 40);
  shell.type('fg\r');
  await shell.waitFor(() => shell.dividerColumn() === 117 && shell.child().includes('─'.repeat(117)));
  shell.type(' goes on');
  await shell.waitFor('❯ a draft goes on');
  shell.press('enter');
  await shell.waitFor(() => shell.child().includes('Scripted reply 1.') && !shell.child().includes('esc to interrupt'));
  shell.type('/exit');
  await shell.waitFor('Exit the CLI');
  shell.press('enter');
  await shell.waitFor(/^ctx-claude .*--resume [\da-f-]{36}\nshell>/m);
  shell.type('echo status $?\r');
  await shell.waitFor('status 0');
  expect(shell.history()).not.toMatch(/plugin-dir|│/);
  expect(shell.history()).toMatch(/^shell> "\$@"\n/);
});

test('/tui switches the renderer both ways, with the pane in each', async () => {
  const session = await launch();
  for (const [name, buffer] of [
    ['classic', 'normal'],
    ['fullscreen', 'alternate'],
  ]) {
    await session.send(`/tui ${name}`);
    await session.waitFor(() => session.emulator.buffer.active.type === buffer && session.draft() !== undefined);
    await session.waitForPane('Context');
    await session.say(`now in ${name}`);
  }
  expect(session.api.of('turn')).toHaveLength(2);
});

test('as Ghostty: Shift+Enter, shortcuts in the kitty encoding, title, progress, and a selection dragged into the pane', async () => {
  const script = ({ kind }) => (kind === 'turn' ? { text: 'Select these words.', paceMs: 100 } : undefined);
  const session = await launch({ script, env: terminalKinds.ghostty.env, waitsForPrompt: false });
  playTerminal(session, terminalKinds.ghostty);
  await session.waitForPrompt();
  await session.write('one');
  session.type('\x1b[13;2u');
  expect((await session.say('two')).lastUserText).toContain('one\ntwo');
  for (const sequence of ['\x1b[>5u', '\x1b]0;', '\x1b]9;4;']) expect(session.raw()).toContain(sequence);

  const row =
    session
      .child()
      .split('\n')
      .findIndex((line) => line.includes('Select these')) + 1;
  session.type(`\x1b[<0;3;${row}M\x1b[<32;60;${row}M\x1b[<32;130;${row}M\x1b[<0;130;${row}m`);
  const [, copied] = await session.waitFor(() => /\x1b\]52;c;([\w+/=]+)/.exec(session.raw()));
  expect(Buffer.from(copied, 'base64').toString().trim()).toBe('Select these words.');

  await session.waitForPane('Context');
  session.type('\x1b[92;133us');
  await session.waitFor(() => session.screen().includes('─'.repeat(140)));
});

test('a screen reader that --settings asks for gets plain mode too', async () => {
  const session = await launch({ args: ['--settings', '{"axScreenReader": true}'], waitsForPrompt: false });
  await session.waitFor(() => session.raw().includes('\x1b[c'));
  session.type('hello');
  await session.waitFor('hello');
  expect(session.raw()).toMatch(/\[Screen Reader Mode: on via settings\]\r\n\x1b7/);
  expect(session.dividerColumn()).toBeUndefined();
});

test('in plain mode a handoff still clears through the pty', async () => {
  const session = await launch({ settings: { 'pane.width': 0 } });
  await session.say('the old conversation');
  await session.send('/handoff now');
  const turn = await session.waitForRequest('turn', (request) => request.text.includes('Scripted summary'));
  expect(turn.headers['x-claude-code-session-id']).not.toBe(
    session.api.of('turn')[0].headers['x-claude-code-session-id'],
  );
});

test.runIf(findProgram('tmux'))(
  'inside tmux a turn runs beside the pane, and Claude Code knows where it is',
  async () => {
    const { scratch, cwd, env } = await useEnvironment();
    const tmux = scratchTmux(scratch);
    const terminal = useTerminal({ ...tmux.commandLine('new-session', ...ourCommand), cwd, env });
    onTestFinished(tmux.stop);
    await terminal.waitForPane('Context');
    terminal.type('漢字 ✅ hello');
    await terminal.waitForChild('漢字 ✅ hello');
    terminal.press('enter');
    await terminal.waitFor(
      () => terminal.child().includes('Scripted reply 1.') && !terminal.child().includes('esc to'),
    );
    terminal.type('!');
    terminal.type('echo "pane $TMUX_PANE"');
    await terminal.waitForChild('TMUX_PANE');
    terminal.press('enter');
    await terminal.waitForChild('pane %0');
    expect(terminal.dividerColumn()).toBe(107);
  },
);

test('in the classic renderer a view and changes of layout lose no line of the scrollback', async () => {
  const linesOf = (ordinal) => Array.from({ length: 8 }, (_, index) => `- reply ${ordinal} line ${index}`);
  const script = ({ kind, ordinal }) => (kind === 'turn' ? linesOf(ordinal).join('\n') : undefined);
  const session = await launch({ script, columns: 120, rows: 14, env: { CLAUDE_CODE_NO_FLICKER: '0' } });
  const waitForWidth = (columns) => session.waitFor(new RegExp(`^─{${columns}}(?!─)`, 'm'));
  await session.say('one');
  session.shortcut('s');
  await waitForWidth(120);
  await session.say('two');
  session.shortcut('m');
  await session.waitFor('Settings');
  session.press('ctrl+c');
  await session.waitForPrompt();
  session.shortcut('s');
  await waitForWidth(87);
  await session.say('three');
  await session.waitForChild('reply 3 line 7');
  expect([...new Set(session.history().match(/- reply \d line \d/g))]).toEqual([1, 2, 3].flatMap(linesOf));
  expect(session.history().split('\n').slice(0, -14).join('\n')).not.toMatch(/│|of 330k/);
});
