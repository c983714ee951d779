import type { Row } from '../ui/rows.ts';

/** What goes first when the pane is short of rows. The blank rows between blocks go at `gaps`. */
export const ranks = {
  oldNotice: 0,
  optional: 1,
  recentNotice: 2,
  gaps: 3,
  welcome: 4,
  detail: 5,
  header: 6,
  headline: 7,
  keys: 8,
  urgent: 9,
} as const;

/** Rows that stay or go together. */
export interface Piece {
  rows: Row[];
  rank: number;
}

export type Block = Piece[];

/** Fits the blocks into `height` rows, with the last block at the bottom. Of equal ranks, the lowest on screen goes first. */
export function fitBlocks(blocks: Block[], height: number): Row[] {
  const kept = new Set(blocks.flat());
  const gaps: Piece = { rows: [], rank: ranks.gaps };
  kept.add(gaps);

  const layOut = () => {
    const shown = blocks.map((block) => block.filter((piece) => kept.has(piece)).flatMap((piece) => piece.rows));
    const gap: Row[] = kept.has(gaps) ? [[]] : [];
    const foot = shown.pop() ?? [];
    const body = shown.flatMap((rows) => (rows.length > 0 ? [...rows, ...gap] : []));
    return { body, foot, spareRows: height - body.length - foot.length };
  };

  const leaving = [...kept].reverse().sort((first, second) => first.rank - second.rank);
  for (const piece of leaving.slice(0, -1)) {
    if (layOut().spareRows >= 0) break;
    kept.delete(piece);
  }
  const { body, foot, spareRows } = layOut();
  return [...body, ...Array.from({ length: Math.max(0, spareRows) }, (): Row => []), ...foot].slice(0, height);
}
