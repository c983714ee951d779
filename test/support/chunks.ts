import fc from 'fast-check';

/** Text as the bytes of its UTF-8, one a character. */
export const bytesOf = (text: string) => Buffer.from(text).toString('latin1');

/** The lengths of the reads that a stream arrives in. They repeat for as long as it lasts. */
export const readSizes = fc.array(fc.integer({ min: 1, max: 24 }), { minLength: 1, maxLength: 12 });

export function cut(bytes: string, sizes: number[]): string[] {
  const chunks: string[] = [];
  for (let at = 0; at < bytes.length; at += chunks.at(-1)?.length ?? 1) {
    chunks.push(bytes.slice(at, at + (sizes[chunks.length % sizes.length] ?? 1)));
  }
  return chunks;
}
