import type { Row } from '../ui/rows.ts';

/** What goes first when the pane is short of rows. The blank rows between blocks go at `gaps`. */
export const ranks = {
  oldNotice: 0,
  optional: 1,
  recentNotice: 2,
  gaps: 3,
  lastTrouble: 4,
  welcome: 5,
  detail: 6,
  header: 7,
  headline: 8,
  keys: 9,
  urgent: 10,
  keyList: 11,
} as const;

/** Rows that stay or go together. */
export interface Piece {
  rows: Row[];
  rank: number;
}

export type Block = Piece[];

/**
 * Fills `height` rows from the highest rank down, and puts the last block at the bottom.
 * Nothing is shown without what stands above it in its block at the same rank or higher.
 */
export function fitBlocks(blocks: Block[], height: number): Row[] {
  const gaps: Piece = { rows: [], rank: ranks.gaps };
  const kept = new Set<Piece>();

  function layOut() {
    const shown = blocks.map((block) => block.filter((piece) => kept.has(piece)).flatMap((piece) => piece.rows));
    const gap: Row[] = kept.has(gaps) ? [[]] : [];
    const foot = shown.pop() ?? [];
    const body = shown.flatMap((rows) => (rows.length > 0 ? [...rows, ...gap] : []));
    return { body, foot, spareRows: height - body.length - foot.length };
  }

  function isOrphan(piece: Piece): boolean {
    const block = blocks.find((candidate) => candidate.includes(piece)) ?? [];
    return block.slice(0, block.indexOf(piece)).some((above) => above.rank >= piece.rank && !kept.has(above));
  }

  for (const piece of [...blocks.flat(), gaps].sort((first, second) => second.rank - first.rank)) {
    if (isOrphan(piece)) continue;
    kept.add(piece);
    if (layOut().spareRows < 0 && kept.size > 1) kept.delete(piece);
  }
  const { body, foot, spareRows } = layOut();
  return [...body, ...Array.from({ length: Math.max(0, spareRows) }, (): Row => []), ...foot].slice(0, height);
}
