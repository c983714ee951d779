import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { keepNewest, namesIn } from '../../../src/supervisor/storage/folder.ts';
import { useScratch } from '../../support/index.ts';

const dayMs = 86_400_000;

test('pruning keeps the newest JSON files by count and by age, and nothing else is touched', async () => {
  const scratch = useScratch();
  const folder = join(scratch.root, 'records');
  for (const [name, ageDays] of Object.entries({ 'a.json': 3, 'b.json': 1, 'c.json': 9, 'd.txt': 9 })) {
    const written = new Date(Date.now() - ageDays * dayMs);
    utimesSync(scratch.write(join(folder, name), ''), written, written);
  }
  await keepNewest(folder, 2);
  expect(await namesIn(folder)).toEqual(['a.json', 'b.json', 'd.txt']);
  await keepNewest(folder, 2, 2 * dayMs);
  expect(await namesIn(folder)).toEqual(['b.json', 'd.txt']);
});

test('a missing folder is empty, and one that cannot be read is named', async () => {
  const scratch = useScratch();
  expect(await namesIn(join(scratch.root, 'none'))).toEqual([]);
  await expect(namesIn(scratch.write('file', ''))).rejects.toThrow(join(scratch.project, 'file'));
});
