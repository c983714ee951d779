import { expect, test } from 'vitest';
import { launch, useScratch } from '../support/index.ts';
import { correction, notesRequests } from './memory-support.ts';

test('two terminals show one figure, and at the limit that one of them meets, neither sends anything', async () => {
  const scratch = useScratch();
  const plan = { five_hour: { used: 0.55, resetsAtMs: Date.now() + 3_600_000 } };
  const quiet = await launch({ scratch, subscription: 'max', plan });
  const busy = await launch({ scratch, subscription: 'max', plan });
  await quiet.say(correction);
  await quiet.waitForPane(/Plan +5h 55% · resets \d\d:\d\d/);
  plan.five_hour.used = 0.93;
  await busy.say('hello');
  await quiet.waitForPane('5h 93%');

  plan.five_hour.used = 1;
  await busy.say('once more');
  await busy.waitForPane('limit reached: sending nothing');
  await quiet.waitForPane('limit reached: sending nothing');
  const sent = quiet.api.requests.length;
  await quiet.send('/handoff distill');
  await quiet.waitForPrompt();
  await quiet.send('/handoff');
  await quiet.waitForChild(/Plan: 5h 100%/);
  expect(quiet.api.requests).toHaveLength(sent);
  expect(notesRequests(quiet)).toEqual([]);
  expect((await quiet.ctx('report', '--json')).json().total.requests).toBe(0);
});
