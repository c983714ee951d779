import { setImmediate as nextTurn } from 'node:timers/promises';
import type { MemoryEntry } from '../../../engine/memory/entry/entry.ts';
import { entryVersion, formatEntry, parseEntry } from '../../../engine/memory/entry/entry-file.ts';
import { fileMessages } from '../../../engine/memory/messages/files.ts';
import { storageMessages } from '../../../engine/messages/storage.ts';
import { encodeText, plainFormat, type SavedText } from '../../storage/encoding.ts';
import { readFailure, StorageError } from '../../storage/error.ts';
import { namesIn } from '../../storage/folder.ts';
import { inUserLanguage } from '../../storage/language.ts';
import { readTextSync } from '../../storage/read.ts';
import { scopeOf } from '../../storage/scope.ts';
import { fileStamp } from '../../storage/stamp.ts';
import type { Workspace } from '../../storage/workspace.ts';
import { writeAtomic } from '../../storage/write.ts';
import { entriesFolder, entryPath } from '../paths.ts';

export interface EntryFile {
  entry: MemoryEntry;
  saved: SavedText;
}

export interface ReadOptions {
  /** Takes a file that this thread has read, and not written since, to be unchanged. Checking each file takes most of a reading's time. */
  ignoresOutsideEdits?: boolean;
}

const maxFileBytes = 256 * 1024;
/** Reading is synchronous, which is several times quicker; this often, the thread's other work gets a turn. */
const filesPerTurn = 20;

type Parsed = { stamp: string; file: EntryFile };

/** By workspace, then by id. */
const parsedFiles = new Map<string, Map<string, Parsed>>();

/** A file that cannot be read costs only itself. */
export async function readEntryFiles(workspace: Workspace, { ignoresOutsideEdits = false }: ReadOptions = {}) {
  // Editors leave hidden swap and lock files beside the one being edited.
  const names = (await namesIn(entriesFolder(workspace))).filter((name) => /^[^.].*\.md$/.test(name));
  const ids = names.map((name) => name.slice(0, -'.md'.length));
  const files: EntryFile[] = [];
  const problems: StorageError[] = [];
  const parsed = parsedIn(workspace);
  let readCount = 0;
  for (const id of ids) {
    const known = ignoresOutsideEdits ? parsed.get(id)?.file : undefined;
    if (!known && readCount++ % filesPerTurn === 0) await nextTurn();
    try {
      const file = known ?? readEntryFile(workspace, id);
      if (file) files.push(file);
    } catch (error) {
      problems.push(readFailure(entryPath(workspace, id), error));
    }
  }
  return { ids, files, problems };
}

export function readEntryFile(workspace: Workspace, id: string): EntryFile | undefined {
  const path = entryPath(workspace, id);
  const stamp = fileStamp(path);
  const parsed = parsedIn(workspace);
  const known = parsed.get(id);
  if (known?.stamp === stamp) return known.file;
  parsed.delete(id);
  const saved = readTextSync(path, maxFileBytes);
  if (!saved) return undefined;
  const read = parseEntry(id, saved.text);
  if ('fault' in read) {
    if (read.fault === 'newer')
      throw new StorageError('newer', path, storageMessages.newer(path, read.version, entryVersion));
    throw new StorageError('corrupt', path, storageMessages.corrupt(path, fileMessages.entryFault(read)));
  }
  const entry = { ...read, scope: scopeOf(workspace) };
  parsed.set(id, { stamp, file: { entry, saved } });
  return { entry, saved };
}

/** An editor takes no lock, so the file is checked once more against what the change was based on. */
export async function writeEntryFile(workspace: Workspace, entry: MemoryEntry, previous?: EntryFile): Promise<void> {
  const path = entryPath(workspace, entry.id);
  const text = formatEntry(entry, previous && { entry: previous.entry, saved: previous.saved.text });
  const bytes = encodeText(text, previous?.saved.format ?? plainFormat);
  if (bytes.length > maxFileBytes)
    throw new StorageError('too-large', path, storageMessages.tooLarge(path, maxFileBytes));
  try {
    if (readTextSync(path, maxFileBytes)?.text !== previous?.saved.text)
      throw new Error(inUserLanguage(fileMessages.changedMeanwhile(entry.title)));
    await writeAtomic(path, bytes);
  } finally {
    // Not before the write: a reading that runs meanwhile would put the old content back.
    parsedIn(workspace).delete(entry.id);
  }
}

function parsedIn({ dataDir }: Workspace) {
  const parsed = parsedFiles.get(dataDir) ?? new Map<string, Parsed>();
  parsedFiles.set(dataDir, parsed);
  return parsed;
}
