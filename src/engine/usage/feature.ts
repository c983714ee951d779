import type { Event } from '../core/events.ts';
import type { Feature, World } from '../core/feature.ts';
import { inOrder, reply, type Step } from '../core/step.ts';
import { type CostState, costLines, followCost, noCost } from './cost.ts';
import { describeShares } from './describe.ts';
import { followPlan, noPlan, type PlanState } from './plan.ts';
import { listPrompted, type OpenNudge } from './prompted.ts';
import { type TurnStart, watchRewrites } from './rewrite.ts';
import { type Share, sharesOf } from './shares.ts';
import { planLines, resultLines } from './status.ts';

interface UsageState {
  plan: PlanState;
  cost: CostState;
  turnStart?: TurnStart;
  nudge?: OpenNudge;
  /** What fills the context, as of the last turn's end. */
  context?: { epoch: number; shares: Share[]; hasResults: boolean };
}

export interface UsageView {
  shares: Share[];
}

const shownResults = 5;
const resultsWaitMs = 3000;

const parts = [
  within('plan', followPlan),
  within('cost', followCost),
  within('turnStart', watchRewrites),
  within('nudge', listPrompted),
  followContext,
];

/** Where the tokens go: the plan's windows, the context's shares, the cost, and requests that we did not send ourselves. */
export const usageFeature: Feature<UsageState, UsageView> = {
  initial: { plan: noPlan, cost: noCost },
  view: (state, world) => ({ shares: currentContext(state, world)?.shares ?? [] }),
  reduce: (state, event, world) => inOrder(parts, state, event, world),
};

function followContext(state: UsageState, event: Event, world: World): Step<UsageState> {
  const { conversation, text } = world;
  // Until the model answers in this epoch, Claude Code can still be describing the last one.
  if (event.type === 'measured' && event.contextUse && conversation.canFork) {
    const hasResults = event.contextUse.tools.length > 0;
    return {
      state: { ...state, context: { epoch: conversation.epoch, shares: sharesOf(event.contextUse), hasResults } },
    };
  }
  if (event.type === 'usage/results-read') {
    return {
      state,
      effects: [{ type: 'answer', eventId: event.eventId, answer: { reply: resultLines(event.results, text) } }],
    };
  }
  return event.type === 'action' && event.name === 'status' ? status(state, world) : { state };
}

function status(state: UsageState, world: World): Step<UsageState> {
  const { text, eventId, conversation } = world;
  const context = currentContext(state, world);
  const shares = context ? [text.usage.shares(describeShares(context.shares, text))] : [];
  const step = reply({ state }, ...planLines(world), ...costLines(state.cost, world), ...shares);
  // A resumed conversation holds results before its first turn here has told us of them.
  const mayHoldResults = context ? context.hasResults : !conversation.canFork && state.cost.current.usd;
  if (!mayHoldResults) return step;
  return { ...step, effects: [{ type: 'usage/read-results', eventId, count: shownResults }], holdMs: resultsWaitMs };
}

function currentContext({ context }: UsageState, { conversation }: World): UsageState['context'] {
  return context?.epoch === conversation.epoch ? context : undefined;
}

function within<Key extends keyof UsageState>(
  key: Key,
  part: (state: UsageState[Key], event: Event, world: World) => Step<UsageState[Key]>,
) {
  return (state: UsageState, event: Event, world: World): Step<UsageState> => {
    const step = part(state[key], event, world);
    return { ...step, state: step.state === state[key] ? state : { ...state, [key]: step.state } };
  };
}
