import { planStop } from '../../../conversation/plan.ts';
import type { Event } from '../../../core/events.ts';
import type { World } from '../../../core/feature.ts';
import { andThen } from '../../../core/step.ts';
import { abandon, fail, giveUp, hasOutgrown, runOf } from '../run.ts';
import type { HandoffState, HandoffStep, Written } from '../state.ts';
import { beginHandoff, outstandingWork } from '../trigger.ts';
import { clearTimer } from './clear.ts';
import { canArm, clearObstacle, inPlaceObstacle } from './obstacles.ts';

/** Takes a ready handoff down the best route that is open now, or leaves it waiting for one. */
export function deliver(state: HandoffState, world: World): HandoffStep {
  const { job } = state;
  const { status, isTurnRunning, commands } = world.conversation;
  if (job.stage !== 'ready' || state.ourClear || planStop(world)) return { state };
  const { run } = job;
  const inPlace = inPlaceObstacle(world);
  if (inPlace && run.hasTurnSince) return giveUp(state, { inPlace, clear: 'turn' }, world);
  if (isTurnRunning) return run.kind === 'mid-turn' ? arm(state, job, world) : { state };
  // Busy without a turn is a background agent, or else a turn's last moment.
  if (status === 'waiting' || (status === 'busy' && (inPlace || outstandingWork(world) === 0))) return { state };
  if (hasOutgrown(run, world))
    return andThen(abandon(state, '', world), (idle) => beginHandoff(idle, run, world, { hasInputSince: true }));

  const obstacle = clearObstacle(state, world);
  // Where no other route is open, keys that left the prompt box empty are no reason to give up.
  const isUntouched = !run.hasTurnSince && (!run.hasInputSince || inPlace !== undefined);
  if (!obstacle && isUntouched && status === 'idle') {
    return {
      state: { ...state, job: { ...job, stage: 'clearing' } },
      effects: [{ type: 'handoff/clear' }, clearTimer(world)],
    };
  }
  if (inPlace) return giveUp(state, { inPlace, clear: obstacle ?? 'turn' }, world);
  if (!commands.compact) return arm(state, job, world);
  return {
    state: { ...state, job: { ...job, stage: 'compacting' } },
    effects: [{ type: 'handoff/compact', runId: run.id }],
  };
}

/** Our `/compact` did not run. The handoff can still go in with the user's next message. */
export function missCompact(
  state: HandoffState,
  { runId, detail }: Event & { type: 'handoff/compact-refused' },
  world: World,
): HandoffStep {
  const { job } = state;
  if (runOf(job)?.id !== runId) return { state };
  if (job.stage === 'compacting' && canArm(world)) return arm(state, job, world);
  return fail(state, world.text.handoff.cause('delivery', detail), world);
}

/** The handoff goes in before Claude Code's next request. `followArming` makes the request to the bridge. */
export function arm(state: HandoffState, { run, record }: Written, world: World): HandoffStep {
  return { state: canArm(world) ? { ...state, job: { stage: 'armed', run, record } } : state };
}

/** Runs after every event, so that no way out of the `armed` stage leaves Claude Code's environment changed. */
export function followArming(before: HandoffState, state: HandoffState): HandoffStep {
  const isOn = state.job.stage === 'armed';
  return isOn === (before.job.stage === 'armed') ? { state } : { state, effects: [{ type: 'handoff/arm', isOn }] };
}
