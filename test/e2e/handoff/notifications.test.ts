import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { until } from '../../support/index.ts';
import { bash, converse, gate, occurrences } from './setup.ts';

/** A conversation with a background shell that ends, and notifies, when the test says so. */
async function withBackgroundShell(options = {}) {
  const waiting = bash('until [ -e finish ]; do sleep 0.02; done; touch finished', { run_in_background: true });
  const session = await converse({
    args: ['--allowedTools=Bash'],
    script: (request) => (request.kind === 'turn' && request.ordinal === 2 ? waiting : undefined),
    ...options,
  });
  await session.say('start the job');
  return {
    ...session,
    async finishShell() {
      session.scratch.write('finish', '');
      await until(() => existsSync(join(session.scratch.project, 'finished')));
    },
    async expectBothOnce() {
      await session.waitForRequest('turn', ({ text }) => text.includes('<status>completed'));
      await session.waitForNotice('Handed off');
      await session.waitForPrompt();
      await session.send('LAST-WORDS');
      const { text } = await session.waitForRequest('turn', (request) => request.text.includes('LAST-WORDS'));
      expect(occurrences(text, 'SUMMARY-BODY')).toBe(1);
      expect(occurrences(text, '<status>completed')).toBe(1);
      expect(occurrences(text, 'LAST-WORDS')).toBe(1);
      expect(occurrences(text, 'OLD-REPLY')).toBe(1);
    },
  };
}

test('a notification during the summary is kept, by a handoff in place', async () => {
  const session = await withBackgroundShell({ holdsSummary: true });
  session.shortcut('h');
  await session.waitForRequest('fork');
  await session.finishShell();
  await session.waitForRequest('turn', 4);
  session.summary.release();
  await session.expectBothOnce();
  expect(session.pane()).toContain('in place');
});

test.each(['SessionEnd', 'SessionStart'])(
  'a notification at the %s of the clear reaches the new conversation',
  async (event) => {
    const clearing = gate(event);
    const session = await withBackgroundShell(clearing.options);
    session.shortcut('h');
    await clearing.reached();
    await session.finishShell();
    clearing.open();
    await session.expectBothOnce();
    expect(session.api.of('turn')[3].text).toContain('SUMMARY-BODY');
  },
);

test('a notification that races the typing is neither lost nor doubled', async () => {
  const session = await withBackgroundShell({ holdsSummary: true });
  session.shortcut('h');
  await session.waitForRequest('fork');
  session.summary.release();
  await session.finishShell();
  await session.expectBothOnce();
});
