import { notice } from '../../core/effects.ts';
import type { Event } from '../../core/events.ts';
import type { World } from '../../core/feature.ts';
import { withEffects } from '../../core/step.ts';
import { formatTokens } from '../../text/figures.ts';
import { clearTimer, leaveClear } from './clear.ts';
import { deliver } from './route.ts';
import { abandon, changeRun, runOf, startRun } from './run.ts';
import type { HandoffState } from './state.ts';
import type { HandoffStep } from './step.ts';
import { considerHandoff, hindrance } from './trigger.ts';

/** A queued command runs within moments of the turn's end. If ours has not by then, the user took it back. */
const queuedClearMs = 2000;

/** A prompt entered or a turn began: every summary so far is missing it. */
export function noteActivity(state: HandoffState): HandoffStep {
  const preview = state.preview && { ...state.preview, isStale: true };
  const moved = changeRun({ ...state, preview }, { hasTurnSince: true });
  return state.ourClear === 'allowed' ? { state: moved } : leaveClear(moved);
}

export function noteStep(state: HandoffState, event: Event & { type: 'step' }, world: World): HandoffStep {
  const stepped = { ...state, lastStepCalls: event.toolCalls ?? 0 };
  const recordId = state.uncarriedId;
  if (!recordId) return { state: stepped };
  const baselineTokens = event.contextTokens;
  const step: HandoffStep = {
    state: { ...stepped, uncarriedId: undefined, baselineTokens },
    effects: [{ type: 'handoff/settle', recordId, state: 'delivered' }],
  };
  if (hindrance(step.state, world) !== 'too-low') return step;
  return withEffects(step, notice('warning', world.text.handoff.tooLow(formatTokens(baselineTokens ?? 0))));
}

export function endTurn(before: HandoffState, world: World): HandoffStep {
  const state = { ...before, isOpeningTurn: false };
  const { job } = state;
  if (state.ourClear === 'entered') return { state, effects: [clearTimer(world, queuedClearMs)] };
  if (job.stage === 'queued') return startRun(state, job.kind, world);
  if (job.stage === 'none') return before.isOpeningTurn ? { state } : considerHandoff(state, world);
  // Esc ended the turn, and with it the compaction that was waiting for us.
  const run = runOf(job);
  if (run?.heldCompaction || run?.kind === 'mid-turn') return abandon(state, '', world);
  return deliver(state, world);
}
