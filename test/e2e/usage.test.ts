import { expect, test } from 'vitest';
import { readRateOf } from '../../src/engine/ledger/prices.ts';
import { launch, runProgram, useScratch, useScriptedApi } from '../support/index.ts';

test('the pane and /handoff say where the tokens went, why a cache was rewritten, and what the chain cost', async () => {
  const scratch = useScratch({ 'big.txt': 'Some words to fill the line.\n'.repeat(1500) });
  const path = (name) => `${scratch.project}/${name}`;
  const calls = {
    look: [
      { name: 'Read', input: { file_path: path('big.txt') } },
      { name: 'Bash', input: { command: 'seq 3000' } },
    ],
    write: [{ name: 'Write', input: { file_path: path('total.js'), content: 'export const total = (a) => a + 1;\n' } }],
  };
  const options = {
    scratch,
    isMeasured: true,
    args: ['--allowedTools', 'Bash,Write'],
    settings: { 'notes.auto': false, minTokens: '10k' },
    script({ kind, lastUserText, toolResults, newText }) {
      if (kind !== 'turn' || newText.includes('[ctx-claude nudge]') || !calls[lastUserText]) return undefined;
      return toolResults.length === 0 ? { tools: calls[lastUserText] } : 'Done. The total is implemented.';
    },
  };
  const session = await launch(options);
  const status = async (of, wanted) => {
    await of.send('/handoff');
    await of.waitForChild(wanted);
    await of.waitForPrompt();
    return of.child().match(wanted).slice(1).map(Number);
  };
  await session.say('look');
  await session.waitForPane(/reads \d+%/);
  await session.say('write');
  const nudged = await session.waitForRequest('turn', ({ newText }) => newText.includes('[ctx-claude nudge]'));
  await session.waitForPrompt();
  expect(session.pane()).not.toContain('rewrote');

  await session.send('/model sonnet');
  await session.waitForChild(/Sonnet|Switch model/);
  if (session.draft() === undefined) session.press('enter');
  await session.waitForPrompt();
  await session.say('on another model');
  await session.waitForPane(/rewrote\s+\d+k\s+of\s+cache:\s+the\s+model\s+changed/);
  const [firstUsd] = await status(session, /estimates it: \$([\d.]+)[\s\S]*Largest results/);
  await session.waitForChild(/~1\dk +Read .*big\.txt\n +~3\.\dk +Bash seq 3000/);

  await session.send('/handoff now');
  await session.waitForRequest(
    'turn',
    ({ lastUserText, state }) => lastUserText.startsWith('[ctx-claude handoff]') && state === 'answered',
  );
  await session.waitForPrompt();
  const chainCost = /it: \$([\d.]+) for all parts, \$([\d.]+)/;
  const [allUsd, latestUsd] = await status(session, chainCost);
  expect(allUsd - latestUsd).toBeGreaterThanOrEqual(firstUsd - 0.01);
  expect(latestUsd).toBeLessThan(firstUsd);
  const { requests, today } = (await session.ctx('report', '--json')).json();
  expect(requests.filter(({ purpose }) => purpose === 'nudge')).toMatchObject([{ usage: nudged.usage }]);
  expect(today.automaticRequests).toBe(0);
  await session.quit();

  const resumed = await launch({ ...options, args: ['--continue'] });
  await resumed.waitForPane(/(part|·) 2/);
  expect((await status(resumed, chainCost))[0]).toBeGreaterThanOrEqual(allUsd);
});

test.each(['opus', 'sonnet', 'haiku', 'fable'])(
  'a cache read is priced as Claude Code prices it on %s',
  async (alias) => {
    const api = await useScriptedApi();
    const scratch = useScratch();
    const costOf = async (usage) => {
      api.script = () => ({ usage: { outputTokens: 0, ...usage } });
      const args = ['-p', 'hello', '--model', alias, '--output-format', 'json'];
      return (await runProgram(scratch, args, { apiUrl: api.url })).json().total_cost_usd;
    };
    const rate = (await costOf({ cacheReadTokens: 50_000 })) / (await costOf({ inputTokens: 50_000 }));
    expect(readRateOf(api.of('turn')[0].body.model)).toBeCloseTo(rate, 4);
  },
);

test('after a handoff in place the largest results are those still in the context, each once', async () => {
  const session = await launch({
    settings: { 'notes.auto': false, 'handoff.route': 'in-place' },
    script: ({ kind, lastUserText, toolResults }) =>
      kind === 'turn' && lastUserText.startsWith('seq') && toolResults.length === 0
        ? { tools: [{ name: 'Bash', input: { command: lastUserText } }] }
        : undefined,
  });
  for (const message of ['seq 3000', 'thanks', 'seq 1000']) await session.say(message);
  await session.send('/handoff now');
  await session.waitForPane('Handed off');
  await session.waitForPrompt();
  const { text } = await session.say('go on');
  expect(text.match(/"command":"seq \d+"/g)).toEqual(['"command":"seq 1000"']);
  await session.send('/handoff');
  await session.waitForChild('Largest results');
  await session.waitForPrompt();
  expect(
    session
      .child()
      .split('Largest results')[1]
      .match(/seq \d+/g),
  ).toEqual(['seq 1000']);
  expect((await session.ctx('report', '--json')).json().purposes.compaction).toMatchObject({
    requests: 1,
    unknownUsage: 0,
  });
});
