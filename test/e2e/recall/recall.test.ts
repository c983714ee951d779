import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderNameOf } from '../../../src/supervisor/transcript/folders.ts';
import { writeRows } from '../../engine/transcript/rows.ts';
import { canManageSettings, programPath, until, useScratch } from '../../support/index.ts';
import { bash, converse } from '../handoff/setup.ts';

const secret = ['ghp', 'q7Zr2LmX9vKd4TnB8sWc1YhF6jPa3UeG5oRi'].join('_');
const recall = (input) => ({ tools: [{ name: 'Recall', input }] });
const hasRecall = (request) => request.body.tools.some(({ name }) => name === 'Recall');

/** A message `order N` is answered by that tool call, and the next request brings its result. */
function script({ kind, lastUserText, toolResults }) {
  const isOrder = (kind === 'turn' || kind === 'subagent') && /^order \d+$/.test(lastUserText);
  return isOrder && toolResults.length === 0 ? orders[lastUserText.slice('order '.length)] : undefined;
}
const orders = [];
const order = (reply) => `order ${orders.push(reply) - 1}`;

async function resultOf(session, reply) {
  const { ordinal } = await session.say(order(reply));
  return session.api.of('turn')[ordinal].toolResults[0];
}

function plant(scratch, cwd, sessionId, text) {
  const file = writeRows({ cwd, sessionId });
  file.user(text);
  scratch.write(join(scratch.home, '.claude', 'projects', folderNameOf(cwd), `${sessionId}.jsonl`), file.text());
}

test.each(['auto', 'in-place'])(
  'a fact from a tool result, three handoffs and a restart ago, comes back on the %s route',
  async (route) => {
    const scratch = useScratch({ 'gateway.txt': `gateway port 48213\ngateway key ${secret}\n` });
    plant(scratch, `${scratch.project}-other`, 'other-project', 'gateway port OTHER-PROJECT');
    plant(scratch, scratch.project, 'other-work', 'gateway port OTHER-WORK');
    const options = { scratch, script, settings: { 'handoff.route': route }, firstMessage: '' };
    const first = await converse({ ...options, args: ['--allowedTools=Bash'] });
    await resultOf(first, bash('cat gateway.txt'));
    for (let handoffs = 1; handoffs <= 3; handoffs++) {
      await first.say(`step ${handoffs}`);
      await first.say(`fill ${handoffs}`);
      if (route === 'auto') await first.opened(handoffs + 1);
      await until(async () => (await first.records()).filter(({ state }) => state === 'delivered').length === handoffs);
      await first.waitForPrompt();
    }
    await first.quit();
    const tools = [...first.api.of('turn'), ...first.api.of('fork')].map((request) =>
      JSON.stringify(request.body.tools),
    );
    expect(new Set(tools).size).toBe(1);

    // Auto mode's check of the Agent call needs the real API.
    scratch.writeClaudeSettings({ useAutoModeDuringPlan: false });
    const session = await converse({ ...options, args: ['-c', '--permission-mode', 'plan'] });
    const found = await resultOf(session, recall({ query: 'gateway port' }));
    const [before] = session.api.of('turn');
    expect(before.text).not.toContain('48213');
    expect(found.text).toMatch(/^tool output of Bash · .* · part 1 · \S+\n> cat gateway.txt\n\| gateway port 48213/m);
    expect(session.child()).toMatch(/^● Recall gateway port · 1 hit$/m);

    const whole = await resultOf(session, recall({ address: /part 1 · (\S+)/.exec(found.text)[1] }));
    expect(whole.text).toContain('gateway key [redacted]');
    const earlierParts = /<earlier-parts>[\s\S]*<\/earlier-parts>/.exec(before.text)[0];
    expect(earlierParts).toContain('Recall');
    for (const [address] of earlierParts.matchAll(/[0-9a-f-]{36}(:\w+)?/g)) {
      expect((await session.ctx('search', '--show', address)).stdout).toMatch(/^user · /m);
    }

    const prompt = order(recall({ query: 'gateway' }));
    await session.say(order({ tools: [{ name: 'Agent', input: { description: 'Look it up', prompt } }] }));
    const inSubagent = await session.waitForRequest('subagent', (request) => request.toolResults.length > 0);
    expect(inSubagent.toolResults[0].text).toContain('gateway port 48213');
    for (const { text } of session.api.requests) expect(text).not.toMatch(/q7Zr|OTHER-PROJECT|OTHER-WORK/);
    expect(new Set(session.api.of('turn').map((request) => JSON.stringify(request.body.tools))).size).toBe(1);
  },
);

