import { describe, expect, test } from 'vitest';
import { firstDone } from './labelled/first-done.ts';
import { firstLanguage } from './labelled/first-language.ts';
import { firstRepeats } from './labelled/first-repeats.ts';
import { secondDone } from './labelled/second-done.ts';
import { secondLanguage } from './labelled/second-language.ts';
import { secondRepeats } from './labelled/second-repeats.ts';
import { thirdDone, thirdLanguage, thirdRepeats } from './labelled/third.ts';
import { play } from './scene.ts';

/** Model-labelled, by what a user would expect. Commands in them are only ever judged as strings. */
const sets = [
  {
    name: 'repeats',
    cases: [...firstRepeats, ...secondRepeats, ...thirdRepeats],
    wording: /has now failed|You have repeated/,
  },
  {
    name: 'claims of being done',
    cases: [...firstDone, ...secondDone, ...thirdDone],
    wording: /says the work is done/,
  },
  {
    name: 'reply languages',
    cases: [...firstLanguage, ...secondLanguage, ...thirdLanguage],
    wording: /last reply was in/,
  },
];

test('the set has over 200 cases, half of them near misses', () => {
  const cases = sets.flatMap((set) => set.cases);
  expect(cases.length).toBeGreaterThan(200);
  expect(cases.filter(({ isWanted }) => isWanted)).toHaveLength(cases.length / 2);
});

describe.each(sets)('$name', ({ cases, wording }) => {
  test.each(cases.filter(({ isWanted }) => isWanted))('one nudge: $title', ({ scene }) => {
    expect(play(scene)).toEqual([expect.stringMatching(wording)]);
  });

  test.each(cases.filter(({ isWanted }) => !isWanted))('no nudge: $title', ({ scene }) => {
    expect(play(scene)).toEqual([]);
  });
});
