import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { type EntryDraft, type MemoryEntry, newEntry } from '../../../engine/memory/entry/entry.ts';
import { fileMessages } from '../../../engine/memory/messages/files.ts';
import { readFailure, StorageError } from '../../storage/error.ts';
import { jsonFile } from '../../storage/json-file.ts';
import { inUserLanguage } from '../../storage/language.ts';
import { withLock } from '../../storage/lock.ts';
import type { Workspace } from '../../storage/workspace.ts';
import { entriesFolder } from '../paths.ts';
import { type ReadOptions, readEntryFile, readEntryFiles, writeEntryFile } from './entry-files.ts';

export interface Stored {
  entries: MemoryEntry[];
  /** Files that could not be read. They are left as they are. */
  problems: StorageError[];
  /** The title that each entry had when we made it, whatever has become of it. */
  firstTitles: string[];
  /** Those of them whose files were removed by hand. */
  removedTitles: string[];
  newId(): string;
}

const writesAtOnce = 16;

let writes = 0;

/** How many changes this thread has tried to make. What was read before the last may be out of date. */
export function writesTried(): number {
  return writes;
}

/** Every entry that can be read, in any state. */
export async function listEntries(workspace: Workspace): Promise<MemoryEntry[]> {
  return (await readEntryFiles(workspace)).files.map((file) => file.entry);
}

export async function readStore(workspace: Workspace, options?: ReadOptions): Promise<Stored> {
  return (await load(workspace, options)).stored;
}

/** Reads, changes and writes one entry under the lock. Returning the same object writes nothing. */
export function updateEntry(
  workspace: Workspace,
  id: string,
  change: (entry: MemoryEntry) => MemoryEntry,
): Promise<MemoryEntry> {
  return locked(workspace, async () => {
    const file = /[/\\\0]/.test(id) ? undefined : readEntryFile(workspace, id);
    if (!file) throw new Error(inUserLanguage(fileMessages.noSuchEntry(id)));
    const entry = change(file.entry);
    if (entry !== file.entry) await writeEntryFile(workspace, entry, file);
    return entry;
  });
}

export async function addEntry(workspace: Workspace, draft: EntryDraft): Promise<MemoryEntry> {
  const { entry } = await changeEntries(workspace, ({ newId }) => {
    const added = newEntry(newId(), draft);
    return { changed: [added], entry: added };
  });
  return entry;
}

/** Under the lock, writes the entries that `decide` lists as `changed`, new ones included. */
export async function changeEntries<Result extends { changed: MemoryEntry[] }>(
  workspace: Workspace,
  decide: (stored: Stored) => Result,
): Promise<Result> {
  // Parsing is the slow part. Done first, it leaves little to do while others wait.
  await readEntryFiles(workspace);
  return locked(workspace, async () => {
    const { stored, files, hasTitles } = await load(workspace);
    const result = decide(stored);
    await writeAll(result.changed, (entry) => writeEntryFile(workspace, entry, files.get(entry.id)));
    const added = result.changed.filter((entry) => !files.has(entry.id)).map((entry) => [entry.id, entry.title]);
    if (hasTitles && added.length > 0) {
      await titlesFile(workspace).update(({ titles }) => ({ titles: { ...titles, ...Object.fromEntries(added) } }));
    }
    return result;
  });
}

/** Several at a time, since each waits for the disk. None is left running when the lock is let go. */
async function writeAll(entries: MemoryEntry[], write: (entry: MemoryEntry) => Promise<void>): Promise<void> {
  for (let start = 0; start < entries.length; start += writesAtOnce) {
    const results = await Promise.allSettled(entries.slice(start, start + writesAtOnce).map(write));
    const failure = results.find((result) => result.status === 'rejected');
    if (failure) throw failure.reason;
  }
}

function locked<Result>(workspace: Workspace, work: () => Promise<Result>): Promise<Result> {
  return withLock(entriesFolder(workspace), work).finally(() => writes++);
}

async function load(workspace: Workspace, options?: ReadOptions) {
  const record = titlesFile(workspace);
  const made = await record.read().catch((error) => readFailure(record.path, error));
  const { ids, files, problems } = await readEntryFiles(workspace, options);
  const hasTitles = !(made instanceof StorageError);
  const titles = Object.entries(hasTitles ? made.titles : {});
  const present = new Set(ids);
  const taken = new Set([...ids, ...titles.map(([id]) => id)]);
  const stored: Stored = {
    entries: files.map((file) => file.entry),
    problems: hasTitles ? problems : [...problems, made],
    firstTitles: titles.map(([, title]) => title),
    removedTitles: titles.filter(([id]) => !present.has(id)).map(([, title]) => title),
    newId: () => claimId(taken),
  };
  return { stored, hasTitles, files: new Map(files.map((file) => [file.entry.id, file])) };
}

function claimId(taken: Set<string>): string {
  for (;;) {
    const id = randomBytes(3).toString('hex');
    if (taken.has(id)) continue;
    taken.add(id);
    return id;
  }
}

/** It lies among the entries, so that removing the whole folder is a fresh start. */
function titlesFile(workspace: Workspace) {
  return jsonFile(join(entriesFolder(workspace), '.titles.json'), {
    version: 1,
    schema: z.object({ titles: z.record(z.string(), z.string()) }),
    empty: (): { titles: Record<string, string> } => ({ titles: {} }),
  });
}
