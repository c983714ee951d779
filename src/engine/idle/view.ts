import type { World } from '../core/feature.ts';
import { type Plan, planOf } from './plan.ts';
import { type Away, type IdleState, noAway, type Stop } from './state.ts';
import { type Warmth, warmthOf } from './warmth.ts';

export interface IdleView {
  warmth?: Warmth;
  plan: Plan;
  /** Sent in this absence. */
  refreshes: number;
  stop?: Stop;
  away: Away;
  ledger: IdleState['ledger'];
}

export function idleView(state: IdleState, world: World): IdleView {
  const { away, absence, ledger } = state;
  const isOvertaken = away.stage === 'ready' && world.conversation.isTurnRunning;
  return {
    warmth: warmthOf(state, world.conversation),
    plan: planOf(state, world),
    refreshes: absence.refreshes,
    stop: absence.stop,
    away: isOvertaken ? noAway : away,
    ledger,
  };
}
