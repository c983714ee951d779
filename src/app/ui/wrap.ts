import { plainText } from '../../engine/text/plain.ts';
import { clustersOf, clusterWidth, cut } from './cells.ts';

/** Indentation and a list marker: later rows line up under the text that follows it. */
const lead = /^ *(?:(?:[-*+•]|\d{1,3}[.)]) +)?/;
const neverStartsRow = /[，。、；：！？）」』】》…,.;:!?)]/;
const neverEndsRow = /[（「『【《(]/;

/**
 * Makes any text plain and breaks it at spaces, between CJK characters, and inside a word only when it fills a row.
 * With `keepsWords` it breaks only at spaces and CJK punctuation, so that a path survives being copied.
 */
export function wrapText(text: string, columns: number, { keepsWords = false } = {}): string[] {
  const lines = plainText(text).replaceAll('\t', '  ').split('\n');
  return lines.flatMap((line) => wrapLine(line, columns, keepsWords));
}

/** `wrapText` in at most this many rows. The last ends in an ellipsis if anything is left out. */
export function wrapWithin(text: string, columns: number, maxRows: number): string[] {
  const rows = wrapText(text, columns);
  if (rows.length > maxRows) rows.splice(maxRows - 1, Infinity, cut(rows.slice(maxRows - 1).join(' '), columns));
  return rows;
}

function wrapLine(line: string, columns: number, keepsWords: boolean): string[] {
  const leadColumns = lead.exec(line)?.[0].length ?? 0;
  const indentColumns = leadColumns * 2 < columns ? leadColumns : 0;
  const characters = clustersOf(line.trimEnd());
  const rows: string[] = [];
  let start = 0;
  do {
    const indent = rows.length === 0 ? 0 : indentColumns;
    const end = rowEnd(characters, start, columns - indent, indentColumns, keepsWords);
    rows.push((' '.repeat(indent) + characters.slice(start, end).join('')).trimEnd());
    start = end;
    while (characters[start] === ' ') start++;
  } while (start < characters.length);
  return rows;
}

function rowEnd(characters: string[], start: number, columns: number, leadLength: number, keepsWords: boolean): number {
  let width = 0;
  let lastBreak: number | undefined;
  for (let index = start; index < characters.length; index++) {
    const character = characters[index] ?? '';
    if (index > Math.max(start, leadLength) && canBreak(characters[index - 1] ?? '', character, keepsWords))
      lastBreak = index;
    width += clusterWidth(character);
    if (width > columns && (lastBreak !== undefined || !keepsWords)) return lastBreak ?? Math.max(index, start + 1);
  }
  return characters.length;
}

function canBreak(before: string, after: string, keepsWords: boolean): boolean {
  if (before === ' ' || after === ' ') return true;
  if (keepsWords) return /[，。；、]/.test(before) || /[（「]/.test(after);
  if (clusterWidth(before) < 2 && clusterWidth(after) < 2) return false;
  return !neverStartsRow.test(after) && !neverEndsRow.test(before);
}
