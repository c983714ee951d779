import { readScript, type SimpleCommand } from '../shell/script.ts';
import { findChecks } from './checks.ts';
import { commitsBy } from './commits.ts';
import { exitOf } from './exit.ts';
import { outcomeOf } from './outcome.ts';
import { changesBy } from './shell-edits.ts';
import { changesByTool } from './tool-edits.ts';
import type { Check, FinishedCall, Place, Work } from './work.ts';

/** What a finished tool call checked, changed and committed, in the order in which it happened. */
export function readWork(call: FinishedCall, place: Place): Work[] {
  const line = commandLineOf(call);
  if (line === undefined) return call.isError ? [] : changesByTool(call, place.cwd);

  const { commands } = readScript(line);
  const exit = exitOf(call);
  const checks = findChecks(commands, place.checkCommands);
  const kind = [...checks.values()].includes('test') ? 'test' : 'other';
  const check: Check | undefined =
    checks.size > 0
      ? { type: 'check', command: line, kind, ...outcomeOf({ commands, checks, exit, output: call.text }) }
      : undefined;
  if (exit.type === 'refused') return check ? [check] : [];

  const commits = commitsBy(commands, call.text, !call.isError);
  const checkIndex = commands.findLastIndex((command) => checks.has(command));
  // Of a line that failed, a command is known to have run if one after it has, or if the line went on regardless.
  const reached = Math.max(
    check?.outcome === 'failed' || (check?.evidence && check.outcome === 'passed')
      ? commands.findIndex((command) => checks.has(command))
      : -1,
    commits.length > 0 ? commands.findIndex(({ words }) => words.includes('commit')) : -1,
  );
  const hasRun = (command: SimpleCommand, index: number) =>
    !call.isError || index < reached || (!command.isStatusKept && !call.text.includes(`${command.program}: `));
  const work = commands.flatMap((command, index): Work[] => [
    ...(hasRun(command, index) ? changesBy(command, place.cwd) : []),
    ...(check && index === checkIndex ? [check] : []),
  ]);
  return [...work, ...commits];
}

/** The command line of a call that runs one. */
export function commandLineOf({ tool, input }: Pick<FinishedCall, 'tool' | 'input'>): string | undefined {
  const isShell = /^(?:Bash|PowerShell)$|^mcp__.*(?:shell|terminal|bash|(?:run|execute)_command)/i.test(tool);
  return isShell && typeof input.command === 'string' ? input.command : undefined;
}