test('recall.scope binds the tool and a search that the model runs, and bad input is told what to send', async () => {
  const scratch = useScratch();
  plant(scratch, `${scratch.project}-other`, 'other-project', 'walnut OTHER-PROJECT');
  plant(scratch, scratch.project, 'other-work', 'walnut OTHER-WORK');
  const session = await converse({ scratch, script, args: ['--allowedTools=Bash'], firstMessage: 'walnut OWN-WORDS' });
  const widest = `cd ${scratch.root}; ${process.execPath} ${programPath} ctx --ctx-set recall.scope=project search walnut --all`;
  const inChain = (await resultOf(session, bash(widest))).text;
  expect(inChain).toMatch(/keeps to recall.scope \(chain\)[\s\S]*OWN-WORDS\s+1 hit/);
  expect(inChain).not.toContain('OTHER-');
  expect(await resultOf(session, recall({ words: 3 }))).toMatchObject({
    isError: true,
    text: expect.stringContaining('"query"'),
  });
  expect(await resultOf(session, recall({ address: 'other-work' }))).toMatchObject({ isError: true });

  const textsOf = async (...args) =>
    (await session.ctx('search', 'walnut', '--json', ...args)).json().map(({ text }) => text);
  expect(await textsOf()).toEqual(['walnut OWN-WORDS', 'walnut OTHER-WORK']);
  expect(await textsOf('--all')).toHaveLength(3);

  await session.ctx('config', 'set', 'recall.scope', 'project');
  const inProject = await until(async () =>
    /[\s\S]*OTHER-WORK[\s\S]*/.exec((await resultOf(session, recall({ query: 'walnut' }))).text),
  );
  expect(inProject[0]).not.toContain('OTHER-PROJECT');
  await session.ctx('config', 'set', 'recall.scope', 'off');
  await until(async () => (await resultOf(session, bash(widest))).text.includes('recall.scope is off'));
  expect(await resultOf(session, recall({ query: 'walnut' }))).toMatchObject({ isError: true });
});

const forbidden = [
  ['recall.scope', { settings: { 'recall.scope': 'off' } }],
  ['a deny rule', { claudeSettings: { permissions: { deny: ['Recall'] } } }],
  ...(canManageSettings() ? [['a policy', { managedSettings: { allowedMcpServers: [] } }]] : []),
];

test.each(forbidden)('where %s forbids the tool, the model neither has it nor hears of it', async (_name, options) => {
  const session = await converse(options);
  await session.say('fill it up');
  const opening = await session.opened();
  expect(session.api.of('turn').some(hasRecall)).toBe(false);
  expect(opening.text).toContain('<earlier-parts>');
  expect(opening.text).not.toContain('Recall');
});

test('the Conversations tab lists work, finds a passage as you type, quotes it and reopens its conversation', async () => {
  const scratch = useScratch();
  const reply = ({ kind, lastUserText }) =>
    kind === 'turn' && lastUserText.includes('crates') ? 'Use walnut, as @README.md says.' : undefined;
  const session = await converse({ scratch, script: reply, firstMessage: 'which wood for the crates?' });
  await session.send('/clear');
  await session.waitFor(() => !session.child().includes('walnut'));
  await session.say('something else');
  await session.write('my draft');

  session.shortcut('f');
  await session.waitFor(/\[Conversations\][\s\S]*this one[\s\S]* ago .*main · 12k/);
  session.type('walnut');
  await session.waitFor(/which wood for the crates\?[\s\S]*Claude · [\s\S]*Use walnut/);
  session.press('enter');
  await session.waitFor('put in the prompt');
  session.type('p');
  await session.waitFor(() =>
    /^my draft\n\s*> Claude · .*\n\s*> Use walnut, as \\@README.md says/.test(session.draft()),
  );

  session.shortcut('f');
  await session.waitFor(/ ago /);
  session.type('crates');
  await session.waitFor(/> .*user +which wood/);
  session.press('enter');
  await session.waitFor('o reopen');
  session.type('o');
  await session.waitForChild('❯ which wood for the crates?');
});
