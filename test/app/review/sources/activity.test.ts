import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { periodStartMs } from '../../../../src/engine/ledger/report.ts';
import { localDate } from '../../../../src/engine/text/moments.ts';
import { saveHappening } from '../../../../src/supervisor/activity/store.ts';
import { closeRequest, recordKeptWarm } from '../../../../src/supervisor/ledger/jobs.ts';
import { dayFile } from '../../../../src/supervisor/ledger/store.ts';
import { keptWarm, request } from '../../../engine/ledger/records.ts';
import { simulate } from '../../../engine/simulate.ts';
import { showUi, useWorkspace } from '../../ui/harness.ts';

test('the Activity tab lists requests, savings, events and damaged days, and follows the ledger', async () => {
  const workspace = useWorkspace();
  await closeRequest(workspace, request());
  await recordKeptWarm(workspace, keptWarm());
  writeFileSync(dayFile(workspace, localDate(periodStartMs(Date.now(), 3))).path, '{');
  const ui = showUi({ workspace });
  ui.open('activity');
  await ui.waitFor('cache read 200k');
  await ui.waitFor('avoided rewriting 200k after 1h 30m away');
  await ui.waitFor('Estimated net saving: the price of 360k input tokens');
  await ui.waitFor('problem');

  const changed = await closeRequest(workspace, request({ purpose: 'notes', outcome: 'timeout', usage: undefined }));
  ui.change((sim) => sim.send({ type: 'idle/ledger-changed', ...changed }));
  await ui.waitFor('timed out');
  await ui.waitFor('today 2/100');
  ui.change((sim) => sim.send({ type: 'noticed', tone: 'info', text: 'Something happened' }));
  await ui.waitFor('Something happened');
});

test("a later launch reads the night's guard blocks and handoffs, each under its feature and with secrets masked", async () => {
  const workspace = useWorkspace();
  const night = simulate({ startMs: Date.now() - 8 * 3_600_000 });
  const guard = { id: 1, state: 'on', mode: 'deny', tool: 'Bash', command: 'curl', message: 'No uploads.' };
  night.send({ type: 'guards/loaded', guards: [guard] });
  night.ask({ type: 'tool-call', callId: 'c', tool: 'Bash', input: { command: 'curl' } });
  const [{ eventId, call }] = night.take('guards/judge');
  const hits = [{ guard, subject: 'curl https://ann:hunter2hunter2@example.test' }];
  night.send({ type: 'guards/judged', eventId, call, decision: { decision: 'deny', hits, problems: [] } });
  night.send({ type: 'noticed', tone: 'good', topic: 'handoff', text: 'Handed off at 344k' });
  expect(night.notices()).toEqual(['Handed off at 344k']);
  for (const { happening } of night.take('activity/save')) await saveHappening(workspace, happening);

  const ui = showUi({ workspace });
  ui.open('activity');
  expect(await ui.waitFor(/handoff +✓ Handed off at 344k.*\n +guard +! blocked curl/)).not.toContain('hunter2');
});
