import { expect, test } from 'vitest';
import { simulate } from '../../../engine/simulate.ts';
import { showUi } from '../../ui/harness.ts';

test.each([
  ['pane', { columns: 32, rows: 40 }, /Inbox +1 guard · 2 to promote/],
  ['row', { kind: 'row', columns: 160, rows: 1 }, /3 to review/],
])('the %s counts a proposed guard once in the Inbox, until it is decided', async (_, layout, wanted) => {
  const sim = simulate({ startMs: Date.now() });
  sim.send({ type: 'guards/loaded', guards: [{ id: 1, state: 'proposed', tool: 'Bash', command: 'rm' }] });
  sim.send({ type: 'promotion/counted', waiting: 2 });
  const ui = showUi({ sim, layout });
  const screen = await ui.waitFor(wanted);
  expect(screen.match(/to review|Inbox/g)).toHaveLength(1);

  ui.change(() => {
    sim.send({ type: 'guards/loaded', guards: [] });
    sim.send({ type: 'promotion/counted', waiting: 0 });
  });
  await ui.waitFor((shown) => !/to review|Inbox/.test(shown));
});
