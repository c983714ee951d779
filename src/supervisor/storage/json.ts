import type { Wording } from '../../engine/messages/define.ts';
import { storageMessages } from '../../engine/messages/storage.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { StorageError } from './error.ts';

/** The fields of a JSON object but its `version`, which must not be newer than ours. A person may leave it out. */
export function parseVersioned(path: string, text: string, knownVersion: number): Record<string, unknown> {
  const corrupt = (cause: Wording) => new StorageError('corrupt', path, storageMessages.corrupt(path, cause));
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw corrupt(storageMessages.badJson(failingLine(text, errorMessage(error))));
  }
  if (!isRecord(parsed)) throw corrupt(storageMessages.notAnObject);
  const { version = knownVersion, ...fields } = parsed;
  const number = Number(version);
  if (!Number.isInteger(number) || number < 1) throw corrupt(storageMessages.badField('version'));
  if (number > knownVersion) throw new StorageError('newer', path, storageMessages.newer(path, number, knownVersion));
  return fields;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** V8's own message may quote the file, which could hold a secret, so we take only the place from it. */
function failingLine(text: string, message: string): number | undefined {
  const position = failingPosition(text, message);
  return position < 0 ? undefined : text.slice(0, position).split('\n').length;
}

function failingPosition(text: string, message: string): number {
  // For an unexpected token V8 gives no position, but quotes the ten characters before it.
  const [, token, ellipsis, excerpt] =
    message.match(/^Unexpected token '(.+?)', (\.{3})?"(.*)"(?:\.{3})? is not/s) ?? [];
  if (token && excerpt) return ellipsis ? text.indexOf(excerpt) + 10 : text.indexOf(token);
  return message.includes('end of JSON') ? text.length : Number(message.match(/at position (\d+)/)?.[1] ?? -1);
}
