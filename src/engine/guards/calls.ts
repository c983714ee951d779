import type { Answer } from '../core/answer.ts';
import type { Effect } from '../core/effects.ts';
import { logged, notice } from '../core/effects.ts';
import type { Event } from '../core/events.ts';
import type { World } from '../core/feature.ts';
import type { Step } from '../core/step.ts';
import { isOn, type ToolCall } from './guard.ts';
import { shownSubject } from './history.ts';
import { dialogText, hitText } from './prompts.ts';
import type { GuardsState } from './state.ts';
import { coversTool } from './tools.ts';

/** A decision's work is bounded, but a large one may wait behind other jobs on a busy machine. */
const judgeTimeoutMs = 20_000;
const shownHits = 3;
const keptDenials = 20;
const callsPerSave = 50;

export function judgeCall(state: GuardsState, event: Event & { type: 'tool-call' }, world: World): Step<GuardsState> {
  const { tool, input, cwd, agentId, callId } = event;
  if (!state.guards.some((guard) => isOn(guard) && coversTool(guard.tool, tool))) return { state };
  const { eventId } = world;
  return {
    state: { ...state, judging: [...state.judging, { eventId, callId }] },
    holdMs: judgeTimeoutMs,
    effects: [{ type: 'guards/judge', eventId, call: { tool, input }, cwd, isSubagent: agentId !== undefined }],
  };
}

export function letThrough(state: GuardsState, eventId: number, cause: string, world: World): Step<GuardsState> {
  if (!state.judging.some((call) => call.eventId === eventId)) return { state };
  const step = release(state, eventId, {});
  return { state: step.state, effects: [...step.effects, notice('warning', world.text.guards.judgeFailed(cause))] };
}

export function answerCall(
  before: GuardsState,
  { eventId, call, isSubagent, decision }: Event & { type: 'guards/judged' },
  world: World,
): Step<GuardsState> {
  const callId = before.judging.find((each) => each.eventId === eventId)?.callId;
  if (callId === undefined) return { state: before };
  const isDenied = decision.decision === 'deny';
  // A reminder is about a call that ran.
  const hits = decision.hits.filter(({ guard }) => !isDenied || guard.mode === 'deny');
  const texts = hits.map(hitText);
  const answer: Answer = isDenied ? { veto: texts.join('\n\n') } : texts.length > 0 ? { context: texts } : {};
  if (decision.decision === 'ask') answer.question = dialogText(hits);
  const { state, effects } = release(before, eventId, answer);
  for (const { guardIds, reason } of isDenied ? [] : decision.problems) {
    effects.push(notice('warning', world.text.guards.unchecked(guardIds, reason)));
  }
  if (hits.length === 0) return { state, effects };

  const past = hits.map(({ guard, subject }) => ({
    guardId: guard.id,
    mode: guard.mode,
    atMs: world.nowMs,
    subject: shownSubject(subject),
    isSubagent,
  }));
  effects.push(...past.map(({ mode, subject }) => logged('warning', `${world.text.guards.outcome(mode)} ${subject}`)));
  const counted = {
    ...state,
    hits: state.hits + past.length,
    deniedCallIds: isDenied ? [...state.deniedCallIds, callId].slice(-keptDenials) : state.deniedCallIds,
    recentHits: [...state.recentHits, ...past].slice(-shownHits),
  };
  // A denied call has no result to be remembered by.
  const step = isDenied ? rememberCall(counted, call, world) : { state: counted };
  return {
    state: step.state,
    effects: [...effects, { type: 'guards/save-hits', hits: past }, ...(step.effects ?? [])],
  };
}

/** On a machine so busy that Claude Code stopped waiting for us, the pane must not claim to have blocked the call. */
export function noteResult(
  state: GuardsState,
  result: Event & { type: 'tool-result' },
  world: World,
): Step<GuardsState> {
  const words = world.text.guards;
  if (state.deniedCallIds.includes(result.callId)) {
    return { state: { ...state, recentHits: [] }, effects: [notice('error', words.deniedTooLate)] };
  }
  const waiting = state.judging.find(({ callId }) => callId === result.callId);
  const released = waiting ? letThrough(state, waiting.eventId, words.judgeTimedOut, world) : { state };
  const remembered = rememberCall(released.state, result, world);
  return { state: remembered.state, effects: [...(released.effects ?? []), ...(remembered.effects ?? [])] };
}

function rememberCall(state: GuardsState, { tool, input }: ToolCall, world: World): Step<GuardsState> {
  const remembered = { ...state, unsavedCalls: [...state.unsavedCalls, { tool, input, atMs: world.nowMs }] };
  return remembered.unsavedCalls.length >= callsPerSave ? saveCalls(remembered) : { state: remembered };
}

export function saveCalls(state: GuardsState): Step<GuardsState> {
  if (state.unsavedCalls.length === 0) return { state };
  return { state: { ...state, unsavedCalls: [] }, effects: [{ type: 'guards/save-calls', calls: state.unsavedCalls }] };
}

function release(state: GuardsState, eventId: number, answer: Answer): { state: GuardsState; effects: Effect[] } {
  return {
    state: { ...state, judging: state.judging.filter((call) => call.eventId !== eventId) },
    effects: [{ type: 'answer', eventId, answer }],
  };
}
