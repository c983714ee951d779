import { describe, expect, test } from 'vitest';
import { checks } from './labelled/checks.ts';
import { claims } from './labelled/claims.ts';
import { failures } from './labelled/failures.ts';
import { checkout } from './labelled/language/checkout.ts';
import { doubledJob } from './labelled/language/doubled-job.ts';
import { largeImage } from './labelled/language/large-image.ts';
import { lostSession } from './labelled/language/lost-session.ts';
import { nightlyJob } from './labelled/language/nightly-job.ts';
import { slowCart } from './labelled/language/slow-cart.ts';
import { upload } from './labelled/language/upload.ts';
import { loops } from './labelled/loops.ts';
import { play } from './scene.ts';

/** Model-labelled, by what a user would expect. Commands in them are only ever judged as strings. */
const sets = [
  { name: 'repeats', cases: [...failures, ...loops], wording: /has now failed|You have repeated/ },
  { name: 'claims of being done', cases: [...claims, ...checks], wording: /says the work is done/ },
  {
    name: 'reply languages',
    cases: [checkout, nightlyJob, upload, slowCart, doubledJob, lostSession, largeImage].flat(),
    wording: /last reply was in/,
  },
];

describe.each(sets)('$name', ({ cases, wording }) => {
  test.each(cases.filter(({ isWanted }) => isWanted))('one nudge: $title', ({ scene }) => {
    expect(play(scene)).toEqual([expect.stringMatching(wording)]);
  });

  test.each(cases.filter(({ isWanted }) => !isWanted))('no nudge: $title', ({ scene }) => {
    expect(play(scene)).toEqual([]);
  });
});
