import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { useScratch } from '../../support/index.ts';
import { bash, launchBridge, play } from './bridge.ts';

const permissions = { allow: ['Bash'] };

test('only a failed or repeated call waits for us, and text for another still reaches the model', async () => {
  const claude = await launchBridge({ claudeSettings: { permissions }, hasNews: () => false });
  claude.server.watchTools({ tools: [], telltale: '' });
  await claude.turn('hello');
  claude.answers['tool-result'] = ({ text }) => ({ context: [`about ${text.split('\n').at(-1)}`], receipts: [text] });
  const whenAttached = async () => (await claude.report('applied', { receipt: 'fine' })) && bash('echo fine');
  play(claude, [bash('echo fine'), whenAttached, bash('echo broken; false')]);
  await claude.turn('work');

  const asked = claude.posts.flatMap(({ asks, entries }) => entries.filter(({ seq }) => seq === asks));
  const results = asked.filter(({ report }) => report.type === 'tool-result');
  expect(results.map(({ report }) => report.input.command)).toEqual(['echo fine', 'echo broken; false']);
  expect(claude.reports('tool-result')).toHaveLength(3);
  expect(
    claude.api
      .of('turn')
      .at(-1)
      .text.match(/about \w+/g),
  ).toEqual(expect.arrayContaining(['about broken']));
  expect(
    claude.api
      .of('turn')
      .at(-1)
      .text.match(/about fine/g),
  ).toHaveLength(2);
});

test('each call is reported with the directory that it starts in', async () => {
  const claude = await launchBridge({ scratch: useScratch({ 'a/b/file': '' }), claudeSettings: { permissions } });
  play(claude, [bash('cd a'), { tools: [...bash('cd b').tools, ...bash('touch made').tools] }, bash('true')]);
  await claude.turn('move');
  for (const type of ['tool-call', 'tool-result']) {
    const folders = claude.reports(type).map(({ cwd }) => relative(claude.scratch.project, cwd));
    expect(folders).toEqual(['', 'a', 'a/b', 'a/b']);
  }
});

test('a compaction that was asked for leaves no trace when the supervisor has gone, and spares a subagent', async () => {
  const claude = await launchBridge({ claudeSettings: { permissions } });
  await claude.turn('old words');
  const replies = [
    { tools: [{ name: 'Agent', input: { description: 'Look', prompt: 'look', run_in_background: true } }] },
    async () => {
      await claude.bridge.compactNext(true);
      claude.hangUp();
      return bash('echo first');
    },
    bash('echo "point=$CLAUDE_AUTOCOMPACT_PCT_OVERRIDE kept=$CTX_CLAUDE_USERS_PCT"'),
    'All done.',
  ];
  claude.api.script = ({ kind, ordinal }) => {
    if (kind === 'subagent') return replies.length > 0 ? bash(`echo step ${ordinal}`) : { hang: true };
    const reply = kind === 'turn' ? replies.shift() : undefined;
    return typeof reply === 'function' ? reply() : reply;
  };
  await claude.send('work');
  await claude.waitFor('All done.');
  const last = claude.api.of('turn').at(-1);
  expect(last.toolResults).toMatchObject([{ text: 'point= kept=' }]);
  expect(last.text).toContain('old words');
  expect([...claude.api.of('fork'), ...claude.api.of('restore')]).toEqual([]);
});
