import { advance } from '../../engine/core/advance.ts';
import { type Answer, mergeAnswers } from '../../engine/core/answer.ts';
import type { Effect } from '../../engine/core/effects.ts';
import type { Event } from '../../engine/core/events.ts';
import type { EngineState } from '../../engine/core/state.ts';
import type { Clock } from './clock.ts';

/** The effects that reach outside the engine. */
export type OutsideEffect = Exclude<Effect, { type: 'announce' | 'timer' | 'answer' }>;

export interface Loop {
  state(): EngineState;
  /** `onAnswer` is called once: at once, or when the last feature that held the answer lets go. */
  dispatch(event: Event, onAnswer?: (answer: Answer) => void): void;
}

interface LoopOptions {
  state: EngineState;
  clock: Clock;
  /** Must not throw. */
  carryOut(effect: OutsideEffect): void;
  onChange(): void;
}

interface HeldAnswer {
  answer: Answer;
  holders: number;
  finish(): void;
}

/** Feeds the engine one event at a time, and keeps its timers and held answers. */
export function createLoop({ state, clock, carryOut, onChange }: LoopOptions): Loop {
  const queue: [Event, ((answer: Answer) => void) | undefined][] = [];
  const timers = new Map<string, () => void>();
  const held = new Map<number, HeldAnswer>();
  let lastEventId = 0;
  let isDraining = false;

  function dispatch(event: Event, onAnswer?: (answer: Answer) => void): void {
    queue.push([event, onAnswer ?? (event.type === 'action' ? showReply : undefined)]);
    if (isDraining) return;
    isDraining = true;
    const before = state;
    try {
      for (let next = queue.shift(); next; next = queue.shift()) handle(...next);
    } finally {
      isDraining = false;
    }
    if (state !== before) onChange();
  }

  function showReply({ reply = [] }: Answer): void {
    for (const text of reply) dispatch({ type: 'noticed', tone: 'info', text });
  }

  function handle(event: Event, onAnswer: (answer: Answer) => void = () => {}): void {
    const eventId = ++lastEventId;
    const result = advance(state, event, clock.nowMs(), eventId);
    state = result.state;
    if (result.holdsMs.length === 0) onAnswer(result.answer);
    else hold(eventId, result.answer, result.holdsMs, onAnswer);
    for (const effect of result.effects) apply(effect);
  }

  function hold(eventId: number, answer: Answer, holdsMs: number[], onAnswer: (answer: Answer) => void): void {
    const entry: HeldAnswer = {
      answer,
      holders: holdsMs.length,
      finish() {
        cancelDeadline();
        held.delete(eventId);
        onAnswer(entry.answer);
      },
    };
    const cancelDeadline = clock.at(clock.nowMs() + Math.max(...holdsMs), () => {
      dispatch({ type: 'hold-expired', eventId });
      if (held.has(eventId)) entry.finish();
    });
    held.set(eventId, entry);
  }

  function apply(effect: Effect): void {
    if (effect.type === 'announce') dispatch(effect.event);
    else if (effect.type === 'timer') setTimer(effect.name, effect.atMs);
    else if (effect.type === 'answer') release(effect.eventId, effect.answer);
    else carryOut(effect);
  }

  function setTimer(name: string, atMs: number | undefined): void {
    timers.get(name)?.();
    if (atMs === undefined) timers.delete(name);
    else
      timers.set(
        name,
        clock.at(atMs, () => dispatch({ type: 'timer', name })),
      );
  }

  function release(eventId: number, answer: Answer): void {
    const entry = held.get(eventId);
    if (!entry) return;
    entry.answer = mergeAnswers(entry.answer, answer);
    if (--entry.holders === 0) entry.finish();
  }

  return { state: () => state, dispatch };
}
