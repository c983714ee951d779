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

export const plainFormat: TextFormat = { encoding: 'utf-8', hasBom: false, lineEnding: '\n' };

/** Reads text as editors and shells save it. `undefined` means that it is neither UTF-8 nor UTF-16 text. */
export function decodeText(bytes: Uint8Array): SavedText | undefined {
  const encoding = detectEncoding(bytes);
  const raw = decodeStrictly(bytes, encoding);
  if (raw === undefined || raw.includes('\0')) return undefined;
  const hasBom = raw.startsWith('\ufeff');
  return {
    text: raw.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n'),
    format: { encoding, hasBom, lineEnding: commonestLineEnding(raw) },
  };
}

/** The reverse of `decodeText`, for writing a user's file back the way they keep it. */
export function encodeText(text: string, format: TextFormat): Buffer {
  const raw = (format.hasBom ? '\ufeff' : '') + text.replace(/\r\n?|\n/g, format.lineEnding);
  if (format.encoding === 'utf-8') return Buffer.from(raw);
  const bytes = Buffer.from(raw, 'utf16le');
  return format.encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

function detectEncoding(bytes: Uint8Array): TextFormat['encoding'] {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (!bytes.includes(0)) return 'utf-8';
  // UTF-8 text holds no zero byte. In UTF-16 every ASCII character has one, and its side gives the byte order.
  const isAscii = (byte = 0) => byte === 9 || byte === 10 || byte === 13 || (byte >= 32 && byte < 127);
  let littleEndianLead = 0;
  for (let index = 0; index + 1 < bytes.length; index += 2) {
    if (bytes[index + 1] === 0 && isAscii(bytes[index])) littleEndianLead++;
    if (bytes[index] === 0 && isAscii(bytes[index + 1])) littleEndianLead--;
  }
  if (littleEndianLead === 0) return 'utf-8';
  return littleEndianLead > 0 ? 'utf-16le' : 'utf-16be';
}

function decodeStrictly(bytes: Uint8Array, encoding: TextFormat['encoding']): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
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
