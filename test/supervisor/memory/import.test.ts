import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newEntry } from '../../../src/engine/memory/entry/entry.ts';
import { exportVersion } from '../../../src/engine/memory/entry/export.ts';
import { textFor } from '../../../src/engine/messages/table.ts';
import { importFile } from '../../../src/supervisor/memory/entry/import.ts';
import { listEntries } from '../../../src/supervisor/memory/entry/store.ts';
import { defaultMaxBytes } from '../../../src/supervisor/storage/read.ts';
import { writeAtomicSync } from '../../../src/supervisor/storage/write.ts';
import { useWorkspace } from './sandbox.ts';

function importing(content, name = 'ctx-handoff.md') {
  const workspace = useWorkspace();
  const path = join(workspace.dataDir, name);
  writeAtomicSync(path, content);
  return { workspace, report: importFile(workspace, path, false, textFor('en')) };
}

test.each([
  [10_001, 'more than 10,000 entries'],
  [2_000_000, 'more than 500,000 lines'],
])('a file of %i memories is refused whole', async (count, cause) => {
  const { workspace, report } = importing(`## 記憶\n${'- a\n'.repeat(count)}`);
  await expect(report).rejects.toThrow(cause);
  expect(await listEntries(workspace)).toEqual([]);
});

test('an entry that is too long costs only itself, long evidence is cut, and the report stays short', async () => {
  const long = 'word '.repeat(100_000);
  const { workspace, report } = importing(`## 記憶\n- ${long}\n- Short\n  - 根據：${long}\n${'## Mine\n'.repeat(999)}`);
  const { added, warnings } = await report;
  expect(added).toBe(1);
  expect(warnings.join('\n')).toMatch(/^.{1,200}Mine….\n.{1,300}was not saved.*$/);
  expect((await listEntries(workspace))[0].evidence[0].text).toHaveLength(2000);
});

test('an export of 9,990 entries with their evidence is not too large to import', async () => {
  const evidence = Array(5).fill({
    date: '2026-03-10',
    conversation: 'c'.repeat(36),
    text: 'It came up',
    quote: 'Do so',
  });
  // They have ten titles between them, because writing 9,990 files would take most of a minute.
  const entries = Array.from({ length: 9990 }, (_, index) =>
    newEntry(`e${index}`, { kind: 'rule', title: `Rule ${index % 10}`, evidence }),
  );
  const json = JSON.stringify({ version: exportVersion, entries }, undefined, 2);
  expect(json.length).toBeGreaterThan(defaultMaxBytes);
  const { workspace, report } = importing(json);
  expect(await report).toEqual({ added: 10, skipped: 9980, warnings: [] });
  const substance = (list) => list.map((entry) => JSON.stringify([entry.title, entry.evidence])).sort();
  expect(substance(await listEntries(workspace))).toEqual(substance(entries.slice(0, 10)));
});

test('an export with something before its JSON is named as bad JSON, not as a notes file', async () => {
  await expect(importing('// Mine\n{"version":1,"entries":[]}', 'export.json').report).rejects.toThrow(
    'not valid JSON',
  );
});
