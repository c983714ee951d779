import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { periodStartMs } from '../../src/engine/ledger/report.ts';
import { localDate } from '../../src/engine/text/moments.ts';
import { keptWarm, request } from '../engine/ledger/records.ts';
import { runCtx, useScratch } from '../support/index.ts';

function storeDay(scratch, daysAgo, day) {
  const path = join(scratch.ctxHome, 'ledger', `${localDate(periodStartMs(Date.now(), daysAgo + 1))}.json`);
  const content = typeof day === 'string' ? day : JSON.stringify({ version: 1, keptWarm: [], refused: 0, ...day });
  return scratch.write(path, content);
}

test('the report totals a period, a workspace or every request, as a table and as JSON', async () => {
  const scratch = useScratch();
  expect((await runCtx(scratch, 'report')).stdout).toMatch(/None\.\n\nRewrites avoided: 0\n/);

  storeDay(scratch, 0, {
    requests: [request({ workspace: scratch.project }), request({ purpose: 'handoff', isUserAsked: true })],
    refused: 2,
  });
  storeDay(scratch, 3, { requests: [request()], keptWarm: [keptWarm()] });
  storeDay(scratch, 45, { requests: [request()] });

  const { stdout } = await runCtx(scratch, 'report');
  expect(stdout).toMatch(/^refresh +2 +0 +0 +400k +0 +0$/m);
  expect(stdout).toMatch(/^handoff +1 /m);
  expect(stdout).toContain('Estimated net saving: the price of 340k input tokens');
  expect(stdout).toContain('Today: 1 of 100 automatic requests (spend.dailyRequests).\nThe cap stopped 2 more.');

  expect((await runCtx(scratch, 'report', '--project', '--list')).stdout).toMatch(
    /refresh .* answered\n\n.*\nEstimated net loss/,
  );
  expect((await runCtx(scratch, 'report', '--json', '--days', '60d')).json()).toMatchObject({
    purposes: { refresh: { requests: 3 }, handoff: { requests: 1 } },
    rewritesAvoided: { count: 1, tokens: 200_000 },
    estimate: { net: 320_000 },
  });
});

test('a damaged day is named and kept while the others are reported, and a bad period is refused', async () => {
  const scratch = useScratch();
  storeDay(
    scratch,
    0,
    `\ufeff${JSON.stringify({ requests: [request()], keptWarm: [], refused: 0 }, undefined, 1).replaceAll('\n', '\r\n')}`,
  );
  const damaged = storeDay(scratch, 1, '{"requests": 7}');
  const result = await runCtx(scratch, 'report', '--json');
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(`${damaged} is damaged`) });
  expect(result.json().total.requests).toBe(1);
  expect(readFileSync(damaged, 'utf8')).toBe('{"requests": 7}');

  expect(await runCtx(scratch, 'report', '--days', '1.5')).toMatchObject({
    status: 1,
    stderr: 'ctx-claude: --days takes a whole number from 1 to 3650, not "1.5".\n',
  });
});
