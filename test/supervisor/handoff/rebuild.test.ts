import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chooseMessage, newChain } from '../../../src/engine/handoff/content/chain.ts';
import { nextPart } from '../../../src/engine/handoff/content/parts.ts';
import { saveChain } from '../../../src/supervisor/handoff/chains.ts';
import { chainsFolder } from '../../../src/supervisor/handoff/folders.ts';
import { describePlace } from '../../../src/supervisor/handoff/place.ts';
import { resumedChain, rewoundChain } from '../../../src/supervisor/handoff/rebuild.ts';
import { writeRows } from '../../engine/transcript/rows.ts';
import { useScratch } from '../../support/index.ts';
import { workspaceOf } from '../../support/workspace.ts';

const wordsOf = (chain) => chain.messages.map(({ text }) => text);

function useTranscript() {
  const scratch = useScratch();
  const workspace = workspaceOf(scratch);
  const rows = writeRows();
  const transcriptPath = join(scratch.root, 's.jsonl');
  const source = (untilMs = Date.now()) => {
    scratch.write(transcriptPath, rows.text());
    return { sessionId: 's', transcriptPath, checkCommands: [], untilMs };
  };
  return { ...rows, workspace, source, resume: (untilMs?) => resumedChain(workspace, source(untilMs)) };
}

test("a conversation that began without us gives the user's words and the real last reply, and none of Claude Code's", async () => {
  const { user, reply, add, tool, resume } = useTranscript();
  user(
    '<command-message>deploy</command-message>\n<command-name>/deploy</command-name>\n<command-args>staging</command-args>',
  );
  user('Deploy to staging', { isMeta: true });
  tool('ToolSearch', {}, '').message.content.push({ type: 'text', text: 'Tool loaded.' });
  tool('Bash', { command: 'touch a.txt' }, '').message.content.push({ type: 'text', text: 'Be quick' });
  add({ type: 'queue-operation', operation: 'enqueue', content: '/context' });
  add({ type: 'queue-operation', operation: 'remove' });
  reply('Deployed.');
  user('<command-name>/context</command-name>');
  reply('No response requested.').message.model = '<synthetic>';
  const typedSinceResuming = user('Now');

  const { chain, lastReply } = await resume(Date.parse(typedSinceResuming.timestamp));
  expect(chain.messages).toMatchObject([
    { text: '/deploy staging' },
    { text: 'Be quick', about: expect.stringContaining('touch a.txt') },
  ]);
  expect([lastReply, chain.replies.at(-1).text, chain.files]).toEqual(['Deployed.', 'Deployed.', ['/project/a.txt']]);
});

test('a stored chain gains the turns that were taken under plain Claude Code, and no others', async () => {
  const { user, reply, workspace, resume } = useTranscript();
  user('with us');
  const savedAt = new Date(reply('Noted.').timestamp);
  await saveChain(workspace, 's', { ...newChain('first'), part: 2, messages: [{ id: 7, text: 'with us' }] });
  utimesSync(join(chainsFolder(workspace), 's.json'), savedAt, savedAt);
  user('without us');
  expect((await resume()).chain).toMatchObject({ id: 'first', messages: [{ id: 7 }, { id: 8, text: 'without us' }] });
});

test('a rewind past thousands of rows takes back their messages, files and checks, and keeps the pins', async () => {
  const { user, reply, tool, resume, source } = useTranscript();
  user('kept');
  tool('Bash', { command: 'npm test' }, 'Exit code 1', true);
  const kept = reply('It fails.');
  user('taken back');
  tool('Write', { file_path: '/project/new.ts' }, '');
  for (let step = 0; step < 2100; step++) tool('Read', { file_path: '/project/new.ts' }, '');
  tool('Bash', { command: 'npm test' }, '');

  const chain = await rewoundChain(chooseMessage((await resume()).chain, 1, 'pinned'), source(), kept.uuid);
  expect(chain).toMatchObject({
    messages: [{ text: 'kept', choice: 'pinned' }],
    files: [],
    checks: [{ outcome: 'failed' }],
  });
  expect([chain.checks[0].changedSince, chain.openFiles]).toEqual([undefined, undefined]);
});

test('a rewind in a later part keeps what the earlier parts did, and one to an unknown row decides nothing', async () => {
  const { user, source } = useTranscript();
  const earlier = { ...newChain('first'), messages: [{ id: 1, text: 'earlier' }], files: ['/project/a.ts'] };
  const start = nextPart(earlier, 'Title', { id: 'record', goal: 'Goal', createdMs: 1, sessionId: 'first' });
  const opening = user('[ctx-claude handoff] Goal');
  user('taken back');
  const messages = [...start.messages, { id: 2, text: 'taken back' }];
  const chain = { ...start, messages, files: ['/project/b.ts', '/project/a.ts'], deletedFiles: ['/project/a.ts'] };

  const rewound = await rewoundChain(chain, source(), opening.uuid);
  expect([wordsOf(rewound), rewound.files, rewound.deletedFiles]).toEqual([['earlier'], ['/project/a.ts'], undefined]);
  expect(await rewoundChain(chain, source(), 'no-such-row')).toBeUndefined();
});

test('the files read last come as they are on disk, but for the long, the binary and the gone', async () => {
  const scratch = useScratch();
  const contents = { 'small.ts': 'now', 'long.ts': 'x'.repeat(30_000), 'image.png': '\0' };
  for (const [name, content] of Object.entries(contents)) scratch.write(name, content);
  const paths = [...Object.keys(contents), 'gone.ts'].map((name) => join(scratch.project, name));
  const place = await describePlace(scratch.project, '', { files: [...paths, '/project/*.ts'], openFiles: paths });
  expect(place.openFiles.map(({ text }) => text)).toEqual(['now', undefined, undefined]);
  expect([...place.isOnDisk.values()]).toEqual([true, true, true, false]);
});
