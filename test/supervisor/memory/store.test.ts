import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import {
  addEntry,
  changeEntries,
  listEntries,
  readStore,
  updateEntry,
} from '../../../src/supervisor/memory/entry/store.ts';
import { digestPath, entriesFolder, entryPath } from '../../../src/supervisor/memory/paths.ts';
import { survey } from '../../../src/supervisor/memory/survey.ts';
import { writeAtomicSync } from '../../../src/supervisor/storage/write.ts';
import { bundle, giveUpRoot, runOnFullDisk, runScript } from '../storage/sandbox.ts';
import { useWorkspace } from './sandbox.ts';

const options = { budgetTokens: 4000, instructionPaths: [] };
const pin = (entry) => ({ ...entry, pinned: true });
const script = (body) =>
  bundle(`
    import { addEntry, updateEntry } from './src/supervisor/memory/entry/store.ts';
    import { survey } from './src/supervisor/memory/survey.ts';
    const [workspace, id] = [JSON.parse(process.argv[2]), process.argv[3]];
    // The lock library would end the process on this signal, which a disk that is really full never sends.
    process.on('SIGXFSZ', () => {});
    ${body}`);

test('eight processes writing one workspace lose nothing', async () => {
  const workspace = useWorkspace();
  const { id } = await addEntry(workspace, { kind: 'rule', title: 'Shared' });
  const writer = script(`
    for (let round = 0; round < 5; round++) {
      await addEntry(workspace, { kind: 'memory', title: process.pid + ' ' + round });
      await updateEntry(workspace, id, (entry) => ({ ...entry, count: entry.count + 1 }));
    }
    await survey(workspace, ${JSON.stringify(options)});`);
  await Promise.all(Array.from({ length: 8 }, () => runScript(writer, JSON.stringify(workspace), id)));
  const { entries, firstTitles, problems } = await readStore(workspace);
  expect([entries.length, firstTitles.length, problems.length]).toEqual([41, 41, 0]);
  expect(entries.find((entry) => entry.id === id).count).toBe(41);
  expect(readFileSync(digestPath(workspace), 'utf8').match(/^- /gm)).toHaveLength(41);
});

test('a file saved by a Windows editor is read, and is written back the way it was saved', async () => {
  const workspace = useWorkspace();
  const path = entryPath(workspace, 'my note');
  writeAtomicSync(path, Buffer.from('\ufeff---\r\nstate: active\r\n---\r\n# 漢字\r\n', 'utf16le'));
  await updateEntry(workspace, 'my note', pin);
  expect(readFileSync(path, 'utf16le')).toBe('\ufeff---\r\nstate: active\r\npinned: true\r\n---\r\n# 漢字\r\n');
});

test.each([
  ['corrupt', '---\nstate: act'],
  ['newer', '---\nversion: 9\n---\n# Later'],
  ['not-text', Buffer.from([0x2d, 0xb0, 0xa1, 0xff])],
  ['too-large', `---\nstate: active\n---\n${'x'.repeat(300_000)}`],
])('a %s file is reported and kept, and the others still work', async (fault, content) => {
  const workspace = useWorkspace();
  const path = entryPath(workspace, 'bad');
  writeAtomicSync(path, content);
  await addEntry(workspace, { kind: 'memory', title: 'Fine' });
  await expect(updateEntry(workspace, 'bad', pin)).rejects.toMatchObject({ fault });
  expect(await survey(workspace, options)).toMatchObject({
    problems: [expect.stringContaining(path)],
    notes: [{ title: 'Fine' }],
  });
  expect(readFileSync(path).equals(Buffer.from(content))).toBe(true);
});

test('a damaged list of titles is reported and kept, and stops nothing', async () => {
  const workspace = useWorkspace();
  const path = join(entriesFolder(workspace), '.titles.json');
  writeAtomicSync(path, '{"ver');
  await addEntry(workspace, { kind: 'memory', title: 'Fine' });
  expect(await readStore(workspace)).toMatchObject({ entries: [{ title: 'Fine' }], problems: [{ path }] });
  expect(readFileSync(path, 'utf8')).toBe('{"ver');
});

