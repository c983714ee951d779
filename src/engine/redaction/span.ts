/** Where a secret sits in a text: `start` included, `end` not. */
export type Span = [start: number, end: number];

export const mask = '[redacted]';

/** The span of `value`, given that the match ends with it. */
export function tailSpan(match: RegExpExecArray, value: string): Span {
  const end = match.index + match[0].length;
  return [end - value.length, end];
}

/** Replaces each span with the mask. Spans that touch or overlap share one. */
export function maskSpans(text: string, spans: Span[]): string {
  const pieces: string[] = [];
  let position = 0;
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    if (start > position || pieces.length === 0) pieces.push(text.slice(position, start), mask);
    position = Math.max(position, end);
  }
  return pieces.join('') + text.slice(position);
}
