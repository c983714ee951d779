import type { Wording } from '../../engine/messages/define.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { errorCode, StorageError, type StorageFault } from '../storage/error.ts';

export interface Job {
  module: string;
  name: string;
  args: unknown[];
}

export type JobRequest = Job & { id: number };

export type JobReply = { id: number; value: unknown } | { id: number; failure: Failure };

/** An error as plain data: cloning one between threads would lose its class and fields. */
export interface Failure {
  name: string;
  message: string;
  stack?: string;
  code?: string;
  storage?: { fault: StorageFault; path: string; wording: Wording };
}

export function toFailure(error: unknown): Failure {
  const { name, stack } = error instanceof Error ? error : new Error();
  const failure = { name, stack, message: errorMessage(error), code: errorCode(error) };
  if (!(error instanceof StorageError)) return failure;
  return { ...failure, storage: { fault: error.fault, path: error.path, wording: error.wording } };
}

export function fromFailure({ storage, message, ...fields }: Failure): Error {
  const error = storage ? new StorageError(storage.fault, storage.path, storage.wording) : new Error(message);
  return Object.assign(error, fields);
}
