import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { errorCode, readFailure } from './error.ts';

/** Sorted. A folder that does not exist yet is empty. */
export async function namesIn(folder: string): Promise<string[]> {
  try {
    return (await readdir(folder)).sort();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw readFailure(folder, error);
  }
}

export async function jsonFilesIn(folder: string): Promise<string[]> {
  return (await namesIn(folder)).filter((name) => name.endsWith('.json')).map((name) => join(folder, name));
}

/** Keeps the `count` JSON files written last, unless they are older than `maxAgeMs`. */
export async function keepNewest(folder: string, count: number, maxAgeMs = Number.POSITIVE_INFINITY): Promise<void> {
  // Another process may have pruned a file in between.
  const writtenMs = (path: string) => stat(path).then((stats) => stats.mtimeMs, Date.now);
  const paths = await jsonFilesIn(folder);
  const files = await Promise.all(paths.map(async (path) => ({ path, ageMs: Date.now() - (await writtenMs(path)) })));
  files.sort((first, second) => first.ageMs - second.ageMs);
  const expired = files.filter((file, index) => index >= count || file.ageMs > maxAgeMs);
  await Promise.all(expired.map((file) => rm(file.path, { force: true })));
}
