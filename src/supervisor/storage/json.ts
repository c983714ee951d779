import { type ParseError, type ParseOptions, parse } from 'jsonc-parser/lib/esm/main.js';
import type { Wording } from '../../engine/messages/define.ts';
import { storageMessages } from '../../engine/messages/storage.ts';
import { StorageError } from './error.ts';

export function parseVersioned(path: string, text: string, knownVersion: number): Record<string, unknown> {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    // V8's message may quote the file, which could hold a secret, and does not always give a place.
    throw badJson(path, text, { disallowComments: true });
  }
  return versionedFields(path, parsed, knownVersion);
}

/** For a file that people write by hand, with comments and a last comma. One that holds only comments has no fields. */
export function parseHandWritten(
  path: string,
  text: string,
  knownVersion: number,
): Record<string, unknown> | undefined {
  const options = { allowTrailingComma: true, allowEmptyContent: true };
  const { value, errors } = tryToParse(text, options);
  if (errors?.length !== 0) throw badJson(path, text, options);
  return value === undefined ? undefined : versionedFields(path, value, knownVersion);
}

/** The fields of a JSON object but its `version`, which must not be newer than ours. A person may leave it out. */
function versionedFields(path: string, parsed: unknown, knownVersion: number): Record<string, unknown> {
  if (!isRecord(parsed)) throw corrupt(path, storageMessages.notAnObject);
  const { version = knownVersion, ...fields } = parsed;
  const number = Number(version);
  if (!Number.isInteger(number) || number < 1) throw corrupt(path, storageMessages.badField('version'));
  if (number > knownVersion) throw new StorageError('newer', path, storageMessages.newer(path, number, knownVersion));
  return fields;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function badJson(path: string, text: string, options: ParseOptions): StorageError {
  const offset = tryToParse(text, options).errors?.[0]?.offset;
  return corrupt(
    path,
    storageMessages.badJson(offset === undefined ? offset : text.slice(0, offset).split('\n').length),
  );
}

function tryToParse(text: string, options: ParseOptions): { value?: unknown; errors?: ParseError[] } {
  const errors: ParseError[] = [];
  try {
    return { value: parse(text, errors, options), errors };
  } catch {
    // Thousands of open brackets overflow the parser's stack.
    return {};
  }
}

function corrupt(path: string, cause: Wording): StorageError {
  return new StorageError('corrupt', path, storageMessages.corrupt(path, cause));
}
