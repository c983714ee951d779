import type { Emulator } from '../screen/emulator.ts';
import { readRow } from '../screen/screen-text.ts';
import { dim, eraseBelow, moveUp, resetStyle } from '../sequences.ts';

/** The hint is the last thing printed, but for a line or two from a hook. Anything higher is the conversation. */
const hintReachRows = 12;

/**
 * What to draw on the child's main screen once it has exited: the cursor moved below its last line, and its hint on
 * how to resume reworded. Drawing over the hint works however its bytes were split, and in plain mode too.
 */
export function farewell(emulator: Emulator, rewordHint: (line: string) => string | undefined): string {
  const { cursor, size } = emulator;
  const lastRow = emulator.lastUsedRow();
  if (lastRow >= cursor.row) return resetStyle + '\r\n'.repeat(lastRow - cursor.row + 1);
  let below = '';
  let line = '';
  for (let row = cursor.row - 1; row >= Math.max(0, lastRow - hintReachRows); row--) {
    const { text, brightText } = readRow(emulator.line(row), size.columns);
    line = (line ? text.padEnd(size.columns) : text) + line;
    if (emulator.line(row).isWrapped) continue;
    const hint = rewordHint(line);
    if (hint)
      return `\r${moveUp(cursor.row - row)}${resetStyle}${eraseBelow}${brightText ? hint : dim(hint)}\r\n${below}`;
    below = `${line}\r\n${below}`;
    line = '';
  }
  return '';
}
