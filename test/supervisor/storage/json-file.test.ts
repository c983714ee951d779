import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod/mini';
import { jsonFile } from '../../../src/supervisor/storage/json-file.ts';
import { setUserLanguage } from '../../../src/supervisor/storage/language.ts';
import { withLock } from '../../../src/supervisor/storage/lock.ts';
import { bundle, runScript, useFolder } from './sandbox.ts';

function useList(content?: string | Uint8Array) {
  const path = join(useFolder(), 'list.json');
  if (content !== undefined) writeFileSync(path, content);
  const schema = z.object({ items: z.array(z.string()) });
  return jsonFile(path, { version: 2, schema, empty: () => ({ items: [] }), maxBytes: 2048 });
}

const adding = (item) => (list) => ({ items: [...list.items, item] });

function leaveLock(path, ageSeconds) {
  mkdirSync(`${path}.lock`);
  const time = Date.now() / 1000 - ageSeconds;
  utimesSync(`${path}.lock`, time, time);
}

test('a missing file reads as empty, and is made by the first change, with its version', async () => {
  const file = useList();
  await file.update((list) => list);
  expect([file.readSync(), existsSync(file.path)]).toEqual([{ items: [] }, false]);
  await file.update(adding('a'));
  expect(JSON.parse(readFileSync(file.path, 'utf8'))).toEqual({ version: 2, items: ['a'] });
});

test.each([
  ['empty', '', 'corrupt', 'not valid JSON'],
  ['truncated', '{\n"version": 2,\n"items": ["a', 'corrupt', 'at line 3'],
  ['missing its quotes', '{\n"version": 2,\n"items": [word]\n}', 'corrupt', 'at line 3'],
  ['of another shape', '{"version": 2, "items": [1]}', 'corrupt', '"items.0"'],
  ['not an object', '[]', 'corrupt', 'one JSON object'],
  ['newer', '{"version": 3, "things": {}}', 'newer', 'Update ctx-claude'],
  ['binary', Buffer.from([0x80, 0x81]), 'not-text', 'Save it as UTF-8'],
  ['too large', ' '.repeat(3000), 'too-large', '2 KiB'],
])('a file that is %s is reported and never overwritten', async (_name, content, fault, words) => {
  const file = useList(content);
  const failure = { fault, path: file.path, message: expect.stringContaining(words) };
  await expect(file.read()).rejects.toMatchObject(failure);
  await expect(file.update(adding('a'))).rejects.toMatchObject(failure);
  expect(() => file.readSync()).toThrow(file.path);
  expect(readFileSync(file.path)).toEqual(Buffer.from(content));
  expect(readdirSync(dirname(file.path))).toEqual(['list.json']);
});

test('a pipe in place of the file is refused at once', async () => {
  const file = useList();
  execFileSync('mkfifo', [file.path]);
  expect(() => file.readSync()).toThrow('not an ordinary file');
});

test("errors are in the user's language", async () => {
  setUserLanguage('zh-TW');
  onTestFinished(() => setUserLanguage('en'));
  await expect(useList('{').read()).rejects.toThrow('已損毀');
});

test('a change that would pass the size limit is refused, so the file stays readable', async () => {
  const file = useList('{"items": ["a"]}');
  await expect(file.update(adding('x'.repeat(3000)))).rejects.toMatchObject({ fault: 'too-large' });
  expect(await file.read()).toEqual({ items: ['a'] });
});

test('changes from one thread land in order, and one that throws holds up no other', async () => {
  const file = useList();
  const changes = [adding('a'), () => Promise.reject(new Error('no')), adding('b'), adding('c')];
  await Promise.allSettled(changes.map(file.update));
  expect(await file.read()).toEqual({ items: ['a', 'b', 'c'] });
});

test('eight processes that contend, starting from a stale lock, lose nothing', async () => {
  const file = useList();
  leaveLock(file.path, 60);
  const script = bundle(`
    import * as z from 'zod/mini';
    import { jsonFile } from './src/supervisor/storage/json-file.ts';
    const [path, name] = process.argv.slice(2);
    const file = jsonFile(path, { version: 2, schema: z.any(), empty: () => ({ items: [] }) });
    for (let count = 0; count < 12; count++) await file.update(({ items }) => ({ items: [...items, name + count] }));
  `);
  await Promise.all([...'abcdefgh'].map((name) => runScript(script, file.path, name)));
  expect(new Set((await file.read()).items).size).toBe(96);
  expect(readdirSync(dirname(file.path))).toEqual(['list.json']);
});

test('a lock from before the clock was set back is taken over', async () => {
  const file = useList();
  leaveLock(file.path, -3600);
  expect(await file.update(adding('a'))).toEqual({ items: ['a'] });
});

test('a live lock is respected, and the error names it', async () => {
  const { path } = useList();
  leaveLock(path, -5);
  await expect(withLock(path, () => 'ran', 50)).rejects.toThrow(`remove ${path}.lock`);
});
