import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

export interface TextFormat {
  encoding: 'utf-8' | 'utf-16le' | 'utf-16be';
  hasBom: boolean;
  lineEnding: '\n' | '\r\n' | '\r';
}

export interface SavedText {
  /** With no byte order mark, and `\n` for every line ending. */
  text: string;
  format: TextFormat;
}

const sampleBytes = 64 * 1024;

export const plainFormat: TextFormat = { encoding: 'utf-8', hasBom: false, lineEnding: '\n' };

/** Reads text as editors and shells save it. `undefined` means that it is neither UTF-8 nor UTF-16 text. */
export function decodeText(bytes: Uint8Array): SavedText | undefined {
  const marked = getBOMEncoding(bytes);
  const encoding = marked ?? unmarkedEncoding(bytes);
  const raw = decodeStrictly(bytes, encoding);
  if (raw === undefined || raw.includes('\0')) return undefined;
  return {
    text: raw.replace(/\r\n?/g, '\n'),
    format: { encoding, hasBom: marked !== null, lineEnding: commonestLineEnding(raw) },
  };
}

/** The reverse of `decodeText`, for writing a user's file back the way they keep it. */
export function encodeText(text: string, format: TextFormat): Buffer {
  const raw = (format.hasBom ? '\ufeff' : '') + text.replace(/\r\n?|\n/g, format.lineEnding);
  if (format.encoding === 'utf-8') return Buffer.from(raw);
  const bytes = Buffer.from(raw, 'utf16le');
  return format.encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** UTF-8 text holds no zero byte. In UTF-16 every ASCII character has one, and its side gives the byte order. */
function unmarkedEncoding(bytes: Uint8Array): TextFormat['encoding'] {
  if (!bytes.includes(0)) return 'utf-8';
  const pairs = Buffer.from(bytes.subarray(0, sampleBytes)).toString('latin1').match(/../gs) ?? [];
  const count = (pattern: RegExp) => pairs.filter((pair) => pattern.test(pair)).length;
  const littleEndianLead = count(/[\t\n\r -~]\0/) - count(/\0[\t\n\r -~]/);
  if (littleEndianLead === 0) return 'utf-8';
  return littleEndianLead > 0 ? 'utf-16le' : 'utf-16be';
}

function decodeStrictly(bytes: Uint8Array, encoding: TextFormat['encoding']): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Guessing a legacy code page would misread some files silently.
    return undefined;
  }
}

function commonestLineEnding(raw: string): TextFormat['lineEnding'] {
  if (!raw.includes('\r')) return '\n';
  const count = (pattern: RegExp) => raw.match(pattern)?.length ?? 0;
  const [lf, crlf, cr] = [count(/(?<!\r)\n/g), count(/\r\n/g), count(/\r(?!\n)/g)];
  if (lf >= crlf && lf >= cr) return '\n';
  return crlf >= cr ? '\r\n' : '\r';
}
