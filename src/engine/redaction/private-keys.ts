import type { Span } from './span.ts';

const marker = /-{4,5} ?(BEGIN|END) [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;

/** A line of key material is never shorter, but for the last. Code that only names the markers has none. */
const keyLine = /[A-Za-z0-9+/]{40}/;

/** What may stand between two lines of a key: real or escaped line ends, quotes, a diff's sign, a line number. */
const maxGapLength = 24;
const maxHeaderLength = 200;
const maxKeyLength = 20_000;

/** The body of each PEM, OpenSSH or PGP private key, also where the text was cut before its end or after its start. */
export function findPrivateKeys(text: string): Span[] {
  const spans: Span[] = [];
  const markers = [...text.matchAll(marker)];
  const endOf = (match: RegExpExecArray | undefined) => (match ? match.index + match[0].length : 0);
  markers.forEach((current, index) => {
    const [previous, next] = [markers[index - 1], markers[index + 1]];
    if (current[1] === 'BEGIN') {
      const start = endOf(current);
      const body = text.slice(start, next?.index);
      if (!keyLine.test(body.slice(0, maxHeaderLength + 40))) return;
      const isWhole = next?.[1] === 'END' && body.length <= maxKeyLength;
      spans.push([start, start + (isWhole ? body.length : (keyBlocks(body)[0]?.[1] ?? 0))]);
    } else {
      const start = endOf(previous);
      const body = text.slice(start, current.index);
      const last = keyBlocks(body).at(-1);
      if (last && body.length - last[1] <= maxGapLength) spans.push([start + last[0], current.index]);
    }
  });
  return spans;
}

/** Stretches of long base64 lines, each with the shorter line that ends it. */
function keyBlocks(text: string): Span[] {
  const blocks: Span[] = [];
  let lastFullLineEnd = Number.NEGATIVE_INFINITY;
  for (const { 0: run, index } of text.matchAll(/[A-Za-z0-9+/=]{4,16000}/g)) {
    const end = index + run.length;
    const open = index - lastFullLineEnd <= maxGapLength ? blocks.at(-1) : undefined;
    if (run.length >= 40) lastFullLineEnd = end;
    if (open && /[A-Z].*[A-Z]|=/.test(run.slice(0, 80))) open[1] = end;
    else if (run.length >= 40) blocks.push([index, end]);
  }
  return blocks;
}
