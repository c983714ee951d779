import type { SimpleCommand } from '../shell/script.ts';
import { plainText } from '../text/plain.ts';
import type { Exit } from './exit.ts';
import type { Findings } from './summaries.ts';
import type { CheckKind } from './work.ts';

export interface Run {
  commands: SimpleCommand[];
  checks: Map<SimpleCommand, CheckKind>;
  exit: Exit;
  output: string;
}

/** Claude Code saves a long output to a file, and shows only how it starts. */
const lacksEnd = /^<persisted-output>/m;
const lacksMiddle = /(?:characters|lines) (?:cut|truncated)/;
const wordOfTrouble =
  /(?<![\w/.-]|\b(?:0|[Nn]o) )(?:fail(?:ed|ures?)?|errors?|\w{1,40}Error(?=:)|fatal|killed|abort(?:ed)?|terminated|crashed|exception|fault|dumped|timed out|exit(?:ed with)? (?:code|status))(?![\w/-]|\.\w|:? +0)/i;
/** A runner that is stopped early still sums up, and Playwright lists what failed above its count of passes. */
const stoppedEarly =
  /^!{3,} .* !{3,}$|^\d+ (?:interrupted|did not run)$|^Interrupted\b|^RSpec is shutting down|^Killed$|^(?:\[[\w -]+\] › )?\S+:\d+:\d+ › /;
/** Go, Cargo and .NET sum up each package by itself, so one summary does not show that the run came to its end. */
const packageSummary = /^(?:ok\s|PASS$|test result:|Passed! )/;
/** Jest, Vitest and Playwright count a file that could not load, or the failures, on the line above this one. */
const secondSummaryLine = /^(?:Tests:? +\d|\d+ passed \()/;
/** Claude Code trims blank lines, which `head` has counted. */
const trimmedLines = 2;

/** These have no summary line: they print their errors, or nothing. */
const silentChecker = /^(?:(?:bun|npx) )?(?:tsc|vue-tsc|tsgo|go (?:build|vet))(?: [^&|;]*)?$/;
/** What stands in an output that is otherwise empty: a script runner's echo, or Claude Code's placeholder. */
const noOutput = /^$|^[$>] |^\((?:Bash completed with no output|[Nn]o (?:output|content))\)$/;

/** Each check whose status is hidden needs a summary of its own, from output that would have shown a failure too. */
export function areAllSummedUp(hidden: SimpleCommand[], run: Run, { lines, passes }: Findings): boolean {
  // A step that we do not know may have failed after the runner had summed up.
  const summaries = new Set([...passes.test, ...passes.other]);
  const afterwards = lines.slice(lines.findLastIndex((line) => summaries.has(line)) + 1);
  if (lacksEnd.test(run.output) || afterwards.some((line) => wordOfTrouble.test(line))) return false;
  if (lines.some((line) => stoppedEarly.test(line))) return false;
  const kinds = [...run.checks.values()];
  // A task such as `make check` may run either kind, which is safe to assume only when nothing else could have printed.
  const summariesOf = (kind: CheckKind) =>
    kinds.length === 1 && kind === 'other' ? [...passes.other, ...passes.test] : passes[kind];
  return hidden.every((check) => {
    const kind = run.checks.get(check) ?? 'other';
    const own = summariesOf(kind);
    const summary = own.at(-1) ?? '';
    return (
      own.length >= kinds.filter((each) => each === kind).length &&
      !(hasTimeLimit(check) && packageSummary.test(summary)) &&
      filtersOf(check, run)?.every((filter) => keepsFailures(filter, check, run.output, summary))
    );
  });
}

/** A compiler's whole verdict is its silence, when nothing on the line could have swallowed a word of it. */
export function isSilentPass(hidden: SimpleCommand[], { output, exit }: Run): boolean {
  const lines = output.split('\n').map((line) => line.trim());
  if (exit.type !== 'ended' || exit.status !== 0 || !lines.every((line) => noOutput.test(line))) return false;
  const echoed = lines.filter((line) => silentChecker.test(line.slice(2)));
  const unnamed = hidden.filter(({ program, words }) => !silentChecker.test([program, ...words].join(' ')));
  return (
    unnamed.length <= echoed.length &&
    hidden.every(
      (check) =>
        check.filters.length > 0 &&
        check.filters.every(([program]) => program === 'head' || program === 'tail') &&
        check.redirections.every((redirection) => redirection === '>& 1') &&
        !hasTimeLimit(check),
    )
  );
}

function hasTimeLimit({ wrappers }: SimpleCommand): boolean {
  return wrappers.some(({ program }) => program.endsWith('timeout'));
}

/** Output that was sent to a file is seen through whatever the line goes on to read it with. Undefined if nothing does. */
function filtersOf(check: SimpleCommand, { commands }: Run): string[][] | undefined {
  const file = check.redirections.map((redirection) => /^&?>>? (.+)/.exec(redirection)?.[1]).find(Boolean);
  if (!file || /^\/dev\/(?!null)/.test(file)) return check.filters;
  const later = commands.slice(commands.indexOf(check) + 1);
  if (!later.some(({ words, redirections }) => words.includes(file) || redirections.includes(`< ${file}`)))
    return undefined;
  return later.filter(({ program }) => program !== 'echo').map(({ program, words }) => [program, ...words]);
}

/** Whether the last lines are enough. They are not when a run goes on past a failure and has no last word on it. */
function endTellsAll({ words }: SimpleCommand, output: string, summary: string): boolean {
  if (summary.startsWith('Passed! ') || words.some((word) => /^(?:--workspaces|-ws)$/.test(word))) return false;
  return !secondSummaryLine.test(summary) || !plainText(output).trim().startsWith(summary);
}

function keepsFailures(filter: string[], check: SimpleCommand, output: string, summary: string): boolean {
  const [program = '', ...words] = filter;
  const line = words.join(' ');
  if (/^(?:tee|cat|xcpretty|xcbeautify)$/.test(program)) return true;
  if (program === 'tail' && endTellsAll(check, output, summary)) return true;
  if (program === 'head' || program === 'tail') {
    const limit = Number(/\d+/.exec(line)?.[0] ?? 10);
    return output.split('\n').length + trimmedLines < limit && !line.includes('-c') && !lacksMiddle.test(output);
  }
  if (!/^(?:e?grep|rg)$/.test(program)) return false;
  const hasOption = (letter: string) => words.some((word) => /^-\w+$/.test(word) && word.includes(letter));
  if (hasOption('v')) return !/fail|error/i.test(line);
  // A runner that says `ok` or `PASS` reports a failure in capitals, and Mocha's word is `failing`.
  const word = /^(?:ok|OK|PASS)\b/.test(summary) ? 'FAIL' : summary.includes('passing') ? 'fail(?!ed)' : 'fail';
  return new RegExp(word, hasOption('i') ? 'i' : '').test(line);
}
