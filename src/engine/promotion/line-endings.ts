/**
 * Turns `raw` into `after`, which has `\n` for every line ending. The lines before and after the change keep their own
 * endings, even in a file that mixes them; the new ones get `lineEnding`.
 */
export function keepingLineEndings(raw: string, after: string, lineEnding: string): string {
  let [rawStart, start] = [0, 0];
  while (rawStart < raw.length && unified(raw[rawStart]) === after[start]) {
    rawStart += raw.startsWith('\r\n', rawStart) ? 2 : 1;
    start++;
  }
  let [rawEnd, end] = [raw.length, after.length];
  while (rawEnd > rawStart && end > start && unified(raw[rawEnd - 1]) === after[end - 1]) {
    rawEnd -= raw.endsWith('\r\n', rawEnd) ? 2 : 1;
    end--;
  }
  return raw.slice(0, rawStart) + after.slice(start, end).replaceAll('\n', lineEnding) + raw.slice(rawEnd);
}

function unified(character: string | undefined): string | undefined {
  return character === '\r' ? '\n' : character;
}
