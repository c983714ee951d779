import { planStop } from '../../conversation/plan.ts';
import { notice } from '../../core/effects.ts';
import type { Event } from '../../core/events.ts';
import type { World } from '../../core/feature.ts';
import { inOrder, withEffects } from '../../core/step.ts';
import { estimateTokens } from '../../text/figures.ts';
import { offerReserve } from './reserve.ts';
import { releaseCompaction } from './routes/in-place.ts';
import { compactNatively } from './routes/native.ts';
import { inPlaceObstacle } from './routes/obstacles.ts';
import { fail, giveUp, isForDelivery, runOf } from './run.ts';
import { type HandoffState, type HandoffStep, noJob, type Written } from './state.ts';
import { takeUpWork } from './turns.ts';

/** The handoff is on disk. What happens next depends on what it was written for. */
export function acceptWritten(
  before: HandoffState,
  event: Event & { type: 'handoff/written' },
  world: World,
): HandoffStep {
  const state = { ...before, revision: before.revision + 1 };
  const { job } = state;
  if (job.stage !== 'writing' || job.run.id !== event.runId) return { state };
  const step = putToUse(state, { run: job.run, record: event.record }, world);
  return event.isPlain ? withEffects(step, notice('warning', world.text.handoff.plainSummary)) : step;
}

export function acceptFailure(
  state: HandoffState,
  { runId, reason, detail }: Event & { type: 'handoff/failed' },
  world: World,
): HandoffStep {
  const run = runOf(state.job);
  const text = world.text.handoff;
  if (run?.id !== runId) return { state };
  if (reason === 'draft') return giveUp(state, { inPlace: inPlaceObstacle(world) ?? 'unheard', clear: 'draft' }, world);
  const cause = text.cause(reason, detail);
  if (state.job.stage !== 'writing' || !isForDelivery(run.kind) || run.heldCompaction) return fail(state, cause, world);
  if (reason === 'nothing-to-fork') return compactNatively(state, run, cause, world);
  if (!planStop(world)) return fail(state, cause, world);
  // The plan ran out under the summary. One that the user asked for is queued; any other is still due at the reset.
  const { kind, focus, startedMs } = run;
  const job = kind === 'forced' ? ({ stage: 'queued', kind, focus, sinceMs: startedMs } as const) : noJob;
  return { state: { ...state, job }, effects: [notice('info', text.afterPlanReset)] };
}

function putToUse(state: HandoffState, { run, record }: Written, world: World): HandoffStep {
  if (run.kind === 'preview') {
    return {
      state: { ...state, job: noJob, preview: { recordId: record.id, isStale: run.hasTurnSince } },
      effects: [notice('good', world.text.handoff.previewReady)],
    };
  }
  if (run.planResetMs !== undefined) {
    const reserved = inOrder([takeUpWork, offerReserve], { ...state, job: noJob, reserve: { run, record } }, world);
    return withEffects(reserved, notice('info', world.text.handoff.reserved));
  }
  if (run.kind === 'away') {
    const ready = { recordId: record.id, handoffTokens: estimateTokens(record.text), isRestored: false };
    return {
      state: { ...state, job: noJob, awayId: record.id },
      effects: [{ type: 'announce', event: { type: 'handoff/away-ready', ...ready } }],
    };
  }
  if (run.heldCompaction) return releaseCompaction(state, { run, record }, world);
  return takeUpWork({ ...state, job: { stage: 'ready', run, record } }, world);
}