test('an edit that lands between our read and our write wins', async () => {
  const workspace = useWorkspace();
  const { id } = await addEntry(workspace, { kind: 'memory', title: 'Before' });
  const change = changeEntries(workspace, ({ entries }) => {
    writeFileSync(entryPath(workspace, id), '---\nstate: active\n---\n# By hand\n');
    return { changed: entries.map(pin) };
  });
  await expect(change).rejects.toThrow('changed in the meantime');
  expect(await listEntries(workspace)).toMatchObject([{ title: 'By hand', pinned: false }]);
});

test('a file removed by hand counts as deleted, and removing the folder starts afresh', async () => {
  const workspace = useWorkspace();
  const { id } = await addEntry(workspace, { kind: 'memory', title: 'Unwanted' });
  await survey(workspace, options);
  rmSync(entryPath(workspace, id));
  expect((await readStore(workspace)).removedTitles).toEqual(['Unwanted']);
  rmSync(entriesFolder(workspace), { recursive: true });
  await survey(workspace, options);
  expect((await readStore(workspace)).removedTitles).toEqual([]);
  expect(readFileSync(digestPath(workspace), 'utf8')).not.toContain('Unwanted');
});

test('an id is never a path', async () => {
  const workspace = useWorkspace();
  writeAtomicSync(join(workspace.dataDir, 'outside.md'), '---\nstate: active\n---\n# Outside\n');
  await expect(updateEntry(workspace, '../outside', pin)).rejects.toThrow('There is no entry');
});

test('a stale fact is archived, and stays active once its file is set back by hand', async () => {
  const workspace = useWorkspace();
  const { id } = await addEntry(workspace, {
    kind: 'memory',
    type: 'project',
    title: 'Old',
    origin: 'distilled',
    evidence: [{ date: '2020-01-01' }],
  });
  expect(await survey(workspace, options)).toMatchObject({ archivedNow: 1, text: '' });
  const path = entryPath(workspace, id);
  writeFileSync(path, readFileSync(path, 'utf8').replace('archived', 'active'));
  await survey(workspace, options);
  expect(await survey(workspace, options)).toMatchObject({ archivedNow: 0, activeIds: [id] });
});

test("what AGENTS.md or Claude Code's own MEMORY.md says is not repeated", async () => {
  const workspace = useWorkspace();
  const key = workspace.root.replace(/[^A-Za-z0-9]/g, '-');
  writeAtomicSync(
    join(process.env.CLAUDE_CONFIG_DIR, 'projects', key, 'memory/MEMORY.md'),
    '- Staging sleeps at night\n',
  );
  writeAtomicSync(join(workspace.root, 'AGENTS.md'), 'Keep replies short.\r\n<!-- Prices are in euros -->');
  for (const title of ['Staging sleeps at night', 'Keep replies short', 'Prices are in euros'])
    await addEntry(workspace, { kind: 'memory', title });
  expect((await survey(workspace, options)).notes).toMatchObject([{ title: 'Prices are in euros' }]);
});

test('on a full disk a change fails with its cause and the file stays whole', async () => {
  const workspace = useWorkspace();
  const entry = await addEntry(workspace, { kind: 'memory', title: 'Kept' });
  const writer = script(
    `await updateEntry(workspace, id, (entry) => ({ ...entry, body: 'x'.repeat(5000) })).catch((error) => console.log(error.message));`,
  );
  expect(await runOnFullDisk(writer, JSON.stringify(workspace), entry.id)).toContain('the disk is full');
  expect(await listEntries(workspace)).toEqual([entry]);
});

test('on a read-only disk the notes are still given, and the failure to write is reported', async () => {
  const workspace = useWorkspace();
  const { id } = await addEntry(workspace, { kind: 'memory', title: 'Readable' });
  mkdirSync(dirname(digestPath(workspace)));
  const folders = [entriesFolder(workspace), dirname(digestPath(workspace))];
  for (let folder = workspace.dataDir; folder.startsWith(workspace.root); folder = dirname(folder))
    folders.push(folder);
  const reader = script(
    `${giveUpRoot} console.log(JSON.stringify(await survey(workspace, ${JSON.stringify(options)})));`,
  );
  chmodSync(entryPath(workspace, id), 0o444);
  for (const folder of folders) chmodSync(folder, 0o555);
  const output = await runScript(reader, JSON.stringify(workspace)).finally(() => {
    for (const folder of folders) chmodSync(folder, 0o700);
  });
  expect(JSON.parse(output)).toMatchObject({
    notes: [{ title: 'Readable' }],
    problems: expect.arrayContaining([expect.stringContaining('Cannot write')]),
  });
});
