import type { ZodMiniType } from 'zod/mini';
import { storageMessages } from '../../engine/messages/storage.ts';
import { StorageError } from './error.ts';
import { parseVersioned } from './json.ts';
import { withLock } from './lock.ts';
import { defaultMaxBytes, readText, readTextSync } from './read.ts';
import { writeAtomic } from './write.ts';

export interface JsonFormat<Value extends object> {
  /** Stored beside the value's own fields, as `version`. */
  version: number;
  schema: ZodMiniType<Value>;
  /** The value of a file that does not exist yet. */
  empty(): Value;
  maxBytes?: number;
}

/** Every method throws a `StorageError` for a file that is unreadable, corrupt or newer, and leaves it as it is. */
export interface JsonFile<Value> {
  path: string;
  read(): Promise<Value>;
  readSync(): Value;
  /** Reads, changes and writes under the file's lock. Returning the same object writes nothing. */
  update(change: (value: Value) => Value | Promise<Value>): Promise<Value>;
}

export function jsonFile<Value extends object>(path: string, format: JsonFormat<Value>): JsonFile<Value> {
  const { maxBytes = defaultMaxBytes } = format;
  const parse = (text: string | undefined) => (text === undefined ? format.empty() : parseJsonFile(path, text, format));
  const read = async () => parse((await readText(path, maxBytes))?.text);
  return {
    path,
    read,
    readSync: () => parse(readTextSync(path, maxBytes)?.text),
    update: (change) =>
      withLock(path, async () => {
        const before = await read();
        const after = await change(before);
        if (after === before) return before;
        const text = formatJsonFile(after, format.version);
        // We must never write what we would then refuse to read.
        if (Buffer.byteLength(text) > maxBytes) {
          throw new StorageError('too-large', path, storageMessages.wouldBeTooLarge(path, maxBytes));
        }
        await writeAtomic(path, text);
        return after;
      }),
  };
}

export function parseJsonFile<Value extends object>(
  path: string,
  text: string,
  format: Pick<JsonFormat<Value>, 'version' | 'schema'>,
): Value {
  const result = format.schema.safeParse(parseVersioned(path, text, format.version));
  if (result.success) return result.data;
  const field = result.error.issues[0]?.path.join('.') ?? '';
  throw new StorageError('corrupt', path, storageMessages.corrupt(path, storageMessages.badField(field)));
}

export function formatJsonFile(value: object, version: number): string {
  return `${JSON.stringify({ version, ...value }, undefined, 2)}\n`;
}
