import type { SimpleCommand } from '../shell/script.ts';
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
  /(?<![\w/.-]|\b(?:0|[Nn]o) )(?:fail(?:ed|ures?)?|errors?|fatal|killed|aborted)(?![\w/-]|\.\w|:? +0)/i;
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
  const kinds = [...run.checks.values()];
  // A task such as `make check` may run either kind, which is safe to assume only when nothing else could have printed.
  const summariesOf = (kind: CheckKind) =>
    kinds.length === 1 && kind === 'other' ? [...passes.other, ...passes.test] : passes[kind];
  return hidden.every((check) => {
    const kind = run.checks.get(check) ?? 'other';
    const own = summariesOf(kind);
    return (
      own.length >= kinds.filter((each) => each === kind).length &&
      filtersOf(check, run).every((filter) => keepsFailures(filter, run.output, own.at(-1) ?? ''))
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
      ({ filters, redirections, wrappers }) =>
        filters.length > 0 &&
        filters.every(([program]) => program === 'head' || program === 'tail') &&
        redirections.every((redirection) => redirection === '>& 1') &&
        wrappers.every(({ program }) => !program.endsWith('timeout')),
    )
  );
}

/** Output that was sent to a file is seen through whatever the line goes on to read it with. */
function filtersOf(check: SimpleCommand, { commands }: Run): string[][] {
  if (!check.redirections.some((redirection) => /^&?>>? (?!\/dev\/)/.test(redirection))) return check.filters;
  const later = commands.slice(commands.indexOf(check) + 1);
  return later.filter(({ program }) => program !== 'echo').map(({ program, words }) => [program, ...words]);
}

function keepsFailures([program = '', ...words]: string[], output: string, summary: string): boolean {
  const line = words.join(' ');
  if (/^(?:tail|tee|cat|xcpretty|xcbeautify)$/.test(program)) return true;
  if (program === 'head') {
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
