import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { read } from '../../../src/supervisor/recall/read.ts';
import { findWorkspace } from '../../../src/supervisor/storage/workspace.ts';
import { maxLineBytes } from '../../../src/supervisor/transcript/chunks.ts';
import { useHome } from './home.ts';

const texts = ({ hits }) => hits.map(({ text }) => text);
const secret = ['ghp', 'q7Zr2LmX9vKd4TnB8sWc1YhF6jPa3UeG5oRi'].join('_');

test('every word must match, dialogue comes before tool output, and new before old', async () => {
  const home = useHome();
  home.converse('old', (file) => {
    file.user('the walnut crate, first');
    file.user('only walnut');
  });
  home.converse('new', (file) => {
    file.reply('the Walnut crate, second');
    file.tool('Bash', { command: 'make' }, 'walnut crate, third', true);
  });
  expect((await home.find('CRATE walnut')).hits).toMatchObject([
    { role: 'assistant', sessionId: 'new', text: 'the Walnut crate, second' },
    { role: 'user', sessionId: 'old', isFailed: false },
    { role: 'tool', tool: 'Bash', subject: 'make', isFailed: true },
  ]);
  expect(texts(await home.find('walnut xylophone'))).toEqual([]);
});

test('words are found inside identifiers and CJK text, in other forms, and however the row escapes them', async () => {
  const home = useHome();
  const file = home.converse('one', ({ user }) => user('maxRetryCount 部署前先跑測試 ÉCLAIR C:\\tools say "a+b"'));
  const escaped = file
    .text()
    .replace(/[^\x00-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  for (const text of [file.text(), escaped]) {
    home.write('one.jsonl', text);
    for (const query of [
      'retries counted',
      '先跑',
      'éclair',
      'e\u0301clair',
      'c:\\tools',
      'a+b',
      '"éclair c:"',
      'ｓａｙ',
    ]) {
      expect(texts(await home.find(query)), query).toHaveLength(1);
    }
    for (const query of ['"say éclair"', 'uuid', 'a.b']) expect(texts(await home.find(query)), query).toEqual([]);
  }
});

test('a result is found by its command, and an answer in a dialog is the only result that is the user’s', async () => {
  const home = useHome();
  home.converse('one', (file) => {
    file.tool('Bash', { command: 'lsof -i :8443' }, 'caddy 771');
    file.tool('Read', { file_path: '/notes' }, 'user: use oak pallets');
    file.tool(
      'AskUserQuestion',
      { questions: [{ question: 'Which wood?' }] },
      'User has answered: "Which wood?"="ash pallets"',
    );
    file.user('<task-notification>birch pallets</task-notification>');
    file.tool('Recall', { query: 'pallets' }, 'elm pallets');
    file.tool('Bash', { command: 'ctx-claude ctx search pallets' }, 'fir pallets');
    file.user('[ctx-claude handoff] ash pallets');
  });
  expect(texts(await home.find('lsof'))).toEqual(['caddy 771']);
  expect((await home.find('pallets')).hits).toMatchObject([
    { role: 'user', text: 'ash pallets', subject: 'Which wood?' },
    { role: 'notice' },
    { role: 'tool', tool: 'Read' },
  ]);
});

test('copies made by a compaction or a branch give one hit, and a rewound message says so', async () => {
  const home = useHome();
  const original = home.converse('one', (file) => {
    file.user('walnut stays');
    file.tool('Bash', { command: 'ls' }, 'walnut.txt');
    file.compact(3);
    const { parentUuid } = file.user('walnut goes');
    file.user('something else', { parentUuid });
  });
  home.write('branch.jsonl', original.lines().slice(0, -2).join('\n'));
  expect((await home.find('walnut')).hits).toMatchObject([
    { text: 'walnut goes', isRewound: true },
    { text: 'walnut stays', isRewound: false },
    { text: 'walnut.txt' },
  ]);
});

test('subagents and large results saved beside a transcript are searched, and read in pages', async () => {
  const home = useHome();
  const preview = '<persisted-output>\nSaved to: /moved/one/tool-results/big.txt\n\nline 0';
  home.converse('one', (file) => file.tool('Bash', { command: 'dump' }, preview));
  home.converse('one/subagents/agent-1', ({ user }) => user('find walnut'), { isSidechain: true, agentId: '1' });
  const lines = Array.from({ length: 6000 }, (_, index) => `line ${index}${index === 5000 ? ' walnut' : ''}`);
  home.write('one/tool-results/big.txt', lines.join('\n'));
  const { hits } = await home.find('walnut');
  expect(hits).toMatchObject([
    { role: 'notice', isSubagent: true },
    { tool: 'Bash', subject: 'dump', address: 'one/big.txt', text: expect.stringContaining('line 5000 walnut') },
  ]);
  expect((await read(home.scope, hits[0].address)).hits).toMatchObject([{ text: 'find walnut' }]);
  const pages = [await read(home.scope, hits[1].address)];
  while (pages.at(-1).nextAddress) pages.push(await read(home.scope, pages.at(-1).nextAddress));
  expect(pages.length).toBeGreaterThan(2);
  expect(pages.flatMap(texts).join('\n')).toBe(lines.join('\n'));
  await expect(read(home.scope, 'one/big.txt+99')).rejects.toThrow('It has only');
});

test('an address reads its row whole between its neighbours, and a conversation’s reads the dialogue', async () => {
  const home = useHome();
  const long = `walnut ${'word '.repeat(1000)}END`;
  home.converse('first-one', (file) => {
    file.user('before');
    file.tool('Bash', { command: 'cat log' }, long);
    file.reply('after');
  });
  home.converse('first-two', ({ user }) => user('other'));
  const [hit] = (await home.find('walnut')).hits;
  expect(hit.text).not.toContain('END');
  expect(texts(await read(home.scope, hit.address))).toEqual(['before', 'command: cat log', long, 'after']);
  expect(texts(await read(home.scope, 'first-o'))).toEqual(['before', 'after']);
  await expect(read(home.scope, 'first')).rejects.toThrow('Several conversations');
  await expect(read(home.scope, 'first-one:00000000')).rejects.toThrow('Nothing is at');
  await expect(read(home.scope, 'first-one/../../x.txt')).rejects.toThrow('not an address');
});

test('a secret is never shown, cut in two or confirmed, and no escape sequence comes through', async () => {
  const home = useHome();
  home.converse('one', (file) => {
    for (let gap = 480; gap < 560; gap += 10) file.reply(`walnut${' '.repeat(gap)}${secret} ${'z '.repeat(500)}`);
    file.tool(
      'Bash',
      { command: `walnut ${secret}` },
      `\x1b]0;title\x07\x1b[31mred ${secret.replace('_', '_\x1b[0m')}`,
    );
  });
  const found = await home.find('walnut');
  const shown = JSON.stringify([
    found,
    await read(home.scope, found.hits.at(-1).address),
    await read(home.scope, 'one'),
  ]);
  expect(found.hits).toHaveLength(9);
  expect(shown).not.toMatch(/q7Zr|5oRi|\\u001b/);
  expect(texts(await home.find(secret.slice(0, 12)))).toEqual([]);
});

test('a project is its worktrees and subfolders, but not a neighbour with a like name; a chain is its parts', async () => {
  const home = useHome();
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args], {
      cwd: home.project,
      env: { PATH: process.env.PATH },
      stdio: 'ignore',
    });
  git('init');
  git('commit', '--allow-empty', '-m', 'Start');
  git('worktree', 'add', '../fix');
  mkdirSync(join(home.root, 'shop-web'));
  const places = { main: 'shop', next: 'shop', sub: 'shop/web', tree: 'fix', neighbour: 'shop-web', removed: 'gone' };
  for (const [id, folder] of Object.entries(places))
    home.converse(id, ({ user }) => user('walnut'), { cwd: join(home.root, folder) });
  await home.storeChain('removed');
  await home.storeChain('next', { id: 'main', part: 2, clearedSessionId: 'main' });
  const workspace = findWorkspace(home.project, { CTX_CLAUDE_HOME: join(home.root, 'ctx') });
  const idsIn = async (scope) => (await home.find('walnut', { workspace, ...scope })).hits.map((hit) => hit.sessionId);
  expect(await idsIn({})).toEqual(['removed', 'tree', 'sub', 'next', 'main']);
  expect(await idsIn({ kind: 'all' })).toHaveLength(6);
  expect(await idsIn({ kind: 'chain', sessionId: 'next' })).toEqual(['next', 'main']);
  expect((await home.find('walnut')).hits.find((hit) => hit.sessionId === 'next').part).toBe(2);
  await expect(read({ ...home.scope, kind: 'chain', sessionId: 'next' }, 'sub')).rejects.toThrow('Nothing is at');
});

