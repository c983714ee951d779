import type { Event } from '../core/events.ts';
import type { World } from '../core/feature.ts';
import type { Step } from '../core/step.ts';
import type { EarlierCost } from './events.ts';

interface Cost {
  sessionId: string;
  usd?: number;
  /** Of the chain's conversations before this one. Claude Code starts its figure again at each clear. */
  earlier?: EarlierCost;
}

export interface CostState {
  current: Cost;
  left?: Cost;
}

export const noCost: CostState = { current: { sessionId: '' } };

const unknownCost: EarlierCost = { usd: 0, isPartial: true };

export function followCost(before: CostState, event: Event, { conversation }: World): Step<CostState> {
  const sessionId = conversation.id;
  const state = before.current.sessionId === sessionId ? before : { current: { sessionId }, left: before.current };
  const change = (cost: Partial<Cost>) => ({ ...state, current: { ...state.current, ...cost } });
  switch (event.type) {
    case 'measured':
      return { state: event.costUsd === state.current.usd ? state : change({ usd: event.costUsd }) };
    case 'handoff/delivered': {
      if (event.fromSessionId === sessionId) return { state };
      const earlier = state.left?.sessionId === event.fromSessionId ? totalOf(state.left) : unknownCost;
      return { state: change({ earlier }), effects: [{ type: 'usage/save-cost', sessionId, earlier }] };
    }
    case 'handoff/restored':
      if (event.sessionId !== sessionId || event.chain.id === sessionId || state.current.earlier) return { state };
      return { state: change({ earlier: unknownCost }), effects: [{ type: 'usage/load-cost', sessionId }] };
    case 'usage/cost-loaded':
      return { state: event.sessionId === sessionId ? change({ earlier: event.earlier }) : state };
    default:
      return { state };
  }
}

export function costLines({ current }: CostState, { text }: World): string[] {
  if (!current.usd && !current.earlier?.usd) return [];
  const { usd, isPartial } = totalOf(current);
  return [current.earlier ? text.usage.chainCost(usd, current.usd ?? 0, isPartial) : text.usage.cost(usd)];
}

function totalOf({ usd, earlier }: Cost): EarlierCost {
  return { usd: (usd ?? 0) + (earlier?.usd ?? 0), isPartial: earlier?.isPartial ?? false };
}
