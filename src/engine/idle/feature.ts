import type { Feature, Step, World } from '../core/feature.ts';
import type { Event } from '../features.ts';
import { runAction } from './actions.ts';
import { trackActivity } from './activity.ts';
import { followAway } from './away.ts';
import { finishRefresh } from './refresh.ts';
import { announceIdleness, sendDue, setTimer, timerName } from './schedule.ts';
import { type IdleState, initialIdleState } from './state.ts';
import { type IdleView, idleView } from './view.ts';

type Stage = (state: IdleState) => Step<IdleState>;

export const idleFeature: Feature<IdleState, IdleView> = {
  initial: initialIdleState,
  view: idleView,
  reduce(state, event, world) {
    const stages = [...stagesFor(event, world), (next: IdleState) => setTimer(next, world)];
    return stages.reduce<Step<IdleState>>(
      (before, stage) => {
        const step = stage(before.state);
        const effects = [...(before.effects ?? []), ...(step.effects ?? [])];
        return { state: step.state, effects, answer: step.answer ?? before.answer };
      },
      { state },
    );
  },
};

function stagesFor(event: Event, world: World): Stage[] {
  if (event.type === 'timer' && event.name === timerName) {
    return [
      (state) => ({ state: { ...state, timerAtMs: undefined } }),
      (state) => sendDue(state, world),
      (state) => announceIdleness(state, world),
    ];
  }
  if (event.type === 'idle/ledger-changed') {
    const entry = { atMs: world.nowMs, automaticRequests: event.automaticRequests };
    return [(state) => ({ state: { ...state, ledger: { ...entry, revision: state.ledger.revision + 1 } } })];
  }
  return [trackActivity, runAction, followAway, finishRefresh].map((stage) => (state) => stage(state, event, world));
}
