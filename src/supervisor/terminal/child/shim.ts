import { existsSync } from 'node:fs';

export interface Command {
  path: string;
  args: string[];
  env: NodeJS.ProcessEnv;
}

/** What the shell around the child reports, in line with the child's output so that none of that is overtaken. */
export type ShimReport = { kind: 'started'; pid: number } | { kind: 'stopped' } | { kind: 'exited'; status: number };

/**
 * A process that leads its own session cannot be stopped, so Ctrl+Z would hang Claude Code. This shell gives it job
 * control. It waits for a line after each report: to continue the job, or to keep the pty open until all is read.
 */
export function underShim(token: string, { path, args, env }: Command, shell = smallestShell()): Command {
  const { carriers, restore } = carryOddVariables(path.includes('=') ? {} : env);
  const report = (words: string) => `printf "\\033]7999;${token};%s\\007" "${words}"`;
  const script = [
    // The shell's own remarks on its job, such as "Stopped", are not for the user.
    // An old bash keeps its stderr, through which it hands the terminal to the job.
    'exec 3>&2; case $BASH_VERSION in [1-4].*) ;; *) exec 2>/dev/null;; esac',
    `${shell} -c '${report('started;$$')}; exec ${restore} "$@" 2>&3 3>&-' sh "$@"`,
    'status=$?',
    'while [ $status -gt 128 ] && case $(kill -l $status) in TSTP|STOP|TTIN|TTOU) kill -0 %1;; *) false;; esac',
    `do ${report('stopped')}; read _; fg >/dev/null; status=$?`,
    'done',
    report('exited;$status'),
    'read _',
    'exit $status',
  ];
  return {
    path: shell,
    args: ['-mc', script.join('\n'), 'ctx-claude', path, ...args],
    env: { ...env, ...carriers },
  };
}

/** The token keeps text that merely looks like a report from being taken for one. */
export function parseShimReport(token: string, control: string): ShimReport | undefined {
  const start = `\x1b]7999;${token};`;
  if (!control.startsWith(start)) return undefined;
  const [kind, value] = control.slice(start.length, -1).split(';');
  if (kind === 'started') return { kind, pid: Number(value) };
  return kind === 'exited' ? { kind, status: Number(value) } : { kind: 'stopped' };
}

/** On macOS `/bin/sh` is a very old bash, and dash is beside it. */
function smallestShell(): string {
  return existsSync('/bin/dash') ? '/bin/dash' : '/bin/sh';
}

/** dash drops variables whose names it cannot use, such as bash's exported functions. They cross inside others. */
function carryOddVariables(env: NodeJS.ProcessEnv): { carriers: Record<string, string>; restore: string } {
  const odd = Object.entries(env).filter(([name]) => !/^(?:[a-z_]\w*$|-)/i.test(name));
  const carriers = Object.fromEntries(
    odd.map(([name, value], index) => [`CTX_CLAUDE_ENV_${index}`, `${name}=${value}`]),
  );
  const names = Object.keys(carriers);
  const words = [...names.map((name) => `-u ${name}`), ...names.map((name) => `"$${name}"`)];
  return { carriers, restore: names.length > 0 ? `/usr/bin/env ${words.join(' ')}` : '' };
}
