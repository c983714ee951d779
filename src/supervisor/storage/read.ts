import { readFileSync, type Stats, statSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { storageMessages } from '../../engine/messages/storage.ts';
import { decodeText, type SavedText } from './encoding.ts';
import { errorCode, readFailure, StorageError } from './error.ts';

export const defaultMaxBytes = 8 * 1024 * 1024;

/** `undefined` where there is no such file. Every other failure is a `StorageError`. */
export async function readText(path: string, maxBytes = defaultMaxBytes): Promise<SavedText | undefined> {
  try {
    checkReadable(path, await stat(path), maxBytes);
    return decodeFile(path, await readFile(path));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw readFailure(path, error);
  }
}

export function readTextSync(path: string, maxBytes = defaultMaxBytes): SavedText | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    checkReadable(path, stats, maxBytes);
    return decodeFile(path, readFileSync(path));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw readFailure(path, error);
  }
}

/** For bytes that came another way, such as standard input. `name` stands in the error. */
export function decodeFile(name: string, bytes: Uint8Array): SavedText {
  const saved = decodeText(bytes);
  if (!saved) throw new StorageError('not-text', name, storageMessages.notText(name));
  return saved;
}

function checkReadable(path: string, stats: Stats, maxBytes: number): void {
  // Reading a pipe or a device could wait for ever.
  if (!stats.isFile()) {
    throw new StorageError('unreadable', path, storageMessages.unreadable(path, storageMessages.notAFile));
  }
  if (stats.size > maxBytes) throw new StorageError('too-large', path, storageMessages.tooLarge(path, maxBytes));
}
