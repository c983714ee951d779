import { redact } from '../../redaction/redact.ts';
import { clip, plainLine, plainText } from '../../text/plain.ts';

const endLength = 2000;
const maxLineLength = 100;

/** What differs between two runs of the same thing: clock times, durations and generated ids. */
const runDetails =
  /\b\d{4}-\d\d-\d\d[T ]?|\b\d{1,2}:\d\d:\d\d(?:[.,]\d{1,9})?Z?|(?<![\d.])\d{1,9}(?:\.\d{1,9})? ?(?:ms|s|sec|seconds)\b|\b0x[0-9a-f]{4,16}\b|\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b(?:req|toolu|msg)_\w{6,40}/gi;

/** Numbers that are the news: `3 failed` after `5 failed` is progress, and 404 after 500 is another error. */
const meaningfulNumber =
  /\b\d{1,6} (?:fail|pass|error|problem|tokens)|\b(?:fail|pass|status|code|HTTP|error|received|got|actual|assert|expected|port)[a-z]{0,4}:? \d{1,6}\b|\b(?:TS|E)\d{3,5}\b|\b\d{1,3}(?:\.\d{1,3})?%|[a-z@]\d{1,3}\.\d{1,3}\b/gi;

/** An id, a hash, the random ending of a generated name, or any other number. */
const serial = /\b(?=(?:[A-Za-z]{0,8}\d){3})[A-Za-z\d]{12,}|[0-9a-f]{7,}|-(?=[a-z]{0,9}\d)[a-z0-9]{5,10}\b|\d+/g;

/** Equal for two results that say the same. */
export function resultSignature(text: string): number {
  return hash(steadyText(text));
}

/** Equal for two errors of one kind, whatever their paths, line numbers and process ids. */
export function failureSignature(text: string): number {
  const steady = steadyText(text);
  const words = steady.split(' ').map((word) => (isPath(word) ? '/' : word.replace(serial, '0')));
  return hash([...words, ...(steady.match(meaningfulNumber) ?? [])].join(' '));
}

/** The line that best says what went wrong. Empty when there is only an exit code. */
export function errorLine(text: string): string {
  const lines = plainText(ends(text))
    .replace(/<\/?tool_use_error>/g, '')
    .split('\n')
    .map(plainLine)
    .filter((line) => line !== '' && !/^(?:Error: )?Exit code \d+$/.test(line));
  const telling =
    lines.find((line) => /error|fail|fatal|denied|not found|cannot/i.test(line)) ??
    lines.find((line) => !/pass(?:ed)?$/i.test(line));
  // The Activity tab stores it, and a secret that has been cut can no longer be recognised.
  return clip(redact(telling ?? ''), maxLineLength);
}

/** 32-bit FNV-1a. Only a few dozen values are ever compared. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return value;
}

/** A scoped package's name has a slash too. */
function isPath(word: string): boolean {
  return /[/\\]/.test(word) && !/^\W?@/.test(word);
}

function steadyText(text: string): string {
  return plainLine(ends(text)).replace(runDetails, '0');
}

function ends(text: string): string {
  return text.length > 2 * endLength ? `${clip(text, endLength)}\n${text.slice(-endLength)}` : text;
}
