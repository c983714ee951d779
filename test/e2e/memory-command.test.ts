import { cpSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addEntry, listEntries } from '../../src/supervisor/memory/entry/store.ts';
import { runCtx, runProgram, useScratch } from '../support/index.ts';
import { workspaceOf } from '../support/workspace.ts';
import { everythingIn } from './memory-support.ts';

const sample = readFileSync(new URL('../supervisor/memory/fixtures/ctx-handoff.md', import.meta.url), 'utf8');
const token = `gh${'p'}_${'aB3dE6gH9'.repeat(4)}`;

function useMemory(env = {}) {
  const scratch = useScratch();
  const memory = (...args) => runProgram(scratch, ['ctx', 'memory', ...args], { env });
  return { scratch, memory, workspace: workspaceOf(scratch) };
}

test('an entry is added, shown, edited, removed and restored', async () => {
  const { scratch, memory } = useMemory({ EDITOR: `sh -c 'echo And from the editor >> "$0"'` });
  const { id } = (await memory('add', 'Keep', 'replies short', '--body', `Not ${token}`, '--json')).json();
  expect(everythingIn(scratch.ctxHome)).not.toContain(token);
  expect(await memory('add', 'keep replies short.')).toMatchObject({ status: 1, stderr: expect.stringContaining(id) });
  await memory('edit', id.slice(0, 4), '--title', 'Keep replies brief');
  await memory('edit', id);
  const other = await addEntry(workspaceOf(scratch), { kind: 'rule', title: 'Taken' });
  expect(await memory('edit', id, '--title', 'taken.')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(other.id),
  });
  await memory('remove', other.id);
  expect((await memory('show', id)).stdout).toContain('Keep replies brief\nNot [redacted]\nAnd from the editor');
  await memory('remove', 'keep replies brief');
  expect((await memory('list', '--json')).json()).toEqual([]);
  await memory('restore', id);
  expect((await memory('list')).stdout).toMatch(new RegExp(`${id} +memory +active +1 +Keep replies brief`));
  expect(await memory('remove', id, 'nothing')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no entry "nothing"'),
  });
  expect((await memory('list', '--json')).json()).toMatchObject([
    { id, kind: 'memory', title: 'Keep replies brief', state: 'active' },
  ]);
});

test('a title names the entry in use before a deleted one, and a filter that finds nothing says so', async () => {
  const { memory, workspace } = useMemory();
  await addEntry(workspace, { kind: 'memory', title: 'Use tabs', state: 'deleted' });
  const { id } = await addEntry(workspace, { kind: 'memory', title: 'Use tabs' });
  expect((await memory('show', 'use tabs', '--json')).json()).toMatchObject({ id });
  expect((await memory('list', '--kind', 'rule')).stdout).toBe('No entry matches.\n');
});

test('an import is active, redacted and made once, and leaves the original alone', async () => {
  const { scratch, memory, workspace } = useMemory();
  const bytes = Buffer.from(`\ufeff${sample.replace('Ghent', `Ghent ${token}`).replaceAll('\n', '\r\n')}`, 'utf16le');
  const path = scratch.write('notes.md', bytes);
  expect(await memory('import', 'notes.md')).toMatchObject({
    status: 0,
    stdout: 'Imported 4 entries.\n',
    stderr: expect.stringContaining('Ideas'),
  });
  const entries = await listEntries(workspace);
  expect(entries.map(({ state }) => state)).toEqual(Array(4).fill('active'));
  await memory('remove', entries[0].id);
  await memory('edit', entries[1].id, '--title', 'Reworded');
  expect((await memory('import', path)).stdout).toBe('Imported 0 entries; 4 known already.\n');
  expect(readFileSync(path).equals(bytes)).toBe(true);
  expect(everythingIn(scratch.ctxHome)).not.toContain(token);
  expect(await memory('import', 'README.md')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('has no "## 記憶"'),
  });
});

test('an export can be imported elsewhere, and approves nothing on the way', async () => {
  const { scratch, memory, workspace } = useMemory();
  await memory('import', scratch.write('notes.md', sample));
  await addEntry(workspace, { kind: 'memory', title: 'Unapproved', state: 'proposed' });
  const substance = (entries) =>
    entries
      .map(({ title, body, state, count, promotion }) => JSON.stringify([title, body, state, count, promotion]))
      .sort();
  const entries = await listEntries(workspace);
  for (const format of ['json', 'ctx-handoff']) {
    const other = useScratch();
    await runCtx(other, 'memory', 'import', other.write('export', (await memory('export', '--format', format)).stdout));
    const expected = entries.filter(({ state }) => format === 'json' || state === 'active');
    expect(substance(await listEntries(workspaceOf(other)))).toEqual(substance(expected));
  }
  expect((await memory('export')).stdout).toMatch(/^# Memories\n\n## Give distances in kilometres/);
});

test('inside a conversation, nothing that a command asks for is put to use', async () => {
  const { scratch, memory, workspace } = useMemory({ CTX_CLAUDE_SOCKET: 'hosted' });
  const seed = async (title, state) => (await addEntry(workspace, { kind: 'rule', title, state })).id;
  const [active, proposed, gone] = [
    await seed('Mine', 'active'),
    await seed('Theirs', 'proposed'),
    await seed('Gone', 'deleted'),
  ];
  const file = scratch.write('notes.md', sample);
  for (const args of [
    ['add', 'Sneaked'],
    ['edit', active, '--title', 'Twisted'],
    ['approve', proposed, active],
    ['restore', gone],
    ['import', file],
    ['add', '--user', 'Everywhere'],
    ['move', '--user', active],
  ]) {
    expect((await memory(...args)).stdout).toContain('in the Inbox');
  }
  const inUse = async () =>
    (await listEntries(workspace)).flatMap(({ state, title }) => (state === 'active' ? [title] : [])).sort();
  expect(await inUse()).toEqual(['Mine']);
  await runCtx(scratch, 'memory', 'approve', active, gone);
  expect(await inUse()).toEqual(['Gone', 'Twisted']);
});

test('an entry for all projects is listed in each with its scope, and can be taken back into one', async () => {
  const { scratch, memory } = useMemory();
  const cwd = join(scratch.root, 'second');
  mkdirSync(cwd);
  const elsewhere = (...args) => runProgram(scratch, ['ctx', 'memory', ...args], { cwd });
  await memory('add', '--user', 'Be brief');
  expect((await memory('add', 'In all my projects, use tabs')).stderr).toContain('holds in this project only');
  expect((await elsewhere('list')).stdout).toMatch(/TITLE\n.*active, all projects +1 +Be brief\n$/);
  await elsewhere('move', 'be brief');
  expect((await memory('list', '--json')).json()).toMatchObject([{ scope: 'project', pending: { change: 'widen' } }]);
});

test('entries follow a project that is renamed or moved to another disk, and not one that is copied', async () => {
  const { scratch, memory } = useMemory();
  const [renamed, moved] = ['renamed', 'moved'].map((name) => join(scratch.root, name));
  const listIn = (cwd) => runProgram(scratch, ['ctx', 'memory', 'list'], { cwd });
  await memory('add', 'Be brief');
  renameSync(scratch.project, renamed);
  expect(await listIn(renamed)).toMatchObject({
    stdout: expect.stringContaining('Be brief'),
    stderr: expect.stringContaining(`was at ${scratch.project}`),
  });
  cpSync(renamed, moved, { recursive: true });
  expect((await listIn(moved)).stdout).toContain('No entries');
  rmSync(renamed, { recursive: true });
  expect((await listIn(moved)).stdout).toContain('Be brief');
});
