import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import type { Wording } from '../../engine/messages/define.ts';
import { storageMessages } from '../../engine/messages/storage.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { inUserLanguage } from './language.ts';

export type StorageFault = 'unreadable' | 'unwritable' | 'too-large' | 'not-text' | 'corrupt' | 'newer' | 'locked';

/** Its message names the file, the cause and the fix, in the user's language. The file is as it was. */
export class StorageError extends Error {
  override name = 'StorageError';

  constructor(
    readonly fault: StorageFault,
    readonly path: string,
    readonly wording: Wording,
  ) {
    super(inUserLanguage(wording));
  }
}

export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}

export function readFailure(path: string, error: unknown): StorageError {
  if (error instanceof StorageError) return error;
  return new StorageError('unreadable', path, storageMessages.unreadable(path, systemCause(error)));
}

export function writeFailure(path: string, error: unknown): StorageError {
  if (error instanceof StorageError) return error;
  const cause = (errorCode(error) === 'ENOENT' && refusalAbove(path)) || error;
  return new StorageError('unwritable', path, storageMessages.unwritable(path, systemCause(cause)));
}

/** Node's recursive `mkdir` says ENOENT on a read-only disk. The nearest folder that exists gives the real cause. */
function refusalAbove(path: string): unknown {
  const folder = dirname(path);
  try {
    return accessSync(folder, constants.W_OK);
  } catch (error) {
    return errorCode(error) === 'ENOENT' && folder !== path ? refusalAbove(folder) : error;
  }
}

function systemCause(error: unknown): Wording {
  switch (errorCode(error)) {
    case 'ENOSPC':
    case 'EDQUOT':
    case 'EFBIG':
      return storageMessages.diskFull;
    case 'EROFS':
      return storageMessages.diskReadOnly;
    case 'EACCES':
    case 'EPERM':
      return storageMessages.noPermission;
    case 'ENOTDIR':
    case 'EEXIST':
      return storageMessages.fileInPath;
    case 'EISDIR':
      return storageMessages.notAFile;
    default:
      return storageMessages.otherCause(errorMessage(error));
  }
}
