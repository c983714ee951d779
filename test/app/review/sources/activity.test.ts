import { writeFileSync } from 'node:fs';
import { test } from 'vitest';
import { periodStartMs } from '../../../../src/engine/ledger/report.ts';
import { localDate } from '../../../../src/engine/text/moments.ts';
import { closeRequest, recordKeptWarm } from '../../../../src/supervisor/ledger/jobs.ts';
import { dayFile } from '../../../../src/supervisor/ledger/store.ts';
import { keptWarm, request } from '../../../engine/ledger/records.ts';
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
