import type { Effect } from '../../core/effects.ts';
import type { Event } from '../../core/events.ts';
import type { World } from '../../core/feature.ts';
import type { Step } from '../../core/step.ts';

/** The longest that a conversation's first request waits for us at one event. What comes later rides on a tool result or prompt. */
export const longestWaitMs = 2000;

/** Holds the event, with a timer that lets the feature answer with what it has before the hold runs out. */
export function holdAnswer<State extends { held: number[] }>(
  timer: string,
  step: Step<State>,
  world: World,
): Step<State> {
  return {
    state: { ...step.state, held: [...step.state.held, world.eventId] },
    effects: [...(step.effects ?? []), { type: 'timer', name: timer, atMs: world.nowMs + longestWaitMs }],
    holdMs: longestWaitMs + 200,
  };
}

export function releaseAnswers<State extends { held: number[] }>(
  timer: string,
  { state, answer = {} }: Step<State>,
): Step<State> {
  // Said twice, it would be read twice.
  const answers = state.held.map(
    (eventId, index): Effect => ({ type: 'answer', eventId, answer: index === state.held.length - 1 ? answer : {} }),
  );
  return { state: { ...state, held: [] }, effects: [{ type: 'timer', name: timer, atMs: undefined }, ...answers] };
}

/** Whether text for the main conversation can ride on the answer to this event. */
export function canCarryContext(event: Event, world: World): boolean {
  if (event.type === 'prompt') return world.answered.veto === undefined;
  return event.type === 'tool-result' && event.agentId === undefined;
}
