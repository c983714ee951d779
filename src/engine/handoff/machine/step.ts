import type { World } from '../../core/feature.ts';
import type { Step } from '../../core/step.ts';
import type { Facts } from '../content/compose.ts';
import { handoffLimit } from './limit.ts';
import type { HandoffState, Job } from './state.ts';

export type HandoffStep = Step<HandoffState>;

export const noJob: Job = { stage: 'none' };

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
