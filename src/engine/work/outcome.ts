import type { SimpleCommand } from '../shell/script.ts';
import { areAllSummedUp, isSilentPass, type Run } from './pipes.ts';
import { readOutput } from './summaries.ts';
import type { Ending } from './work.ts';

/** These fail only with a message that `couldNotStart` knows, so a line that holds nothing else failed in its check. */
const reliable =
  /^(?:cd|pushd|popd|source|\.|export|set|unset|echo|printf|tail|head|cat|tee|true|sleep|sort|wc|mkdir)$/;
const couldNotStart = [
  /^(?:\S*sh|\(eval\)|env|timeout):.*(?:not found|[Nn]o such file or directory|no matches found)/,
  /Missing script|Script not found|Command ".*" not found|No rule to make target|unrecognized subcommand|Failed to spawn/,
  /No module named '?(?:pytest|mypy|ruff)\b|no tests ran|No test(?:s| files) found|no packages to test|not match any test files/,
];

/** Each check is weighed against the rest of its line and its output, on the main thread. */
const maxChecks = 30;

/** How the checks of one command line ended. */
export function outcomeOf(run: Run): Ending {
  const { exit } = run;
  if (exit.type === 'refused') return { outcome: 'not-run', evidence: '', reason: 'refused' };
  if (exit.type === 'background') return unknown('background');
  const found = readOutput(withoutOwnWords(run));
  const checks = [...run.checks.keys()];
  const isOwnSuccess = exit.type === 'ended' && exit.status === 0 && checks.every((check) => check.isStatusKept);
  if (found.failure && !(isOwnSuccess && found.endsWell)) return { outcome: 'failed', evidence: found.failure };
  if (exit.type !== 'ended') return unknown('timed-out');

  if (checks.length > maxChecks && !isOwnSuccess) return unknown('hidden');
  const statuses = checks.map((check) => (check.isStatusKept && exit.status === 0 ? 0 : echoedStatus(check, run)));
  const hidden = checks.filter((_, index) => statuses[index] !== 0);
  const lastPass = found.passes.test.at(-1) ?? found.passes.other.at(-1) ?? '';
  const isEmpty = found.ranNoTests && [...run.checks.values()].includes('test');
  const passed: Ending = isEmpty ? unknown('no-tests') : { outcome: 'passed', evidence: lastPass };
  if (hidden.length === 0) return passed;

  // Tests log errors on their way to passing, and other commands of the line have errors of their own.
  const ownLines = isAlone(run) ? found.lines : linesNaming(hidden, found.lines);
  const complaints = lastPass ? [] : ownLines;
  const missing = complaints.find((line) => couldNotStart.some((pattern) => pattern.test(line)));
  if (missing && !found.diagnostic) return { outcome: 'not-run', evidence: missing, reason: 'missing' };
  const fault = found.diagnostic ?? complaints.find((line) => /^(?:[Ee]rror|fatal): /.test(line));
  if (statuses.some(Boolean) || failedInCheck(run)) return { outcome: 'failed', evidence: fault ?? '' };
  if (hidden.some((check) => check.isBackground)) return unknown('background');
  // A check whose status the line kept may be what made it fail, whatever it printed.
  const mayHaveFailed = exit.status !== 0 && hidden.some((check) => check.isStatusKept);
  if (fault) return lastPass && !mayHaveFailed ? unknown('hidden') : { outcome: 'failed', evidence: fault };
  if (mayHaveFailed) return unknown('hidden');
  return areAllSummedUp(hidden, run, found) || isSilentPass(hidden, run) ? passed : unknown('hidden');
}

/** `; echo OK` is the model's word, not a runner's. */
function withoutOwnWords({ commands, output }: Run): string {
  const echoed = new Set(commands.filter(({ program }) => program === 'echo').map(({ words }) => words.join(' ')));
  return output
    .split('\n')
    .filter((line) => !echoed.has(line))
    .join('\n');
}

function unknown(reason: Ending['reason']): Ending {
  return { outcome: 'unknown', evidence: '', reason };
}

function isAlone({ commands, checks }: Run): boolean {
  return commands.every(
    (command) => command.isWrapper || checks.has(command) || isReliable(command) || command.program === 'grep',
  );
}

function linesNaming(checks: SimpleCommand[], lines: string[]): string[] {
  const programs = new Set(checks.map(({ program }) => program));
  return lines.filter((line) => line.split(/[\s:'"`]/).some((word) => programs.has(word)));
}

function isReliable({ program, wrappers }: SimpleCommand): boolean {
  return reliable.test(wrappers[0]?.program ?? program);
}

function failedInCheck({ commands, checks, exit }: Run): boolean {
  const kept = commands.filter((command) => command.isStatusKept && (!command.isWrapper || checks.has(command)));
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
