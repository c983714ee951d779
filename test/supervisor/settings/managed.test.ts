import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fileThatSets, readManagedSettings } from '../../../src/supervisor/settings/managed.ts';

test("the saved copy of a server's settings is the strongest, unless it is empty or broken", () => {
  const folder = mkdtempSync(join(tmpdir(), 'ctx-managed-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'remote-settings.json');
  const strongestWith = (text) => {
    writeFileSync(path, text);
    return readManagedSettings({ CLAUDE_CONFIG_DIR: folder }).at(-1)?.path;
  };
  expect(strongestWith('\ufeff{\r\n"disableSideloadFlags": true\r\n}')).toBe(path);
  for (const text of ['{}', '[1]', '{"cut']) expect(strongestWith(text)).not.toBe(path);
});

test('the strongest file that names a key decides it', () => {
  const files = (...values) => values.map((value, index) => ({ path: `file ${index}`, settings: { key: value } }));
  expect(fileThatSets(files(true, undefined), 'key')).toBe('file 0');
  expect(fileThatSets(files(false, true), 'key')).toBe('file 1');
  expect(fileThatSets(files(true, false), 'key')).toBeUndefined();
});
