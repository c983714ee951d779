import type { Event } from '../core/events.ts';
import type { Feature, World } from '../core/feature.ts';
import { andThen, inOrder, type Step } from '../core/step.ts';
import { runAction } from './actions.ts';
import { trackActivity } from './activity.ts';
import { followAway } from './away.ts';
import { finishRefresh } from './refresh.ts';
import { announceIdleness, sendDue, setTimer, timerName } from './schedule.ts';
import { type IdleState, initialIdleState } from './state.ts';
import { type IdleView, idleView } from './view.ts';

export const idleFeature: Feature<IdleState, IdleView> = {
  initial: initialIdleState,
  view: idleView,
  reduce: (state, event, world) => andThen(follow(state, event, world), (next) => setTimer(next, world)),
};

function follow(state: IdleState, event: Event, world: World): Step<IdleState> {
  if (event.type === 'timer' && event.name === timerName) {
    return inOrder([sendDue, announceIdleness], { ...state, timerAtMs: undefined }, world);
  }
  if (event.type === 'idle/ledger-changed') {
    const entry = { atMs: world.nowMs, automaticRequests: event.automaticRequests };
    return { state: { ...state, ledger: { ...entry, revision: state.ledger.revision + 1 } } };
  }
  return inOrder([trackActivity, runAction, followAway, finishRefresh], state, event, world);
}
