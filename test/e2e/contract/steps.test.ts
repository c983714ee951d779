import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useScratch } from '../../support/index.ts';
import { bash, launchBridge, play } from './bridge.ts';

const claudeSettings = { permissions: { allow: ['Bash'] } };

/** The steps and batch ends, with each first row named by a letter. */
function outline(claude) {
  const responses = [...new Set(claude.reports('step').map((step) => step.responseRowId))];
  return claude.reports().flatMap(({ type, responseRowId, toolCalls, text }) => {
    if (type === 'step') return `${'ABCDE'[responses.indexOf(responseRowId)]}${toolCalls} ${text}`.trim();
    return type === 'batch-ended' ? 'end' : [];
  });
}

test('a response whose first call ends while it streams stays whole, and a first row lasts as long as its size', async () => {
  const claude = await launchBridge({ claudeSettings });
  const calls = [...bash('echo 1').tools, ...bash('echo 2').tools];
  play(claude, [
    { text: 'First.', ...bash('echo 0') },
    { tools: calls, paceMs: 1200, contextTokens: 20_000 },
    bash('echo 3'),
    { text: 'Last.', contextTokens: 21_000 },
  ]);
  await claude.turn('work');
  expect(outline(claude)).toEqual(['A1 First.', 'end', 'B1', 'B2', 'end', 'B1', 'end', 'C0 Last.']);

  play(claude, [{ text: 'Trying.', ...bash('echo 4') }, ...Array(5).fill({ status: 400 })]);
  claude.forget();
  await claude.send('fail');
  await claude.report('turn-ended', { reason: 'error' });
  expect(outline(claude)).toEqual(['A1 Trying.', 'end']);
  await claude.waitForPrompt();

  play(claude, [{ text: `Cut short.\n\n${'more '.repeat(5000)}`, paceMs: 20 }]);
  claude.forget();
  await claude.send('talk');
  await claude.waitFor('Cut short.');
  claude.press('escape');
  await claude.report('turn-ended', { reason: 'aborted' });
  expect(outline(claude)).toEqual([expect.stringMatching(/^A0 Cut short\./)]);
});

test('Claude Code waits for one hook of ours in a call, and for no post', async () => {
  const scratch = useScratch();
  const log = join(scratch.root, 'debug.log');
  const options = { scratch, claudeSettings, args: ['--debug-file', log], env: { CTX_CLAUDE_ASKS: '0' } };
  const claude = await launchBridge({ ...options, hasNews: () => false, answers: { 'listing-tools': { tools: [] } } });
  claude.server.watchTools({ tools: ['Bash'], telltale: 'git' });
  const calls = 20;
  play(
    claude,
    Array.from({ length: calls }, (_, index) => bash(`echo ${index}`)),
  );
  await claude.turn('work');

  const heard = () => readFileSync(log, 'utf8').match(/(?<=ctx-claude@inline )\S+(?= settled)/g);
  await claude.waitFor(() => heard().includes('turn.complete'));
  const inEachCall = heard().filter((event, _, all) => all.filter((other) => other === event).length >= calls);
  expect(new Set(inEachCall)).toEqual(new Set(['tool.call']));
  expect(claude.reports('tool-call')).toEqual([]);
  expect(claude.posts.filter(({ asks }) => asks !== undefined).length).toBeLessThan(calls);
});
