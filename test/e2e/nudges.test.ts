import { join } from 'node:path';
import { expect, test } from 'vitest';
import { asks, replies } from '../engine/nudges/labelled/language/checkout.ts';
import { launch, useScratch } from '../support/index.ts';

const bash = (command) => ({ tools: [{ name: 'Bash', input: { command } }] });
const nudgesIn = (text) => text.match(/\[ctx-claude nudge\] .{20}/g) ?? [];

/** A session whose model gives the replies of each `turn` in order. `turn` resolves to the nudges of each request. */
async function launchScripted(scratch, options = {}) {
  const queue = [];
  const script = ({ kind }) => (kind === 'turn' ? queue.shift() : undefined);
  const session = await launch({ scratch, script, args: ['--allowedTools', 'Bash,Write'], ...options });
  async function turn(prompt, ...steps) {
    const before = session.api.of('turn').length;
    queue.push(...steps);
    await session.say(prompt);
    await session.waitFor(() => queue.length === 0 && !session.isWorking());
    return session.api
      .of('turn')
      .slice(before)
      .map(({ newText }) => nudgesIn(newText).join());
  }
  return { session, turn };
}

test('each nudge reaches the API once, and shows in the pane with its reason', async () => {
  const scratch = useScratch({ 'package.json': '{ "scripts": { "test": "true" } }' });
  const { session, turn } = await launchScripted(scratch);
  const write = (name) => ({
    tools: [{ name: 'Write', input: { file_path: join(scratch.project, name), content: 'x\n' } }],
  });
  const nudged = (words) => expect.stringContaining(words);

  const failing = bash('echo "$(date +%T.%N) error: lock is held" >&2; exit 3');
  expect(await turn('deploy', failing, failing, failing, 'It is locked.')).toEqual([
    '',
    '',
    nudged('Bash has now failed'),
    '',
  ]);
  await session.waitForPane('same error twice: Bash');

  const reads = ['a', 'b'].map((name) => ({ name: 'Read', input: { file_path: join(scratch.project, name) } }));
  expect(await turn('read', { tools: reads }, 'Neither is there.')).toEqual(['', '']);

  const round = [bash('ls'), bash('git status --short')];
  const looped = await turn('look', ...round, ...round, ...round, ...round, 'Nothing new.');
  expect(looped).toEqual(['', '', '', '', '', '', nudged('You have repeated'), '', '']);
  await session.waitForPane('loop: Bash');

  expect(await turn('write', write('a.js'), 'Pushed the fix.', 'Done.')).toEqual(['', '', nudged('Your reply says')]);
  await session.waitForPane('stopped, ran no check');
  await session.waitForPane('to stop: nudges.done off');
  expect(await turn('write more', write('b.js'), bash('npm test'), 'Done.')).toEqual(['', '', '']);

  expect(
    await turn(asks.tw, { text: replies.cn, ...bash('pwd') }, { text: replies.cn, ...bash('ls') }, replies.tw),
  ).toEqual(['', nudged('Your last reply was'), '']);
  await session.waitForPane('reply in Simplified');
  expect(nudgesIn(session.api.of('turn').at(-1).text)).toHaveLength(4);
  await session.waitForPane('4 sent');
});

test("a final reply outside Claude Code's language is answered with the next prompt, and other nudges can be off", async () => {
  const settings = { 'nudges.retry': false, 'nudges.done': false };
  const { session, turn } = await launchScripted(useScratch(), { settings, claudeSettings: { language: 'Spanish' } });
  const failing = bash('ls missing');
  expect(await turn('go', failing, failing, bash('echo 1 > a.js'), `Done. ${replies.en}`)).toEqual(['', '', '', '']);
  expect(await turn('more', replies.es)).toEqual([expect.stringContaining('Your last reply was')]);
  expect(session.api.of('turn').at(-1).newText).toContain('Responde en español.');
  expect(await turn('again', replies.es)).toEqual(['']);
});
