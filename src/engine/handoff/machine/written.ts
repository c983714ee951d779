import { notice } from '../../core/effects.ts';
import type { Event } from '../../core/events.ts';
import type { World } from '../../core/feature.ts';
import { withEffects } from '../../core/step.ts';
import { estimateTokens } from '../../text/figures.ts';
import { releaseCompaction } from './in-place.ts';
import { deliver } from './route.ts';
import { abandon, runOf } from './run.ts';
import type { HandoffState } from './state.ts';
import { type HandoffStep, noJob } from './step.ts';

/** The handoff is on disk. What happens next depends on what it was written for. */
export function acceptWritten(
  before: HandoffState,
  event: Event & { type: 'handoff/written' },
  world: World,
): HandoffStep {
  const state = { ...before, revision: before.revision + 1 };
  const { job } = state;
  if (job.stage !== 'writing' || job.run.id !== event.runId) return { state };
  const step = putToUse(state, job, event, world);
  return event.isPlain ? withEffects(step, notice('warning', world.text.handoff.plainSummary)) : step;
}

export function discardAway(state: HandoffState, world: World): HandoffStep {
  if (runOf(state.job)?.kind === 'away') {
    return { state: abandon(state, '', world).state, effects: [{ type: 'handoff/abort' }] };
  }
  if (!state.awayId) return { state };
  return {
    state: { ...state, awayId: undefined },
    effects: [{ type: 'handoff/settle', recordId: state.awayId, state: 'superseded' }],
  };
}

function putToUse(
  state: HandoffState,
  { run }: HandoffState['job'] & { stage: 'writing' },
  { record }: Event & { type: 'handoff/written' },
  world: World,
): HandoffStep {
  if (run.kind === 'preview') {
    return {
      state: { ...state, job: noJob, preview: { recordId: record.id, isStale: run.hasTurnSince } },
      effects: [notice('good', world.text.handoff.previewReady)],
    };
  }
  if (run.kind === 'away') {
    const ready = { recordId: record.id, handoffTokens: estimateTokens(record.text), isRestored: false };
    return {
      state: { ...state, job: noJob, awayId: record.id },
      effects: [{ type: 'announce', event: { type: 'handoff/away-ready', ...ready } }],
    };
  }
  if (run.heldCompaction) return releaseCompaction(state, run, record, world);
  return deliver({ ...state, job: { stage: 'ready', run, record } }, world);
}