test('a row that is cut off, huge or of an unknown form costs only itself, and so does a file deleted meanwhile', async () => {
  const home = useHome();
  const doomed = home.converse('doomed', ({ user }) => user('walnut, deleted'));
  const [first, huge, last] = home
    .converse('one', ({ user }) =>
      ['walnut 1', `walnut ${'x'.repeat(maxLineBytes)}`, 'walnut 2'].map((text) => user(text)),
    )
    .lines();
  home.write(
    'one.jsonl',
    [`\ufeff${first}`, '{"type":"user","message":["walnut"]}', huge, '', last, first.slice(0, 40)].join('\r\n'),
  );
  const found = await home.find('walnut', {}, { onFound: () => rmSync(doomed.path, { force: true }) });
  expect(texts(found)).toEqual(['walnut 2', 'walnut 1']);
  expect(found.gaps).toEqual({ badRows: 3, unreadFiles: 1, deletedTranscripts: 0 });
});

test('when Claude Code has deleted a transcript, the search says so and uses its stored handoff', async () => {
  const home = useHome();
  await home.storeChain('gone');
  await home.storeHandoff('gone', 'Ship', 'We chose walnut.');
  const found = await home.find('walnut');
  expect(found).toMatchObject({
    hits: [{ role: 'summary', text: 'We chose walnut.' }],
    gaps: { deletedTranscripts: 1 },
  });
  for (const address of [found.hits[0].address, 'gone'])
    expect(texts(await read(home.scope, address))).toEqual(['We chose walnut.']);
});

