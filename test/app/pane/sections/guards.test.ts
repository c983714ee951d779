import { expect, test } from 'vitest';
import { simulate } from '../../../engine/simulate.ts';
import { showUi } from '../../ui/harness.ts';

test.each([
  ['pane', { columns: 32, rows: 40 }, /3 to review.*1 awaiting approval/s],
  ['row', { kind: 'row', columns: 160, rows: 1 }, /3 to review/],
])('the %s counts a proposed guard once among what there is to review', async (_, layout, wanted) => {
  const sim = simulate({ startMs: Date.now() });
  sim.send({ type: 'guards/loaded', guards: [{ id: 1, state: 'proposed', tool: 'Bash', command: 'rm' }] });
  sim.send({ type: 'promotion/counted', waiting: 2 });
  const screen = await showUi({ sim, layout }).waitFor(wanted);
  expect(screen.match(/to review/g)).toHaveLength(1);
});
