import { isatty } from 'node:tty';
import { engines, version } from '../../../../package.json';
import { errorMessage } from '../../../engine/text/errors.ts';
import { readUiState } from '../../../supervisor/storage/ui-state.ts';
import { chooseLayout, type Size, terminalSize } from '../../../supervisor/terminal/layout.ts';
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

export function checkTerminal(context: CommandContext): Finding {
  const { text, settings } = context;
  const words = text.doctor;
  const { env } = process;
  const screen = [process.stdout, process.stderr].find((stream) => stream.isTTY);
  if (!screen || !isatty(0)) return finding('skipped', words.noTerminal);
  if (env.TERM === 'dumb') return finding('warning', 'TERM=dumb', words.dumbTerminal);

  const size = terminalSize(screen);
  const layout = describeLayout(context, size);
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

function describeLayout({ text, settings, workspace }: CommandContext, size: Size): string {
  const options = { paneWidth: settings['pane.width'], prefersRow: false };
  if (options.paneWidth === 0) return text.doctor.noPane;
  let columns = size.columns;
  while (chooseLayout({ ...size, columns }, options).kind === 'row') columns++;
  if (columns > size.columns) return text.doctor.rowUntil(columns);
  return readUiState(workspace).prefersRow ? text.doctor.rowByChoice : text.doctor.paneFits;
}