test('the first hits come before the search ends, and an abort stops it', async () => {
  const home = useHome();
  for (const id of ['old', 'new']) home.converse(id, ({ user }) => user(`walnut ${id}`));
  const stop = new AbortController();
  expect(texts(await home.find('walnut', {}, { signal: stop.signal, onFound: () => stop.abort() }))).toEqual([
    'walnut new',
  ]);
  await expect(home.find('word '.repeat(100))).rejects.toThrow('1 to 12 words');
});

test('a search that skips what cannot rank gives the same best hits as one that reads everything', async () => {
  const home = useHome();
  home.converse('oldest', (file) => {
    file.tool('AskUserQuestion', { questions: [{ question: 'Which?' }] }, 'Answered: "Which?"="walnut, answered"');
    file.reply('walnut, said');
  });
  for (const id of ['older', 'newer']) {
    home.converse(id, (file) => {
      for (const size of [1, 2, 3, 4])
        Object.assign(file.tool('Bash', { command: 'ls' }, `walnut ${id} ${size}`), {
          toolUseResult: { stdout: 'oak' },
        });
    });
  }
  const all = texts(await home.find('walnut'));
  expect(all).toHaveLength(10);
  for (const limit of [1, 3, 6]) expect(texts(await home.find('walnut', {}, { limit }))).toEqual(all.slice(0, limit));
});

test('whole words that stand together come first, output that repeats is one hit, and a reply shows its answer', async () => {
  const home = useHome();
  const filler = 'and so on '.repeat(50);
  home.converse('one', (file) => {
    for (const time of [1, 2]) file.tool('Read', { file_path: `/a${time}` }, `${filler}debug port 9229 ${filler}`);
    file.reply(`debug ${filler} port`);
    file.user('no, keep it closed');
    file.reply('debug the import');
  });
  expect((await home.find('debug port')).hits).toMatchObject([
    { tool: 'Read', subject: '/a2' },
    { text: 'debug the import', nextPrompt: undefined },
    { nextPrompt: 'no, keep it closed' },
  ]);
  const { hits } = await home.find('port 9229', {}, { hasNearMisses: true });
  expect(hits.map(({ lacks }) => lacks)).toEqual([undefined, '9229', '9229']);
});
