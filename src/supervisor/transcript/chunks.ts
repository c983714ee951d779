import { open } from 'node:fs/promises';

const newline = 0x0a;
const usualChunkBytes = 1024 * 1024;
/** A row holding a few screenshots is some megabytes. Parsing a longer one would take more memory than a search may. */
export const maxLineBytes = 16 * 1024 * 1024;

/**
 * A file in pieces that each end with a whole line, but for the last. A piece is valid until the next is asked for.
 * A line over `maxLineBytes` is left out, and reported.
 */
export async function* readChunks(
  path: string,
  onLongLine: () => void,
  { chunkBytes = usualChunkBytes } = {},
): AsyncGenerator<Buffer> {
  const file = await open(path);
  try {
    let buffer = Buffer.allocUnsafe(chunkBytes);
    let filled = 0;
    let isSkipping = false;
    for (;;) {
      const { bytesRead } = await file.read(buffer, filled, buffer.length - filled);
      if (bytesRead === 0) break;
      filled += bytesRead;
      const end = buffer.lastIndexOf(newline, filled - 1) + 1;
      if (end > 0) {
        yield buffer.subarray(isSkipping ? buffer.indexOf(newline) + 1 : 0, end);
        isSkipping = false;
        filled = buffer.copy(buffer, 0, end, filled);
      } else if (isSkipping || filled >= maxLineBytes) {
        if (!isSkipping) onLongLine();
        isSkipping = true;
        filled = 0;
      } else if (filled === buffer.length) {
        buffer = Buffer.concat([buffer], Math.min(buffer.length * 4, maxLineBytes));
      }
    }
    if (filled > 0) yield buffer.subarray(0, filled);
  } finally {
    await file.close();
  }
}

export function* linesOf(chunk: Buffer): Generator<Buffer> {
  for (let start = 0; start < chunk.length; ) {
    const end = chunk.indexOf(newline, start) + 1 || chunk.length;
    yield chunk.subarray(start, end);
    start = end;
  }
}
