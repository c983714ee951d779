import { planRunningOut, planStop } from '../../conversation/plan.ts';
import type { World } from '../../core/feature.ts';
import { estimateTokens } from '../../text/figures.ts';
import { canArm, hasRoomToFork } from './routes/obstacles.ts';
import { startRun } from './run.ts';
import type { HandoffState, HandoffStep, Written } from './state.ts';
import { hindrance } from './trigger.ts';

// The wait at a plan limit outlasts the cache, so the next window would open by writing the whole context again. The
// reserve is a summary written just before the limit, which takes the context's place if that is about to happen.

/** Below this, writing the context again costs about as much as a summary. */
const leastContextTokens = 100_000;
/** The system prompt, tools and instructions, which no handoff replaces. */
const fixedTokens = 20_000;

/** Writes the reserve, once for each reset. */
export function considerReserve(state: HandoffState, world: World): HandoffStep {
  const { settings, conversation, nowMs } = world;
  const resetMs = planRunningOut(world)?.resetsAtMs;
  if (!settings['handoff.beforePlanLimit'] || resetMs === undefined || resetMs === state.reservedForMs)
    return { state };
  const isWorthIt =
    (conversation.contextTokens ?? 0) >= leastContextTokens && resetMs > (conversation.cache?.expiresAtMs ?? nowMs);
  const isPossible = state.job.stage === 'none' && conversation.keepsHistory && canArm(world) && hasRoomToFork(world);
  if (!isWorthIt || !isPossible || hindrance(state, world)) return { state };
  return startRun({ ...state, reservedForMs: resetMs }, 'away', world, { planResetMs: resetMs });
}

/** Once Claude Code has stopped at the limit, a user who comes back first is offered it as an away summary. */
export function offerReserve(state: HandoffState, world: World): HandoffStep {
  const record = state.reserve?.record;
  const isStopped = planStop(world) && !world.conversation.isTurnRunning;
  if (!record || !isStopped || state.awayId === record.id) return { state };
  const ready = { recordId: record.id, handoffTokens: estimateTokens(record.text), isRestored: false };
  return {
    state: { ...state, awayId: record.id },
    effects: [{ type: 'announce', event: { type: 'handoff/away-ready', ...ready, isBeforePlanLimit: true } }],
  };
}

/** The reserve, if the next request would find the cache cold and the reserve would at least halve the context. */
export function usableReserve({ reserve }: HandoffState, world: World): Written | undefined {
  const { contextTokens = 0, cache } = world.conversation;
  if (!reserve || !world.settings['handoff.beforePlanLimit'] || (cache?.expiresAtMs ?? 0) > world.nowMs)
    return undefined;
  const keptTokens = fixedTokens + estimateTokens(reserve.record.text) + contextTokens - reserve.run.contextTokens;
  return keptTokens <= contextTokens / 2 ? reserve : undefined;
}

/** Claude Code goes on by itself after the reset. The answer has it compact before its first request. */
export function continueFromReserve(state: HandoffState, world: World): HandoffStep {
  const { job } = state;
  if (!canArm(world)) return { state };
  // A handoff that was written at the limit and has not gone in yet saves the rewrite as well.
  if (job.stage === 'ready')
    return { state: { ...state, job: { ...job, stage: 'armed' } }, answer: { compactsNext: true } };
  const reserve = usableReserve(state, world);
  if (!reserve || job.stage !== 'none' || hindrance(state, world)) return { state };
  const run = { ...reserve.run, kind: 'mid-turn', planResetMs: undefined, hasTurnSince: true, isChosen: true } as const;
  return { state: { ...state, job: { stage: 'armed', run, record: reserve.record } }, answer: { compactsNext: true } };
}

export function dropReserve(state: HandoffState): HandoffStep {
  const recordId = state.reserve?.record.id;
  if (!recordId) return { state };
  return {
    state: { ...state, reserve: undefined, awayId: state.awayId === recordId ? undefined : state.awayId },
    effects: [{ type: 'handoff/settle', recordId, state: 'superseded' }],
  };
}
