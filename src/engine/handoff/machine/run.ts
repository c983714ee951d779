import type { Effect } from '../../core/effects.ts';
import { notice } from '../../core/effects.ts';
import type { World } from '../../core/feature.ts';
import { withEffects } from '../../core/step.ts';
import type { Kind } from '../content/record.ts';
import type { HandoffState, Job, Run } from './state.ts';
import { factsOf, type HandoffStep, noJob } from './step.ts';

const backoffMs = 10 * 60_000;
const backoffMessages = 3;

export function newRun(kind: Kind, world: World): Run {
  const { contextTokens = 0, isTurnRunning } = world.conversation;
  return {
    id: world.eventId,
    kind,
    startedMs: world.nowMs,
    contextTokens,
    hasTurnSince: isTurnRunning,
    hasInputSince: false,
  };
}

export function runOf(job: Job): Run | undefined {
  return 'run' in job ? job.run : undefined;
}

export function changeRun(state: HandoffState, change: Partial<Run>): HandoffState {
  const { job } = state;
  return 'run' in job ? { ...state, job: { ...job, run: { ...job.run, ...change } } } : state;
}

/** Asks for a summary. It replaces any that is still being written. */
export function startRun(state: HandoffState, kind: Kind, world: World, carried: Partial<Run> = {}): HandoffStep {
  const run = { ...newRun(kind, world), ...carried };
  const { contextTokens } = world.conversation;
  return {
    state: { ...state, job: { stage: 'writing', run }, isDeferred: false },
    effects: [
      { type: 'announce', event: { type: 'handoff/started', kind } },
      { type: 'handoff/write', runId: run.id, kind, facts: factsOf(state, world), contextTokens },
    ],
  };
}

/** Ends the job undelivered, and tells whoever was waiting for it. What it stored stays, for resend. */
export function abandon(state: HandoffState, reason: string, world: World): HandoffStep {
  const { job } = state;
  if (job.stage === 'none') return { state };
  const run = runOf(job);
  const effects: Effect[] = [{ type: 'handoff/abort' }];
  const recordId = job.stage === 'loading' ? job.recordId : 'record' in job && job.record.id;
  if (run?.isChosen && recordId) effects.push({ type: 'announce', event: { type: 'handoff/use-failed', recordId } });
  else if (run?.kind === 'away') effects.push({ type: 'announce', event: { type: 'handoff/away-failed', reason } });
  if (run?.heldCompaction) {
    effects.push({ type: 'handoff/describe', eventId: run.heldCompaction.eventId, facts: factsOf(state, world) });
  }
  return { state: { ...state, job: noJob }, effects };
}

/** After a failure or a cancel, the very next turn would only try again. */
export function backOff(state: HandoffState, world: World): HandoffState {
  const untilMessages = world.conversation.humanMessages + backoffMessages;
  return { ...state, isDeferred: false, backoff: { untilMs: world.nowMs + backoffMs, untilMessages } };
}

export function fail(state: HandoffState, cause: string, world: World): HandoffStep {
  const run = runOf(state.job);
  const step = abandon(state, cause, world);
  // Whoever asked for an away summary says what became of it.
  if (run?.kind === 'away') return step;
  const line =
    run?.heldCompaction && world.conversation.isTurnRunning
      ? world.text.handoff.failedMidTurn(cause)
      : world.text.handoff.failed(cause);
  const failed = { ...step.state, lastFailure: line };
  return withEffects(
    { ...step, state: run?.kind === 'preview' ? failed : backOff(failed, world) },
    notice('error', line),
  );
}
