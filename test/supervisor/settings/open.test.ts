import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defaultSettings } from '../../../src/engine/settings/types.ts';
import { settingsPath } from '../../../src/supervisor/settings/file.ts';
import { openSettings } from '../../../src/supervisor/settings/open.ts';
import { storeSettings } from '../../../src/supervisor/settings/store.ts';
import { encodeText } from '../../../src/supervisor/storage/encoding.ts';
import { findWorkspace } from '../../../src/supervisor/storage/workspace.ts';
import { writeAtomicSync } from '../../../src/supervisor/storage/write.ts';
import { useFolder, useSignal } from '../storage/sandbox.ts';

function useSettings(userFile?: string | Uint8Array) {
  const env = { HOME: useFolder() };
  const workspace = findWorkspace(useFolder(), env);
  const path = settingsPath(workspace, 'user');
  if (userFile !== undefined) writeAtomicSync(path, userFile);
  return { env, workspace, path, open: (...overrides) => openSettings({ workspace, overrides, env }) };
}

const eventually = (read) => expect.poll(read, { timeout: 30_000 });

test("a flag beats the project, which beats the user's setting", async () => {
  const { workspace, open } = useSettings();
  await storeSettings(workspace, 'user', { minTokens: 1, 'notes.every': 1, 'idle.maxRefreshes': 1 });
  await storeSettings(workspace, 'project', { minTokens: 2, 'notes.every': 2 });
  const live = open('minTokens=9', 'minTokens=3');
  expect(live.current()).toEqual({ ...defaultSettings, minTokens: 3, 'notes.every': 2, 'idle.maxRefreshes': 1 });
  const keys = ['minTokens', 'notes.every', 'idle.maxRefreshes', 'language'];
  expect(keys.map(live.source)).toEqual(['run', 'project', 'user', 'default']);
});

test('a bad flag is refused, in the language that another flag chose', () => {
  const { open } = useSettings();
  expect(() => open('idle.after=soon', 'language=zh-TW')).toThrow('idle.after 不能設為「soon」');
  expect(() => open('idle.after')).toThrow('Expected KEY=VALUE');
});

test('a hand-written file may nest its keys and be saved as UTF-16, and a change keeps what it does not know', async () => {
  const format = { encoding: 'utf-16le', hasBom: true, lineEnding: '\r\n' };
  const { path, open } = useSettings(
    encodeText('{\n"Handoff": {"window_ratio": "50%"}, "minTokens": "lots", "later.key": [1]\n}', format),
  );
  const live = open();
  expect(live.current()).toEqual({ ...defaultSettings, 'handoff.windowRatio': 0.5 });
  expect(live.problems()).toEqual([expect.stringContaining('"lots"'), expect.stringContaining('"later.key"')]);

  await live.save({ 'idle.after': 90_000 });
  const stored =
    '{\n"Handoff": {"window_ratio": "50%"}, "minTokens": "lots", "later.key": [1], "version": 1, "idle.after": "90s"\n}';
  expect(readFileSync(path)).toEqual(encodeText(stored, format));
});

test('a large file of another kind gives a few problems, and its good entries still apply', () => {
  const strangers = Array.from({ length: 5000 }, (_, index) => `"key${index}": 1`);
  const nested = '['.repeat(500) + ']'.repeat(500);
  const live = useSettings(`{"notes.model": ${nested}, ${strangers}, "minTokens": 5}`).open();
  expect([live.current().minTokens, live.problems().length]).toEqual([5, 10]);
});

test('comments and a last comma are read, and the comments stay where they were', async () => {
  const { path, open } = useSettings(
    '{\n  // for "big" jobs\n  "notes.model": "a//b", /* two */\n  "minTokens": 5,\n}',
  );
  await open().save({ minTokens: 6 });
  expect(open().current()).toMatchObject({ 'notes.model': 'a//b', minTokens: 6 });
  expect(readFileSync(path, 'utf8')).toBe(
    '{\n  // for "big" jobs\n  "notes.model": "a//b", /* two */\n  "minTokens": 6,\n}',
  );
});

test.each([
  ['truncated', '{"version": 1, "minTok', 'not valid JSON'],
  ['newer', '{"version": 2, "minTokens": 5}', 'newer ctx-claude'],
  ['bottomless', '['.repeat(100_000), 'not valid JSON'],
  ['half a comment', '/* cut sho', 'not valid JSON'],
  ['binary', '\0\0\0\0', 'not UTF-8'],
])('a %s file is reported and kept, and a switch still applies to this run', async (_name, content, words) => {
  const { path, open } = useSettings(content);
  const live = open();
  expect([live.current(), live.problems()]).toEqual([defaultSettings, [expect.stringContaining(words)]]);
  await expect(live.save({ 'idle.refresh': false })).rejects.toThrow(words);
  expect([live.current()['idle.refresh'], readFileSync(path, 'utf8')]).toEqual([false, content]);
});

test('a saved value wins over a flag, until the setting is changed again from outside', async () => {
  const { workspace, open } = useSettings();
  const live = open('notes.every=5', 'minTokens=5');
  live.watch(() => {}, useSignal());
  await live.save({ 'notes.every': 6 });
  expect([live.current()['notes.every'], open().current()['notes.every']]).toEqual([6, 6]);

  await storeSettings(workspace, 'user', { 'notes.every': 7, minTokens: 7 });
  await eventually(live.current).toMatchObject({ 'notes.every': 7, minTokens: 5 });
});

test('a file that breaks in the editor keeps its last good values until it is mended', async () => {
  const { path, open } = useSettings('{"minTokens": 1}');
  const live = open();
  const heard = [];
  live.watch((settings) => heard.push([settings.minTokens, live.problems().length]), useSignal());
  writeAtomicSync(path, '{"minTokens": ');
  await eventually(() => heard).toEqual([[1, 1]]);
  writeAtomicSync(path, '{"minTokens": 2}');
  await eventually(() => heard.slice(1)).toEqual([[2, 0]]);
});

test("the language follows Claude Code's setting", () => {
  const { env, open } = useSettings();
  writeAtomicSync(join(env.HOME, '.claude/settings.json'), '{"language": "繁體中文"}');
  expect([open().language(), open('language=en').language()]).toEqual(['zh-TW', 'en']);
});
