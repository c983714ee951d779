import { mergeAnswers } from '../../core/answer.ts';
import type { Step, World } from '../../core/feature.ts';
import type { Effect } from '../../features.ts';
import type { Facts } from '../content/compose.ts';
import { handoffLimit } from './limit.ts';
import type { HandoffState, Job } from './state.ts';

export type HandoffStep = Step<HandoffState>;

export const noJob: Job = { stage: 'none' };

/** One step, then another from the state that it left. */
export function andThen(first: HandoffStep, next: (state: HandoffState) => HandoffStep): HandoffStep {
  const second = next(first.state);
  return {
    state: second.state,
    effects: [...(first.effects ?? []), ...(second.effects ?? [])],
    answer: first.answer && second.answer ? mergeAnswers(first.answer, second.answer) : (first.answer ?? second.answer),
    holdMs: second.holdMs ?? first.holdMs,
  };
}

export function withEffects(step: HandoffStep, ...effects: Effect[]): HandoffStep {
  return andThen(step, (state) => ({ state, effects }));
}

export function reply(step: HandoffStep, line: string): HandoffStep {
  return andThen(step, (state) => ({ state, answer: { reply: [line] } }));
}

/** A share of the limit, within bounds: what suits 600k would fill a 100k conversation by itself. */
export function shareOfLimit(world: World, share: number, leastTokens: number, mostTokens: number): number {
  const limitTokens = handoffLimit(world.settings, world.conversation)?.tokens ?? Number.POSITIVE_INFINITY;
  return Math.max(leastTokens, Math.min(limitTokens * share, mostTokens));
}

export function factsOf(state: HandoffState, world: World): Facts {
  const { id, transcriptPath, lastReply, background } = world.conversation;
  const messageBudgetTokens = shareOfLimit(world, 0.1, 8000, 24_000);
  return { chain: state.chain, sessionId: id, transcriptPath, lastReply, background, messageBudgetTokens };
}
