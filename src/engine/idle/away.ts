import { isUsersWords } from '../conversation/words.ts';
import type { Effect } from '../core/effects.ts';
import { notice } from '../core/effects.ts';
import type { Event } from '../core/events.ts';
import type { World } from '../core/feature.ts';
import type { Step } from '../core/step.ts';
import { describeChoice } from './describe.ts';
import { type IdleState, noAway } from './state.ts';
import { isCold, warmthOf } from './warmth.ts';

/** A prompt that follows no key came from Remote Control or the command line, where a veto would lose it. */
const keyToPromptMs = 30_000;

const discarded: Effect = { type: 'announce', event: { type: 'handoff/away-discarded' } };

/** The life of the away summary. The handoff feature writes, stores and delivers it. */
export function followAway(state: IdleState, event: Event, world: World): Step<IdleState> {
  const { away } = state;
  if (away.stage === 'writing' && (world.isPaused || state.isTimerPaused)) return abandon(state);
  switch (event.type) {
    case 'handoff/away-ready':
      return offer(state, event, world);
    case 'handoff/away-failed':
      if (away.stage !== 'writing') return { state };
      return {
        state: { ...state, away: noAway },
        effects: [notice('warning', world.text.idle.awayFailed(event.reason))],
      };
    case 'handoff/use-failed':
      return { state: away.stage === 'resuming' ? { ...state, away: { ...away, stage: 'ready' } } : state };
    case 'handoff/delivered':
      return away.stage === 'writing' ? discard(state) : forget(state);
    case 'turn-started':
      return away.stage === 'writing' && !event.agentId ? discard(state) : { state };
    case 'step':
    case 'rewound':
      return discard(state);
    case 'session-started':
      // The summary of a conversation that was only left stays stored, and is offered when that one is resumed.
      return event.source === 'compact' || away.stage === 'writing' ? discard(state) : forget(state);
    case 'handoff/restored':
      return event.away || event.sessionId !== world.conversation.id ? { state } : warnOfRewrite(state, world);
    case 'user-input':
      return { state: away.stage === 'ready' && !away.hasHeld ? { ...state, lastKeyAtMs: world.nowMs } : state };
    case 'prompt':
      return holdFirstMessage(state, event, world);
    default:
      return { state };
  }
}

/** One that is being delivered is no longer ours to discard. */
export function discard(state: IdleState): Step<IdleState> {
  const { stage } = state.away;
  return { ...forget(state), effects: stage === 'writing' || stage === 'ready' ? [discarded] : [] };
}

function forget(state: IdleState): Step<IdleState> {
  return { state: state.away.stage === 'none' ? state : { ...state, away: noAway } };
}

/** After the pause it may be written again. */
function abandon(state: IdleState): Step<IdleState> {
  const { lull, absence } = state;
  return discard({
    ...state,
    lull: lull && { ...lull, isSummarised: false },
    absence: { ...absence, summaries: Math.max(0, absence.summaries - 1) },
  });
}

function offer(state: IdleState, event: Event & { type: 'handoff/away-ready' }, world: World): Step<IdleState> {
  const isCurrent = event.isRestored
    ? !world.conversation.canFork
    : event.isBeforePlanLimit || state.away.stage === 'writing';
  if (!isCurrent) return state.away.stage === 'none' ? { state, effects: [discarded] } : { state };
  const { text, conversation } = world;
  const summary = { recordId: event.recordId, handoffTokens: event.handoffTokens, hasHeld: false };
  // The first line stays in the transcript for hours, so it says nothing about the cache.
  const line = event.isRestored
    ? describeChoice(state, summary, world)
    : text.idle.offer(summary.handoffTokens, conversation.contextTokens ?? 0);
  return { state: { ...state, away: { stage: 'ready', ...summary } }, effects: [{ type: 'show-line', text: line }] };
}

/** It waits for the conversation's records, since with a summary on offer the choice is another. */
function warnOfRewrite(state: IdleState, { conversation, settings, nowMs, text }: World): Step<IdleState> {
  const warmth = warmthOf(state, conversation);
  if (!warmth || !isCold(warmth, nowMs) || warmth.rewriteTokens < settings.minTokens) return { state };
  return { state, effects: [{ type: 'show-line', text: text.idle.resumedCold(warmth.rewriteTokens) }] };
}

function holdFirstMessage(state: IdleState, prompt: Event & { type: 'prompt' }, world: World): Step<IdleState> {
  const { away, lastKeyAtMs } = state;
  if (away.stage !== 'ready' || away.hasHeld || world.isPaused || world.answered.veto !== undefined) return { state };
  const isInBox =
    isUsersWords(prompt) &&
    !prompt.isQueued &&
    !prompt.command &&
    lastKeyAtMs !== undefined &&
    world.nowMs - lastKeyAtMs < keyToPromptMs;
  if (!isInBox || !isCold(warmthOf(state, world.conversation), world.nowMs)) return { state };
  return {
    state: { ...state, away: { ...away, hasHeld: true } },
    answer: { veto: `${world.text.idle.held} ${describeChoice(state, away, world)}` },
  };
}
