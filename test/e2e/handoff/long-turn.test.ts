import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { held } from '../../support/index.ts';
import { bash, converse, isSummaryRequest, occurrences } from './setup.ts';

const stepTokens = 12_000;
const stepsIn = (text) => [...text.matchAll(/^RAN-(\d+)$/gm)].map((match) => Number(match[1]));

test('at 120k one long turn hands off three times and finishes, with no step lost or run twice', async () => {
  const sizeOf = (request) => 20_000 + (stepTokens * stepsIn(request.text).length) / 2;
  const run = (step) => ({
    name: 'Bash',
    input: { command: `echo RAN-${step} | tee -a steps; echo "$CLAUDE_AUTOCOMPACT_PCT_OVERRIDE" >> inherited` },
  });
  const summaries = [];
  let steps = 0;
  let open = null;
  let requestsOverLimit = 0;
  const session = await converse({
    subscription: 'max',
    firstMessage: '',
    settings: { 'handoff.threshold': '120k' },
    env: { CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: '95' },
    args: ['--allowedTools=Bash'],
    async script(request) {
      if (isSummaryRequest(request)) {
        const number = summaries.push(request);
        open = held();
        await open.promise;
        open = null;
        return `HANDOFF: Part ${number}\nSEEN-UP-TO-${Math.max(...stepsIn(request.text))}\nEND OF HANDOFF`;
      }
      if (request.kind !== 'turn') return undefined;
      // The turn takes one whole step while the summary is open. Unpaced, this model would outgrow it within a second.
      requestsOverLimit = sizeOf(request) < 120_000 ? 0 : requestsOverLimit + 1;
      if (requestsOverLimit === 2) await session.waitFor(() => open);
      if (requestsOverLimit === 3) {
        open.release();
        await session.waitForNotice('ready for the next request');
      }
      if (request.text.includes('HANDOFF: Part 3')) return { text: 'WORK-DONE', contextTokens: sizeOf(request) };
      if (steps === 20) {
        await session.send('ALSO-THIS');
        await session.waitFor(() => !session.draft()?.includes('ALSO-THIS'));
      }
      return { thinking: 'Two more.', tools: [run(++steps), run(++steps)], contextTokens: sizeOf(request) };
    },
  });
  await session.send('do the long job');
  await session.waitFor(() => session.child().includes('WORK-DONE'), { timeoutMs: 100_000 });

  const lines = (file) => readFileSync(join(session.scratch.project, file), 'utf8').trim().split('\n');
  const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
  expect(lines('steps')).toEqual(upTo(steps).map((step) => `RAN-${step}`));
  expect(new Set(lines('inherited'))).toEqual(new Set(['95']));
  expect(summaries).toHaveLength(3);
  const turns = session.api.of('turn');
  expect(Math.max(...turns.map(sizeOf))).toBeLessThan(180_000);
  for (const summary of summaries) expect(sizeOf(summary)).toBeGreaterThanOrEqual(120_000);
  for (const [index, { text }] of turns.entries()) {
    const seen = Number(/SEEN-UP-TO-(\d+)/.exec(text)?.[1] ?? 0);
    expect(stepsIn(text).filter((step) => step > seen)).toEqual(upTo(2 * index, seen + 1));
    expect(text).toContain('do the long job');
    if (index > 10) expect(occurrences(text, 'ALSO-THIS')).toBeGreaterThan(0);
  }
  expect(await session.records()).toMatchObject(Array(3).fill({ kind: 'mid-turn', state: 'delivered' }));
});

test('a subagent that works beside the turn is never compacted, and a stopped supervisor leaves nothing set', async () => {
  const inherit = bash('echo "[$CLAUDE_AUTOCOMPACT_PCT_OVERRIDE]" >> inherited');
  const stopping = held();
  let part = 'first';
  let stepsWhileStopped = 0;
  const session = await converse({
    settings: { 'handoff.threshold': '120k' },
    args: ['--allowedTools=Bash'],
    async script(request) {
      if (request.kind === 'subagent')
        return part === 'first' ? { ...bash('echo AGENT-STEP'), contextTokens: 160_000 } : 'AGENT-DONE';
      if (request.kind !== 'turn' || request.ordinal === 1) return undefined;
      if (request.ordinal === 2)
        return {
          tools: [{ name: 'Agent', input: { description: 'look', prompt: 'AGENT-TASK', run_in_background: true } }],
        };
      if (part === 'first' && request.text.includes('SUMMARY-BODY')) {
        part = 'second';
        return { ...inherit, contextTokens: 20_000 };
      }
      if (part === 'second' && session.api.of('fork').length === 2) {
        part = 'stopped';
        await stopping.promise;
      }
      return part === 'stopped' && stepsWhileStopped++ >= 2 ? 'WORK-DONE' : { ...inherit, contextTokens: 125_000 };
    },
  });
  await session.send('do the long job');
  await session.waitFor(() => part === 'stopped');
  await session.waitForNotice('ready for the next request');
  process.kill(session.pid, 'SIGSTOP');
  stopping.release();
  await session.waitFor(() => stepsWhileStopped > 2).finally(() => process.kill(session.pid, 'SIGCONT'));
  await session.waitForChild('WORK-DONE');

  const agentRequests = session.api.of('subagent');
  expect(agentRequests.map(({ text }) => occurrences(text, 'echo AGENT-STEP'))).toEqual([...agentRequests.keys()]);
  expect(session.api.of('fork').filter((request) => !isSummaryRequest(request))).toEqual([]);
  expect(readFileSync(join(session.scratch.project, 'inherited'), 'utf8')).toMatch(/^(\[\]\n)+$/);
});
