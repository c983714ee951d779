import { plainLine } from '../../../engine/text/plain.ts';
import { cut, padEnd, widthOf } from '../../ui/cells.ts';

const gap = '  ';
/** Below this, cutting a column would hide more than a wrapped line does. */
const minCutWidth = 16;

/** Lines up columns by the cells they take on screen. Given a width, it cuts the widest column to fit. */
export function formatTable(rows: string[][], maxWidth = Number.POSITIVE_INFINITY): string[] {
  const cells = rows.map((row) => row.map(plainLine));
  const widths: number[] = [];
  for (const row of cells) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  }
  const widest = Math.max(0, ...widths);
  const excess = widths.reduce((sum, width) => sum + width + gap.length, -gap.length) - maxWidth;
  if (excess > 0 && widest > minCutWidth) widths[widths.indexOf(widest)] = Math.max(minCutWidth, widest - excess);
  return cells.map((row) =>
    row
      .map((cell, column) => padEnd(cut(cell, widths[column] ?? 0), widths[column] ?? 0))
      .join(gap)
      .trimEnd(),
  );
}
