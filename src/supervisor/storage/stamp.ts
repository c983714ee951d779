import { statSync } from 'node:fs';
import { errorMessage } from '../../engine/text/errors.ts';

/** Differs whenever the file is made, changed, replaced or removed. It never throws: the read that follows says why. */
export function fileStamp(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join() : 'missing';
  } catch (error) {
    return errorMessage(error);
  }
}
