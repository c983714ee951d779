import { isRecallOn } from '../../conversation/tools.ts';
import { type Effect, notice } from '../../core/effects.ts';
import type { World } from '../../core/feature.ts';
import { withEffects } from '../../core/step.ts';
import type { Facts } from '../content/facts.ts';
import type { Kind } from '../content/record.ts';
import type { NoRoute } from '../events.ts';
import { budgetTokens } from './budgets.ts';
import { inPlaceObstacle } from './routes/obstacles.ts';
import { type HandoffState, type HandoffStep, type Job, noJob, type Run } from './state.ts';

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

/** What the job was asked for as, whether or not it has started. */
export function requestOf(job: Job): Pick<Run, 'kind' | 'focus'> | undefined {
  return job.stage === 'queued' ? job : runOf(job);
}

/** A preview and an away summary are only stored. Every other kind goes on to replace the conversation. */
export function isForDelivery(kind: Kind | undefined): boolean {
  return kind === 'automatic' || kind === 'forced' || kind === 'mid-turn';
}

export function changeRun(state: HandoffState, change: Partial<Run>): HandoffState {
  const { job } = state;
  return 'run' in job ? { ...state, job: { ...job, run: { ...job.run, ...change } } } : state;
}

/** Asks for a summary. It replaces any that is still being written. */
export function startRun(state: HandoffState, kind: Kind, world: World, carried: Partial<Run> = {}): HandoffStep {
  const run = { ...newRun(kind, world), ...carried };
  const write: Effect = {
    type: 'handoff/write',
    runId: run.id,
    kind,
    facts: factsOf(state, world),
    contextTokens: world.conversation.contextTokens,
    focus: run.focus,
    markId: state.responseRowId,
    needsEmptyBox: kind !== 'preview' && kind !== 'away' && inPlaceObstacle(world) !== undefined,
  };
  return {
    state: { ...state, job: { stage: 'writing', run }, isDeferred: false },
    effects: [{ type: 'announce', event: { type: 'handoff/started', kind } }, write],
  };
}

/** Whether so much came after the summary that keeping it verbatim would defeat the handoff. */
export function hasOutgrown(run: Run, world: World): boolean {
  const { contextTokens = 0, isTurnRunning } = world.conversation;
  const budget = isTurnRunning || run.kind === 'mid-turn' ? 'stepsSince' : 'turnsSince';
  return !run.isChosen && contextTokens - run.contextTokens > budgetTokens(budget, world);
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
  const text = world.text.handoff;
  const step = abandon(state, cause, world);
  if (run?.planResetMs !== undefined) return withEffects(step, notice('warning', text.reserveFailed(cause)));
  // The feature that asked for an away summary tells the user what became of it.
  if (run?.kind === 'away') return step;
  const line = run?.heldCompaction ? text.failedMidTurn(cause) : text.failed(cause);
  const failed = { ...step.state, lastFailure: line };
  return withEffects(
    { ...step, state: run?.kind === 'preview' ? failed : backOff(failed, world) },
    notice('error', line),
  );
}

/** Only a clear could deliver here, and it no longer can. Nothing went wrong, so this is not told as a failure. */
export function giveUp(state: HandoffState, { inPlace, clear }: NoRoute, world: World): HandoffStep {
  const line = world.text.handoff.refused(world.text.handoff.onlyClear(inPlace, clear));
  const step = abandon(state, line, world);
  return withEffects({ ...step, state: backOff(step.state, world) }, notice('warning', line));
}

export function factsOf(state: HandoffState, world: World): Facts {
  const { id, transcriptPath, lastReply } = world.conversation;
  const messageBudgetTokens = budgetTokens('messages', world);
  return {
    atMs: world.nowMs,
    chain: state.chain,
    sessionId: id,
    transcriptPath,
    lastReply,
    messageBudgetTokens,
    canRecall: isRecallOn(world.conversation),
  };
}
