import { createHash } from 'node:crypto';
import { existsSync, readdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import { formatJsonFile, jsonFile } from './json-file.ts';
import { readTextSync } from './read.ts';
import type { Workspace } from './workspace.ts';
import { writeAtomicSync } from './write.ts';

/** Where a data folder's project stood when it was last used, and what it can be known by under another path. */
const schema = z.object({ root: z.string(), marks: z.array(z.string()) });
const version = 1;

/**
 * A data folder is named after its project's path. If the project has been renamed or moved, this brings the data along
 * and returns the old path. Nothing here may stop a launch, so a failure only leaves the data where they were.
 */
export function followRenamedProject(workspace: Workspace): string | undefined {
  const oldRoot = existsSync(workspace.dataDir) ? undefined : quietly(() => adoptData(workspace));
  const record = () => quietly(() => recordLocation(workspace));
  record();
  // The data folder may be made by this run.
  process.on('exit', record);
  return oldRoot;
}

/** A project that still stands at its old path was copied, not moved, and keeps its data. */
function adoptData({ root, dataDir }: Workspace): string | undefined {
  const marks = marksOf(root);
  for (const name of readdirSync(dirname(dataDir))) {
    const folder = join(dirname(dataDir), name);
    const known = quietly(() => locationFile(folder).readSync());
    if (!known?.marks.some((mark) => marks.includes(mark)) || existsSync(known.root)) continue;
    renameSync(folder, dataDir);
    return known.root;
  }
  return undefined;
}

function recordLocation({ root, dataDir }: Workspace): void {
  if (!existsSync(dataDir)) return;
  const file = locationFile(dataDir);
  const location = { root, marks: marksOf(root) };
  // Reading a damaged or newer file throws, so it is kept like any other stored file.
  if (!isDeepStrictEqual(file.readSync(), location)) writeAtomicSync(file.path, formatJsonFile(location, version));
}

/** A rename keeps the folder's inode and birth time. A move to another disk keeps the first line of Git's reflog. */
function marksOf(root: string): string[] {
  const { ino, birthtimeNs } = statSync(root, { bigint: true });
  const firstMove = quietly(() => readTextSync(join(root, '.git/logs/HEAD'))?.text.split('\n', 1)[0]);
  return [
    // Inodes are used again, so one proves nothing where the disk records no birth time.
    ...(birthtimeNs > 0n ? [`${ino}:${birthtimeNs}`] : []),
    ...(firstMove ? [createHash('sha256').update(firstMove).digest('hex')] : []),
  ];
}

export function locationFile(dataDir: string) {
  return jsonFile(join(dataDir, 'location.json'), { version, schema, empty: () => ({ root: '', marks: [] }) });
}

function quietly<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    // The stores report a disk that cannot be read or written when they use it.
    return undefined;
  }
}
