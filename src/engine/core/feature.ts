import type { Conversation } from '../conversation/state.ts';
import type { Effect, Event } from '../features.ts';
import type { Text } from '../messages/table.ts';
import type { Settings } from '../settings/types.ts';
import type { Answer } from './answer.ts';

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

export interface Step<State> {
  state: State;
  effects?: Effect[];
  answer?: Answer;
  /** Keeps the asker waiting for this feature's `answer` effect, at most this long. */
  holdMs?: number;
}

/** A feature's decisions. Every feature sees every event, in the order of `features.ts`. */
export interface Feature<State, View> {
  initial: State;
  reduce(state: State, event: Event, world: World): Step<State>;
  /** What the pane and the review view show. Small plain data: it is copied to another thread on each change. */
  view(state: State, world: World): View;
}
