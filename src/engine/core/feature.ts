import type { Conversation } from '../conversation/state.ts';
import type { Text } from '../messages/table.ts';
import type { Settings } from '../settings/types.ts';
import type { Answer } from './answer.ts';
import type { Event } from './events.ts';
import type { Step } from './step.ts';

/** All that a feature may know besides its own state. */
export interface World {
  nowMs: number;
  /** Names the event being handled, for a held answer. */
  eventId: number;
  settings: Settings;
  conversation: Conversation;
  /** The user paused automation. What they ask for still runs, and approved guards still apply. */
  isPaused: boolean;
  text: Text;
  /** What the features before this one have answered to the event. */
  answered: Answer;
}

/** A feature's decisions. Every feature sees every event, in the order of `registry.ts`. */
export interface Feature<State, View> {
  initial: State;
  reduce(state: State, event: Event, world: World): Step<State>;
  /** What the pane and the review view show. Small plain data: it is copied to another thread on each change. */
  view(state: State, world: World): View;
}
