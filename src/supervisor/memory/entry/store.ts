import { randomBytes } from 'node:crypto';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { type Scope, scopes } from '../../../engine/core/scope.ts';
import { type EntryDraft, type MemoryEntry, newEntry } from '../../../engine/memory/entry/entry.ts';
import { fileMessages } from '../../../engine/memory/messages/files.ts';
import { titleKey } from '../../../engine/text/terms.ts';
import { readFailure, StorageError } from '../../storage/error.ts';
import { jsonFile } from '../../storage/json-file.ts';
import { inUserLanguage } from '../../storage/language.ts';
import { withLock } from '../../storage/lock.ts';
import { inScope, scopeOf } from '../../storage/scope.ts';
import type { Workspace } from '../../storage/workspace.ts';
import { makePrivateFolder } from '../../storage/write.ts';
import { entriesFolder, entryPath } from '../paths.ts';
import { type EntryFile, type ReadOptions, readEntryFile, readEntryFiles, writeEntryFile } from './entry-files.ts';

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

export type Listed = Pick<Stored, 'entries' | 'problems'>;

const idBytes = 3;
const writesAtOnce = 16;

let writes = 0;

/** How many changes this thread has tried to make. What was read before the last may be out of date. */
export function writesTried(): number {
  return writes;
}

/** Every entry that holds here and can be read, in any state: the project's, then those for all projects. */
export async function listEntries(workspace: Workspace): Promise<MemoryEntry[]> {
  const read = await Promise.all(scopes.map((scope) => readEntryFiles(inScope(workspace, scope))));
  return read.flatMap(({ files }) => files.map((file) => file.entry));
}

/** The entries of one data folder. */
export async function readStore(workspace: Workspace, options?: ReadOptions): Promise<Stored> {
  return (await load(workspace, options)).stored;
}

export async function readBothStores(workspace: Workspace, options?: ReadOptions): Promise<Listed> {
  const stores = await Promise.all(scopes.map((scope) => readStore(inScope(workspace, scope), options)));
  return { entries: stores.flatMap((store) => store.entries), problems: stores.flatMap((store) => store.problems) };
}

/**
 * Reads, changes and writes one entry under the lock. Returning the same object writes nothing, and returning another
 * scope moves its file.
 */
export function updateEntry(
  workspace: Workspace,
  id: string,
  change: (entry: MemoryEntry) => MemoryEntry,
  scope: Scope = 'project',
): Promise<MemoryEntry> {
  const store = inScope(workspace, scope);
  return locked(store, async () => {
    const file = /[/\\\0]/.test(id) ? undefined : readEntryFile(store, id);
    if (!file) throw new Error(inUserLanguage(fileMessages.noSuchEntry(id)));
    const entry = change(file.entry);
    if (entry.scope !== scope) return moveEntry(entry, file, store, inScope(workspace, entry.scope));
    if (entry !== file.entry) await writeEntryFile(store, entry, file);
    return entry;
  });
}

/** Throws if another entry among these, which is not deleted, has the title. */
export function checkTitleIsFree(entries: MemoryEntry[], title: string): void {
  const twin = namesakeAmong(entries, title);
  if (twin) throw new Error(inUserLanguage(fileMessages.titleTaken(twin.id, twin.title)));
}

export function namesakeAmong(entries: MemoryEntry[], title: string): MemoryEntry | undefined {
  const key = titleKey(title);
  return entries.find((other) => other.state !== 'deleted' && titleKey(other.title) === key);
}

export async function addEntry(workspace: Workspace, draft: EntryDraft): Promise<MemoryEntry> {
  const { entry } = await changeEntries(workspace, ({ newId }) => {
    const added = newEntry(newId(), { ...draft, scope: scopeOf(workspace) });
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

/** The file itself moves, with the user's comments. The caller holds the lock of the folder that it leaves. */
function moveEntry(entry: MemoryEntry, file: EntryFile, from: Workspace, to: Workspace): Promise<MemoryEntry> {
  return locked(to, async () => {
    const { stored, ids } = await load(to);
    checkTitleIsFree(stored.entries, entry.title);
    const id = ids.includes(entry.id) ? stored.newId() : entry.id;
    await writeEntryFile(from, entry, file);
    await makePrivateFolder(entriesFolder(to));
    await titlesFile(to).update(({ titles }) => ({ titles: { ...titles, [id]: entry.title } }));
    // A title that is listed without its file counts as deleted by hand.
    await titlesFile(from).update(({ titles: { [entry.id]: _, ...titles } }) => ({ titles }));
    await rename(entryPath(from, entry.id), entryPath(to, id));
    return { ...entry, id };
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
  return { stored, ids, hasTitles, files: new Map(files.map((file) => [file.entry.id, file])) };
}

function claimId(taken: Set<string>): string {
  for (;;) {
    const id = randomBytes(idBytes).toString('hex');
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
