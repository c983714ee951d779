import { expect, test } from 'vitest';
import { andThen, inOrder } from '../../../src/engine/core/step.ts';

const line = (text) => ({ type: 'show-line', text });

test('each part sees the state that the one before it left, and their effects keep that order', () => {
  const add = (state, amount) => ({ state: state + amount, effects: [line(`add to ${state}`)] });
  const multiply = (state, amount) => ({ state: state * amount, effects: [line(`multiply ${state}`)] });
  expect(inOrder([add, multiply], 1, 3)).toEqual({ state: 12, effects: [line('add to 1'), line('multiply 4')] });
});

test('no part loses its answer: lists add up, and the first veto stands', () => {
  const first = { state: 0, answer: { context: ['a'], veto: 'first' } };
  const second = andThen(first, (state) => ({ state, answer: { context: ['b'], veto: 'second', title: 't' } }));
  expect(andThen(second, (state) => ({ state })).answer).toEqual({ context: ['a', 'b'], veto: 'first', title: 't' });
});

test.each([
  [undefined, undefined, undefined],
  [500, undefined, 500],
  [undefined, 0, 0],
  [900, 500, 900],
  [500, 900, 900],
])('holds of %s and %s ms make one of %s ms', (firstMs, secondMs, holdMs) => {
  expect(andThen({ state: 0, holdMs: firstMs }, (state) => ({ state, holdMs: secondMs })).holdMs).toBe(holdMs);
});
