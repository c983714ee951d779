import { type Answer, mergeAnswers } from './answer.ts';
import type { Effect } from './effects.ts';

export interface Step<State> {
  state: State;
  effects?: Effect[];
  answer?: Answer;
  /** Keeps the asker waiting for this feature's `answer` effect, at most this long. Then `hold-expired` comes. */
  holdMs?: number;
}

/** One step, then another from the state that it left. Effects and answers add up, and the longer hold stands. */
export function andThen<State>(first: Step<State>, next: (state: State) => Step<State>): Step<State> {
  const second = next(first.state);
  const holdsMs = [first.holdMs, second.holdMs].filter((holdMs) => holdMs !== undefined);
  return {
    state: second.state,
    effects: [...(first.effects ?? []), ...(second.effects ?? [])],
    answer: first.answer && second.answer ? mergeAnswers(first.answer, second.answer) : (first.answer ?? second.answer),
    holdMs: holdsMs.length > 0 ? Math.max(...holdsMs) : undefined,
  };
}

/** Runs each part on the state that the one before it left. */
export function inOrder<State, Rest extends unknown[]>(
  parts: ((state: State, ...rest: Rest) => Step<State>)[],
  state: State,
  ...rest: Rest
): Step<State> {
  return parts.reduce<Step<State>>((step, part) => andThen(step, (next) => part(next, ...rest)), { state });
}

export function withEffects<State>(step: Step<State>, ...effects: Effect[]): Step<State> {
  return andThen(step, (state) => ({ state, effects }));
}

export function reply<State>(step: Step<State>, ...lines: string[]): Step<State> {
  return andThen(step, (state) => ({ state, answer: { reply: lines } }));
}
