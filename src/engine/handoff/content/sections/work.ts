import { plainLine } from '../../../text/plain.ts';
import { readWork } from '../../../work/read.ts';
import { outcomeOfOutput } from '../../../work/summaries.ts';
import type { Chain, RecordedCheck } from '../chain.ts';
import type { DiskFacts } from '../facts.ts';
import { isCarriedOver } from '../gathering/tasks.ts';
import { maxChangesSince } from '../gathering/work.ts';
import { framing } from '../prompts.ts';
import { item, section } from './section.ts';

export function workSections(chain: Chain, place: DiskFacts): string[] {
  return [
    section('files-changed', [
      ...chain.files.map((path) => item([path, ...fileMarks(path, chain, place)].join(' '))),
      ...(chain.commits ?? []).map(({ id, subject }) => item(`commit${id ? ` ${id}` : ''}: ${subject}`)),
    ]),
    section(
      'last-checks',
      chain.checks.map((check) => describeCheck(check, place)),
    ),
    section('tasks', chain.tasks.map(describeTask)),
    section('plan-file', [chain.planFile]),
  ];
}

export function planSection(chain: Chain, place: DiskFacts): string {
  const plan = place.planText ?? chain.plan;
  return plan ? section('plan', [plan === chain.plan ? framing.approvedPlan : framing.planInFile, plan]) : '';
}

/** After a compaction Claude Code shows the conversation's own plan file again, but not one from before a clear. */
export function isPlanRestored({ part, planFile, inherited }: Chain, { planText }: DiskFacts): boolean {
  const isOwnFile = inherited ? planFile !== inherited.planFile : part === 1;
  return planFile !== undefined && planText !== undefined && isOwnFile;
}

/** The disk has the last word, because the user or a script may have deleted or restored the file. */
function fileMarks(path: string, chain: Chain, place: DiskFacts): string[] {
  const isOnDisk = place.isOnDisk?.get(path);
  if (chain.deletedFiles?.includes(path)) return isOnDisk ? [] : [framing.deleted];
  return isOnDisk === false ? [framing.missing] : [];
}

function describeCheck(check: RecordedCheck, { directory }: DiskFacts): string {
  const { outcome, reason } = check.outcome ? { outcome: check.outcome, reason: check.reason } : readOldCheck(check);
  const changes = (check.changedSince ?? []).map((change) => change.replace(`${directory}/`, ''));
  const notes = [
    reason && framing.reasons[reason],
    check.by && framing.by[check.by],
    check.directory && check.directory !== directory && framing.ranIn(check.directory),
    outcome !== 'not-run' &&
      changes.length > 0 &&
      framing.changedSince(changes.slice(1 - maxChangesSince), changes.length === maxChangesSince),
  ].filter(Boolean);
  const heading = `${framing.outcomes[outcome]}: ${check.command}${notes.length > 0 ? ` [${plainLine(notes.join('; '))}]` : ''}`;
  return item(`${heading}\n${check.output}`.trimEnd());
}

/** 0.1.0 took any call without an error for a pass, and any other for a failure, so its checks are read again. */
function readOldCheck({ command, hasPassed, output }: RecordedCheck): {
  outcome: keyof typeof framing.outcomes;
  reason?: string;
} {
  if (hasPassed) {
    return outcomeOfOutput(output).outcome === 'failed'
      ? { outcome: 'failed' }
      : { outcome: 'unknown', reason: 'unrecorded' };
  }
  const work = readWork(
    { tool: 'Bash', input: { command }, text: output, isError: true },
    { cwd: '', checkCommands: [] },
  );
  const check = work.find((each) => each.type === 'check');
  return check?.outcome === 'not-run' ? check : { outcome: 'failed' };
}

function describeTask(task: Chain['tasks'][number]): string {
  return item(`[${task.status}] ${task.subject} ${isCarriedOver(task) ? framing.carriedTask : `(#${task.id})`}`);
}
