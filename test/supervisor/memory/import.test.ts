import { join } from 'node:path';
import { expect, test } from 'vitest';
import { textFor } from '../../../src/engine/messages/table.ts';
import { importFile } from '../../../src/supervisor/memory/entry/import.ts';
import { listEntries } from '../../../src/supervisor/memory/entry/store.ts';
import { writeAtomicSync } from '../../../src/supervisor/storage/write.ts';
import { useWorkspace } from './sandbox.ts';

function importing(content) {
  const workspace = useWorkspace();
  const path = join(workspace.dataDir, 'ctx-handoff.md');
  writeAtomicSync(path, content);
  return { workspace, report: importFile(workspace, path, false, textFor('en')) };
}

test.each([
  [10_001, 'more than 10,000 entries'],
  [2_000_000, 'more than 200,000 lines'],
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
