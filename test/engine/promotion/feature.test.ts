import { expect, test } from 'vitest';
import { simulate } from '../simulate.ts';

test('offers are counted at launch, and changes during a count cause just one more', () => {
  const sim = simulate();
  expect(sim.take('promotion/count')).toHaveLength(1);
  for (const type of ['memory/changed', 'guards/changed', 'memory/changed']) sim.send({ type });
  expect(sim.take('promotion/count')).toEqual([]);

  sim.send({ type: 'promotion/counted', waiting: 1 });
  expect(sim.take('promotion/count')).toHaveLength(1);
  sim.send({ type: 'promotion/counted', waiting: 2 });
  expect(sim.take('promotion/count')).toEqual([]);
  expect(sim.snapshot().promotion.waiting).toBe(2);
  expect(sim.command('').reply).toContain('Promotion: 2 offers in the Inbox');
});
