import { isatty } from 'node:tty';
import { engines, version } from '../../../../package.json';
import { errorMessage } from '../../../engine/text/errors.ts';
import { readUiState } from '../../../supervisor/storage/ui-state.ts';
import { chooseLayout, terminalSize } from '../../../supervisor/terminal/layout.ts';
import { loadPty } from '../../launch/pty.ts';
import type { CommandContext } from '../context.ts';
import { type Finding, finding } from './finding.ts';

const ptyPatienceMs = 20_000;

export function checkProgram({ text }: CommandContext): Finding {
  const summary = `${version}, Node ${process.versions.node}, ${process.platform} ${process.arch}`;
  const oldestNode = engines.node.replace('>=', '');
  const isOld = process.versions.node.localeCompare(oldestNode, 'en', { numeric: true }) < 0;
  return isOld ? finding('failed', summary, text.doctor.oldNode(oldestNode)) : finding('ok', summary);
}

export async function checkPty({ text }: CommandContext): Promise<Finding> {
  try {
    const pty = loadPty().spawn('/bin/sh', ['-c', 'test -t 0'], { env: {} });
    const timer = setTimeout(() => pty.kill('SIGKILL'), ptyPatienceMs);
    const { exitCode, signal } = await new Promise<{ exitCode: number; signal?: number }>((done) => pty.onExit(done));
    clearTimeout(timer);
    if (exitCode !== 0 || signal) throw new Error(`/bin/sh: ${signal ? `signal ${signal}` : `exit ${exitCode}`}`);
    return finding('ok', text.doctor.ptyWorks);
  } catch (error) {
    const [cause = ''] = errorMessage(error).split('\n');
    return finding('failed', text.doctor.ptyFails(cause), text.doctor.ptyFix);
  }
}

export function checkTerminal({ text, settings, workspace }: CommandContext): Finding {
  const words = text.doctor;
  const { env } = process;
  const screen = [process.stdout, process.stderr].find((stream) => stream.isTTY);
  if (!screen || !isatty(0)) return finding('skipped', words.noTerminal);
  if (env.TERM === 'dumb') return finding('warning', 'TERM=dumb', words.dumbTerminal);

  const size = terminalSize(screen);
  const paneWidth = settings['pane.width'];
  const { prefersRow } = readUiState(workspace);
  const fitsIn = (columns: number) =>
    chooseLayout({ ...size, columns }, { paneWidth, prefersRow: false }).kind === 'pane';
  let neededColumns = size.columns;
  while (!fitsIn(neededColumns)) neededColumns++;
  const layout =
    neededColumns > size.columns ? words.rowUntil(neededColumns) : prefersRow ? words.rowByChoice : words.paneFits;
  const names = [env.TERM_PROGRAM, env.TERM].filter(Boolean);
  const summary = [...names, `${size.columns}×${size.rows}`, words.prefix(settings['keys.prefix']), layout].join(', ');

  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  const fixes = [
    ...(locale && !/utf-?8/i.test(locale) ? [words.notUtf8(locale)] : []),
    ...(env.TMUX && settings['keys.prefix'] === 'ctrl+b' ? [words.prefixTaken('tmux')] : []),
    ...(env.STY && settings['keys.prefix'] === 'ctrl+a' ? [words.prefixTaken('screen')] : []),
  ];
  return finding(fixes.length > 0 ? 'warning' : 'ok', summary, ...fixes);
}
