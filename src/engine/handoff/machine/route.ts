import type { World } from '../../core/feature.ts';
import { clearTimer } from './clear.ts';
import { hasOutgrown } from './in-place.ts';
import { startRun } from './run.ts';
import type { HandoffState, Run } from './state.ts';
import type { HandoffStep } from './step.ts';
import { outstandingWork } from './trigger.ts';

/** Delivers a ready handoff, if Claude Code is idle. */
export function deliver(state: HandoffState, world: World): HandoffStep {
  const { job } = state;
  const { status, isTurnRunning } = world.conversation;
  if (job.stage !== 'ready' || state.ourClear || isTurnRunning || status === 'waiting') return { state };
  // Busy without a turn is a background agent, or else a turn's last moment.
  if (status === 'busy' && outstandingWork(world) === 0) return { state };
  if (hasOutgrown(job.run, world)) return startRun(state, job.run.kind, world, { hasInputSince: true });
  if (canClear(state, job.run, world)) {
    return {
      state: { ...state, job: { ...job, stage: 'clearing' } },
      effects: [{ type: 'handoff/clear' }, clearTimer(world)],
    };
  }
  return {
    state: { ...state, job: { ...job, stage: 'compacting' } },
    effects: [{ type: 'handoff/compact', runId: job.run.id }],
  };
}

/** The typist checks the last condition, an empty and plain prompt box, on the screen itself. */
function canClear(state: HandoffState, run: Run, { settings, conversation }: World): boolean {
  const isPlanInUse = state.hasPlan || conversation.permissionMode === 'plan';
  const isUntouched = !run.hasTurnSince && !run.hasInputSince && !conversation.isScreenShared;
  return settings['handoff.route'] === 'auto' && conversation.status === 'idle' && isUntouched && !isPlanInUse;
}
