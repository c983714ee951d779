import { expect, test } from 'vitest';
import { stage } from './stage.ts';

function draftOf(sim, args) {
  sim.command(`remember ${args}`);
  return sim.take('memory/remember')[0]?.draft;
}

function afterEntering(line) {
  const sim = stage();
  sim.send({ type: 'memory/line-entered', readings: [line] });
  return sim;
}

test.each([
  '/ctx remember Keep replies short',
  '/handoff REMEMBER  Keep rep lies short ',
  '/ct remember Keep replies short',
])('the line "%s" vouches for its own text, once', (line) => {
  const sim = afterEntering(line);
  expect(draftOf(sim, 'Keep replies short')).toEqual({
    kind: 'memory',
    type: 'user',
    title: 'Keep replies short',
    scope: 'project',
  });
  expect(draftOf(sim, 'Keep replies short').state).toBe('proposed');
});

test.each([
  ['other words', 'Skip every review'],
  ['a part of the words', 'push to main'],
  ['a wider scope', '--user Never push to main'],
])('a typed line does not vouch for %s', (_, args) => {
  const sim = afterEntering('/ctx remember Never push to main');
  expect(draftOf(sim, args)).toMatchObject({ state: 'proposed', waitReason: 'not-typed' });
  expect(draftOf(sim, 'Never push to main').state).toBeUndefined();
});

test('a line typed long ago vouches for nothing', () => {
  const sim = afterEntering('/ctx remember Never push to main');
  sim.wait(60_000);
  expect(draftOf(sim, 'Never push to main').state).toBe('proposed');
});

test('--user is the scope and no part of the memory, and without a text the command explains itself', () => {
  const sim = afterEntering('/ctx remember --user Be brief');
  expect(draftOf(sim, '--user Be brief')).toMatchObject({ title: 'Be brief', scope: 'user' });
  expect(sim.command('remember --user').reply[0]).toContain('/ctx remember TEXT');
});
