import type { Report, ToolResult } from '../../../conversation/reports.ts';
import { clip, plainLine, plainText } from '../../../text/plain.ts';
import { readWork } from '../../../work/read.ts';
import { outcomeOfOutput } from '../../../work/summaries.ts';
import type { Check, Work } from '../../../work/work.ts';
import type { Chain, RecordedCheck } from '../chain.ts';

const maxFiles = 300;
const maxCommits = 50;
const maxChecks = 8;
/** One more than a check's line names, which tells that there were others. */
export const maxChangesSince = 4;
const commandCharacters = 1000;
const shortCommandCharacters = 80;
const subjectCharacters = 200;
/** The verdict is at the end. Wide enough that a secret before it is still whole when it is redacted. */
const outputCharacters = 600;
const passedOutputCharacters = 250;

const plansFolder = /\/\.?claude\/plans\/[^/]+\.md$/;

/** Adds what a call checked, changed and committed. */
export function withWork(before: Chain, result: ToolResult, checkCommands: readonly string[]): Chain {
  const work = readWork(result, { cwd: result.cwd ?? '', checkCommands });
  return work.reduce((chain, item) => withItem(chain, item, result), before);
}

/** A Stop hook that refuses the stop is a failed check. */
export function withStop(chain: Chain, { hookFeedback, isContinued }: Extract<Report, { type: 'stopping' }>): Chain {
  const others = chain.checks.filter((check) => check.by !== 'stop-hook');
  if (hookFeedback === undefined) {
    // Many hooks skip their work at a stop that they have already refused once, so only a first stop clears the failure.
    return isContinued || others.length === chain.checks.length ? chain : { ...chain, checks: others };
  }
  const output = outputOf(hookFeedback, outcomeOfOutput(hookFeedback).evidence, outputCharacters);
  return withCheck(chain, { command: 'Stop hook', hasPassed: false, outcome: 'failed', output, by: 'stop-hook' });
}

/** The path may be a folder, whose deletion takes the files under it along. */
export function withFileChange(chain: Chain, path: string, isDeleted: boolean): Chain {
  const files = [...chain.files.filter((file) => file !== path), path].slice(-maxFiles);
  const deleted = new Set(chain.deletedFiles);
  const deletedFiles = files.filter((file) =>
    isDeleted ? isWithin(file, path) || deleted.has(file) : deleted.has(file) && !isWithin(path, file),
  );
  return { ...withChangeSinceChecks(chain, path), files, deletedFiles };
}

function withItem(chain: Chain, work: Work, result: ToolResult): Chain {
  switch (work.type) {
    case 'check':
      return withCheck(chain, recorded(work, result));
    case 'file':
      // Writing the plan changes nothing in the project.
      if (work.path === chain.planFile || plansFolder.test(work.path)) return chain;
      return withFileChange(chain, work.path, work.change === 'deleted');
    case 'unnamed-files':
      return withChangeSinceChecks(
        chain,
        `whatever \`${clip(plainLine(work.command), shortCommandCharacters)}\` changed`,
      );
    case 'commit': {
      const commit = { id: work.id, subject: clip(work.subject, subjectCharacters) };
      return { ...chain, commits: [...(chain.commits ?? []), commit].slice(-maxCommits) };
    }
  }
}

function recorded(
  { command, runs, outcome, reason, evidence }: Check,
  { text, cwd, agentId }: ToolResult,
): RecordedCheck {
  const hasOutput = reason !== 'refused' && reason !== 'background';
  return {
    command: clip(command, commandCharacters),
    hasPassed: outcome === 'passed',
    outcome,
    reason,
    output: hasOutput ? outputOf(text, evidence, outcome === 'passed' ? passedOutputCharacters : outputCharacters) : '',
    runs: runs.map((run) => clip(run, commandCharacters)),
    directory: /^cd ["']?[/~]/.test(command) ? undefined : cwd,
    by: agentId ? 'subagent' : undefined,
  };
}

/**
 * A new run replaces the earlier ones of the same checks, whatever they were piped into. A pass also settles its share
 * of an earlier `lint && test`. A run with no result does not replace one that had a result.
 */
function withCheck(chain: Chain, check: RecordedCheck): Chain {
  const runsOf = ({ runs, command }: RecordedCheck) => runs ?? [command];
  const hasResult = ({ outcome }: RecordedCheck) => outcome === 'passed' || outcome === 'failed';
  const others = chain.checks.flatMap((earlier) => {
    const isSame = earlier.runs ? runsOf(earlier).join() === runsOf(check).join() : earlier.command === check.command;
    if (isSame && (hasResult(check) || !hasResult(earlier))) return [];
    if (check.outcome !== 'passed' || !earlier.runs) return [earlier];
    const runs = earlier.runs.filter((run) => !runsOf(check).includes(run));
    return runs.length > 0 ? [{ ...earlier, runs }] : [];
  });
  return { ...chain, checks: [...others, check].slice(-maxChecks) };
}

function withChangeSinceChecks(chain: Chain, change: string): Chain {
  const checks = chain.checks.map((check) => {
    const others = (check.changedSince ?? []).filter((earlier) => earlier !== change);
    return { ...check, changedSince: [...others, change].slice(-maxChangesSince) };
  });
  return { ...chain, checks };
}

/** The end of the output, after the line that shows the outcome if that stands earlier. */
function outputOf(text: string, evidence: string, maxCharacters: number): string {
  const output = plainText(text).trim();
  if (output.length <= maxCharacters) return output;
  const tail = output.slice(-maxCharacters).replace(/^.*\n|^[\udc00-\udfff]/, '');
  return `${tail.includes(evidence) ? '' : `${clip(evidence, maxCharacters)}\n`}[…]\n${tail}`;
}

function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`);
}
