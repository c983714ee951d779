import type { SimpleCommand } from '../shell/script.ts';
import type { Exit } from './exit.ts';
import { type Findings, readOutput } from './summaries.ts';
import type { CheckKind, Ending } from './work.ts';

export interface Run {
  commands: SimpleCommand[];
  checks: Map<SimpleCommand, CheckKind>;
  exit: Exit;
  output: string;
}

/** These fail only with a message that `couldNotStart` knows, so a line that holds nothing else failed in its check. */
const reliable =
  /^(?:cd|pushd|popd|source|\.|export|set|unset|echo|printf|tail|head|cat|tee|true|sleep|sort|wc|mkdir)$/;
const couldNotStart =
  /^(?:\S*sh|\(eval\)|env|timeout):.*(?:not found|[Nn]o such file or directory).*|^.*(?:Missing script|No rule to make target|No module named '?(?:pytest|mypy|ruff)\b|Failed to spawn|Script not found|Command ".*" not found).*/m;

/** How the checks of one command line ended. */
export function outcomeOf(run: Run): Ending {
  const { exit, output } = run;
  if (exit.type === 'refused') return { outcome: 'not-run', evidence: '', reason: 'refused' };
  if (exit.type === 'background') return unknown('background');
  const found = readOutput(output);
  if (found.failure) return { outcome: 'failed', evidence: found.failure };
  if (exit.type !== 'ended') return unknown('timed-out');

  const checks = [...run.checks.keys()];
  const statuses = checks.map((check) => (check.isStatusKept && exit.status === 0 ? 0 : echoedStatus(check, run)));
  const hidden = checks.filter((_, index) => statuses[index] !== 0);
  const lastPass = found.passes.test.at(-1) ?? found.passes.other.at(-1) ?? '';
  if (hidden.length === 0) return { outcome: 'passed', evidence: lastPass };

  const missing = couldNotStart.exec(output)?.[0];
  if (missing && !lastPass && !found.diagnostic) return { outcome: 'not-run', evidence: missing, reason: 'missing' };
  if (statuses.some(Boolean) || failedInCheck(run)) return { outcome: 'failed', evidence: found.diagnostic ?? '' };
  if (hidden.some((check) => check.isBackground)) return unknown('background');
  // A check whose status the line kept may be what made it fail, whatever it printed.
  const mayHaveFailed = exit.status !== 0 && hidden.some((check) => check.isStatusKept);
  if (found.diagnostic)
    return lastPass && !mayHaveFailed ? unknown('hidden') : { outcome: 'failed', evidence: found.diagnostic };
  return !mayHaveFailed && !missing && areAllSummedUp(hidden, run, found)
    ? { outcome: 'passed', evidence: lastPass }
    : unknown('hidden');
}

function unknown(reason: Ending['reason']): Ending {
  return { outcome: 'unknown', evidence: '', reason };
}

function failedInCheck({ commands, checks, exit }: Run): boolean {
  const kept = commands.filter((command) => command.isStatusKept && (!command.isWrapper || checks.has(command)));
  const isReliable = ({ program, wrappers }: SimpleCommand) => reliable.test(wrappers[0]?.program ?? program);
  return (
    exit.type === 'ended' &&
    Boolean(exit.status) &&
    kept.some((command) => checks.has(command)) &&
    kept.every((command) => checks.has(command) || isReliable(command))
  );
}

/** The status that `CHECK; echo "exit: $?"` prints, or `CHECK | tail; echo ${PIPESTATUS[0]}`. */
function echoedStatus(check: SimpleCommand, { commands, output }: Run): number | undefined {
  const later = commands.slice(commands.indexOf(check) + 1).filter(({ wrappers }) => wrappers.length === 0);
  const next = later[check.filters.length];
  if (next?.program !== 'echo' || check.isBackground) return undefined;
  const variable = check.filters.length === 0 ? '$?' : /\$\{(?:PIPESTATUS\[0\]|pipestatus\[1\])\}/;
  const [before = '', after] = next.words.join(' ').split(variable);
  if (after === undefined) return undefined;
  const printed = output
    .split('\n')
    .filter((line) => line.startsWith(before) && line.endsWith(after))
    .map((line) => line.slice(before.length, line.length - after.length))
    .filter((digits) => /^\d{1,3}$/.test(digits));
  // Several checks may print under one label, and then any failure counts for all.
  return printed.length > 0 ? Math.max(...printed.map(Number)) : undefined;
}

/** Each check whose status is hidden needs a summary of its own, from output that would have shown a failure too. */
function areAllSummedUp(hidden: SimpleCommand[], { checks, output }: Run, { passes }: Findings): boolean {
  const lineCount = output.trimEnd().split('\n').length;
  const count = (kind: CheckKind) => [...checks.values()].filter((each) => each === kind).length;
  // A task such as `make check` may run either kind, which is safe to assume only when nothing else could have printed.
  const isSummedUp = (kind: CheckKind | undefined) =>
    kind !== undefined &&
    passes[kind].length + (checks.size === 1 && kind === 'other' ? passes.test.length : 0) >= count(kind);
  return hidden.every(
    (check) => isSummedUp(checks.get(check)) && check.filters.every((filter) => keepsFailures(filter, lineCount)),
  );
}

function keepsFailures([program = '', ...words]: string[], lineCount: number): boolean {
  if (/^(?:tail|tee|cat|xcpretty|xcbeautify)$/.test(program)) return true;
  if (program === 'head') return lineCount < Number(/\d+/.exec(words.join(' '))?.[0] ?? 10) && !words.includes('-c');
  if (!/^(?:e?grep|rg)$/.test(program)) return false;
  const namesFailure = /fail/i.test(words.join(' '));
  return words.some((word) => /^-\w*v/.test(word)) ? !namesFailure : namesFailure;
}
