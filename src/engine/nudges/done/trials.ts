import { baseName } from '../../shell/paths.ts';
import { readScript, type SimpleCommand } from '../../shell/script.ts';
import { commandLineOf } from '../../work/read.ts';
import { changesBy } from '../../work/shell-edits.ts';
import { outcomeOfOutput } from '../../work/summaries.ts';
import type { FinishedCall } from '../../work/work.ts';
import { nameOfCodeChange } from './edits.ts';

const verifyingTool = /^mcp__.*(?:(?<!la)test|diagnostics|lint|build|browser|playwright|puppeteer|chrome|preview)/i;
const interpreter = /^(?:node|tsx|ts-node|bun|deno|python[\d.]*|ruby|php|perl|Rscript|julia|lua|elixir|java|pwsh)$/;
/** These load the files that they are given, as a database client does a migration. */
const loadsFiles =
  /^(?:psql|mysql|mariadb|sqlite3|duckdb|sqlcmd|swift|dart|runghc|groovy|scala|jupyter|papermill|streamlit)$/;
const runsProgram =
  /^(?:(?:cargo|go|dotnet|swift|dart|flutter|mix|stack|cabal|zig(?: build)?|gradlew?|sbt|bazel|make|just) (?:run|bootRun)|(?:rails|rake|mix) (?:runner|db:migrate|ecto\.migrate)|alembic upgrade|docker[ -]compose .*--build|gh (?:pr checks|run (?:watch|view)))\b/;
/** A program of the project's own: one that was built here, or that its environment provides. */
const ownProgram = /^(?:\.\/[\w-]+$|(?:\.\/)?(?:target|build|dist|out|\.build)\/)/;
const chore = /fmt|format|spotless|clean|install|deploy|^(?:black|isort|ruff|pip)\b/i;
const environment = /^(?:uv|poetry|pipenv|pdm)$/;
/** A watcher or a dev server checks each edit by itself, and says so in its log. */
const readsLog =
  /^(?:BashOutput|TaskOutput|Monitor) |^(?:Read|tail|cat|grep) .*\.(?:log|out|output)\b|^\S+ (?:compose )?(?:logs|capture-pane)\b/;
const troubleInLog = /(?<!\b(?:0|no|without) )\b(?:errors?|failed|exception)\b/i;
const hookPassed = /\.{5}Passed$/m;

/** Whether a call that is no check still shows that the edited files work: it runs them, or reads a clean report. */
export function triesTheWork(call: FinishedCall, edited: string[]): boolean {
  const { tool, input, text, isError } = call;
  if (isError) return false;
  const line = commandLineOf(call);
  if (line === undefined) return verifyingTool.test(tool) || isCleanLog(`${tool} ${input.file_path}`, text);
  // An inline script that edits a file names it too, so only what follows the line's last edit can have tried it.
  const all = readScript(line).commands;
  const commands = all.slice(all.findLastIndex(changesCode) + 1);
  const printsPass = outcomeOfOutput(text).outcome === 'passed' || hookPassed.test(text);
  return commands.some(
    (command) =>
      runsEdited(command, edited) ||
      isCleanLog([command.program, ...command.words].join(' '), text) ||
      (printsPass && !/^(?:cat|grep|rg|head|tail|sed|cd|echo)$/.test(command.program)),
  );
}

function changesCode(command: SimpleCommand): boolean {
  return changesBy(command, '').some((change) => nameOfCodeChange(change, {}, '') !== undefined);
}

function isCleanLog(reader: string, text: string): boolean {
  return readsLog.test(reader) && !troubleInLog.test(text) && outcomeOfOutput(text).outcome !== 'failed';
}

function isOwnProgram(command: SimpleCommand): boolean {
  const { path, program, wrappers } = command;
  const isProvided = environment.test(wrappers.at(-1)?.program ?? '') && !interpreter.test(program);
  return (ownProgram.test(path) || isProvided) && !chore.test([program, ...command.words].join(' '));
}

function fileIn(word: string): string {
  return baseName(word.replace(/^< |^--?\w+=/, ''));
}

function runsEdited(command: SimpleCommand, edited: string[]): boolean {
  const { path, program, words, redirections, input = '' } = command;
  if (runsProgram.test([program, ...words].join(' ')) || isOwnProgram(command)) return true;
  if (loadsFiles.test(program)) return [...words, ...redirections].some((word) => edited.includes(fileIn(word)));
  if (/^(?:curl|wget|http)$/.test(program)) return words.some((word) => /localhost|127\.0\.0\.1/.test(word));
  // `python -m shop.cli` has its module as the program.
  if (!interpreter.test(program))
    return (
      [path, `${path.replaceAll('.', '/')}.py`].some((file) => edited.includes(baseName(file))) ||
      program.endsWith('.py')
    );
  const operands = words.filter((word) => !word.startsWith('-'));
  const isInline = operands.length === 0 || words.some((word) => /^-[cer]$/.test(word));
  // Any script may load the changed module. An inline one shows whether it does.
  if (!isInline) return operands.slice(0, 2).some((file) => /\.\w+$/.test(file));
  const names = new Set([...words, input].join(' ').split(/[^\w-]+/));
  return edited.some((name) => names.has(name.replace(/\.\w+$/, '')));
}
