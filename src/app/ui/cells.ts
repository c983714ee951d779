import stringWidth from 'string-width';

/** Printable ASCII, and the lines and bars that we draw. */
const narrowText = /^[ -~\u2500-\u259f]*$/;
/** A character with its marks, or an emoji sequence. `Intl.Segmenter` is far slower, and quadratic on Node 20. */
const cluster = /\p{RI}{2}|[\s\S](?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic}?)*/gu;
const maxRememberedWidths = 20_000;
const widths = new Map<string, number>();

export function clustersOf(text: string): string[] {
  return text.match(cluster) ?? [];
}

/** How many terminal columns plain text takes. */
export function widthOf(text: string): number {
  if (narrowText.test(text)) return text.length;
  return clustersOf(text).reduce((sum, character) => sum + clusterWidth(character), 0);
}

/** The text, or as much of its start as fits before an ellipsis. */
export function cut(text: string, columns: number): string {
  if (columns <= 0) return '';
  if (text.length <= columns && widthOf(text) <= columns) return text;
  let width = 0;
  let keptLength = 0;
  for (const match of text.matchAll(cluster)) {
    width += clusterWidth(match[0]);
    if (width > columns) return `${text.slice(0, keptLength)}…`;
    if (width < columns) keptLength = match.index + match[0].length;
  }
  return text;
}

export function padEnd(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - widthOf(text)));
}

export function clusterWidth(character: string): number {
  if (character.length === 1 && character <= '~') return 1;
  let width = widths.get(character);
  if (width === undefined) {
    if (widths.size >= maxRememberedWidths) widths.clear();
    width = stringWidth(character);
    widths.set(character, width);
  }
  return width;
}
