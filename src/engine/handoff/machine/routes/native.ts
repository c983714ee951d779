import { notice } from '../../../core/effects.ts';
import type { World } from '../../../core/feature.ts';
import { withEffects } from '../../../core/step.ts';
import { backOff, factsOf, fail, newRun } from '../run.ts';
import { type HandoffState, type HandoffStep, noJob, type Run } from '../state.ts';

/** For looking up the branch and the dirty files. */
export const describeMs = 8000;

/** Answers a compaction with our record alone, to stand beside Claude Code's own summary. */
export function leaveToClaude(state: HandoffState, world: World): HandoffStep {
  const effect = { type: 'handoff/describe', eventId: world.eventId, facts: factsOf(state, world) } as const;
  return { state, effects: [effect], holdMs: describeMs };
}

/** A handoff is due and the conversation cannot be forked, so Claude Code's compaction is run in its stead. */
export function compactNatively(
  state: HandoffState,
  { kind, focus }: Pick<Run, 'kind' | 'focus'>,
  cause: string,
  world: World,
): HandoffStep {
  const { hooks, commands, isAutoCompactOn, isTurnRunning } = world.conversation;
  const text = world.text.handoff;
  if (hooks === 'heard' && commands.compact && !isTurnRunning) {
    const run = newRun(kind, world);
    return {
      state: { ...state, job: { stage: 'native', run }, isDeferred: false },
      effects: [{ type: 'handoff/compact', runId: run.id, focus }, notice('info', text.native(cause))],
    };
  }
  if (!isAutoCompactOn) return fail(state, cause, world);
  return withEffects({ state: backOff({ ...state, job: noJob }, world) }, notice('info', text.leftToClaude(cause)));
}
