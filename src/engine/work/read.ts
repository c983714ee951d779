import { pathFrom } from '../shell/paths.ts';
import { readScript, type SimpleCommand } from '../shell/script.ts';
import { findChecks } from './checks.ts';
import { commitsBy } from './commits.ts';
import { exitOf } from './exit.ts';
import { outcomeOf } from './outcome.ts';
import type { Run } from './pipes.ts';
import { changesBy } from './shell-edits.ts';
import { changesByTool } from './tool-edits.ts';
import type { Check, Commit, FinishedCall, Work, WorkContext } from './work.ts';

/** These change what a check prints, and not what it checks. */
const displayOption =
  /^(?:-[vqxs]+|--|--(?:verbose|quiet|silent|no-?capture|no-header|(?:no-)?colou?r|stacktrace)|--(?:tb|reporter|colou?r)=.*|-count=1)$/;
const merges = /^(?:merge|pull|rebase|cherry-pick|revert|pop|apply|am)$/;

/** What a finished tool call checked, changed and committed, in the order in which it happened. */
export function readWork(call: FinishedCall, place: WorkContext): Work[] {
  const line = commandLineOf(call);
  if (line === undefined) return call.isError ? [] : changesByTool(call, place.cwd);

  const { commands } = readScript(line);
  const run = { commands, checks: findChecks(commands, place.checkCommands), exit: exitOf(call), output: call.text };
  const check = checkOf(line, run, place.cwd);
  if (run.exit.type === 'refused') return check ? [check] : [];

  const commits = commitsBy(commands, call.text, !call.isError);
  const reached = call.isError ? furthestReached(run, check, commits) : commands.length;
  // Programs put their own name before an error, which is all there is to go by when the status is hidden.
  const complainers = new Set(call.text.match(/^\S+(?=: )/gm));
  const hasComplained = ({ program, isStatusKept }: SimpleCommand) => !isStatusKept && complainers.has(program);
  const lastCheck = commands.findLast((command) => run.checks.has(command));
  const work = commands.flatMap((command, index): Work[] => [
    ...((index < reached || !command.isStatusKept) && !hasComplained(command) ? changesBy(command, place.cwd) : []),
    ...(check && command === lastCheck ? [check] : []),
  ]);
  return [...work.filter((item, index) => JSON.stringify(item) !== JSON.stringify(work[index - 1])), ...commits];
}

/** The command line of a call that runs one. */
export function commandLineOf({ tool, input }: Pick<FinishedCall, 'tool' | 'input'>): string | undefined {
  const isShell = /^(?:Bash|PowerShell)$|^mcp__.*(?:shell|terminal|bash|(?:run|execute)_command)/i.test(tool);
  return isShell && typeof input.command === 'string' ? input.command : undefined;
}

function checkOf(command: string, run: Run, cwd: string): Check | undefined {
  const kind = [...run.checks.values()].includes('test') ? 'test' : 'other';
  // A run with the changes stashed tries other code, so it must not replace the result of a run with them.
  const stash = run.commands.some(({ program, words }) => program === 'git' && words[0] === 'stash') ? [command] : [];
  const runs = [...run.checks.keys()].map(({ folder, assignments, program, words }) => {
    const place = folder === undefined ? command : pathFrom(cwd, folder);
    return [...stash, place, ...assignments, program, ...words.filter((word) => !displayOption.test(word))].join(' ');
  });
  return run.checks.size > 0 ? { type: 'check', command, runs, kind, ...outcomeOf(run) } : undefined;
}

/** In a line that failed, a check or a commit that is seen to have run shows that the commands before it succeeded. */
function furthestReached({ commands, checks, output }: Run, check: Check | undefined, commits: Commit[]): number {
  const hasChecked = check?.outcome === 'failed' || check?.outcome === 'passed';
  return Math.max(
    hasChecked ? commands.findIndex((command) => checks.has(command)) : 0,
    commits.length > 0 ? commands.findIndex(({ words }) => words.includes('commit')) : 0,
    // Git has changed the files by the time it stops at a conflict.
    /^CONFLICT \(/m.test(output) ? commands.findIndex(({ words }) => words.some((word) => merges.test(word))) + 1 : 0,
  );
}
