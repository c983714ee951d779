/** Numbers, sizes and durations as people type them. Each parser takes folded text (see `foldTyped`). */

const multipliers: Record<string, number> = { k: 1e3, m: 1e6, 千: 1e3, 萬: 1e4, 万: 1e4 };

const durationUnits: [pattern: RegExp, unitMs: number][] = [
  [/^(?:ms|msecs?|milliseconds?|毫秒)$/, 1],
  [/^(?:s|secs?|seconds?|秒鐘?)$/, 1000],
  [/^(?:m|mins?|minutes?|分鐘?)$/, 60_000],
  [/^(?:h|hrs?|hours?|小時)$/, 3_600_000],
  [/^(?:d|days?|天)$/, 86_400_000],
];

/** Lower case, with full-width characters and unusual spaces made plain. */
export function foldTyped(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** `30`, `200k`, `1.5m`, `200,000`, `20萬`, `30 messages`. */
export function parseCount(text: string): number | undefined {
  const [, digits = '', suffix] =
    text.match(/^(.+?) ?([km千萬万])?(?: ?(?:tokens?|messages?|requests?|columns?|則|次))?$/) ?? [];
  // "200.000" is two hundred to some readers and two hundred thousand to others.
  if (!suffix && /^\d+\.\d{3}$/.test(digits)) return undefined;
  const number = parseNumber(digits);
  if (number === undefined) return undefined;
  const count = suffix ? Number((number * (multipliers[suffix] ?? 1)).toFixed(6)) : number;
  return Number.isSafeInteger(count) ? count : undefined;
}

/** `0.8`, `80%`, and `80`, which can mean nothing else. */
export function parseRatio(text: string): number | undefined {
  const [, digits = '', percentSign] = text.match(/^(.+?) ?(%|percent)?$/) ?? [];
  const number = parseNumber(digits);
  if (number === undefined) return undefined;
  return percentSign || number >= 10 ? Number((number / 100).toPrecision(12)) : number;
}

/** `2s`, `50 min`, `1h 30m`, `1.5h`. A bare number is refused: its unit would be a guess. */
export function parseDurationMs(text: string): number | undefined {
  const part = /([\d.,]+) ?([^\d.,\s]+) ?/gy;
  const parts = [...text.matchAll(part)];
  if (parts.length === 0 || parts.map(([whole]) => whole).join('') !== text) return undefined;
  let totalMs = 0;
  for (const [, digits = '', unit = ''] of parts) {
    const number = parseNumber(digits);
    const unitMs = durationUnits.find(([pattern]) => pattern.test(unit))?.[1];
    if (number === undefined || unitMs === undefined) return undefined;
    totalMs += number * unitMs;
  }
  return Number.isSafeInteger(Math.round(totalMs)) ? Math.round(totalMs) : undefined;
}

/** Exact, unlike the pane's figures, so that it reads back as the same count. */
export function formatCount(count: number): string {
  if (count === 0 || count % 1000 !== 0) return String(count);
  return count % 1e6 === 0 ? `${count / 1e6}M` : `${count / 1000}k`;
}

export function formatDurationExactly(durationMs: number): string {
  if (durationMs % 3_600_000 === 0) return `${durationMs / 3_600_000}h`;
  if (durationMs % 60_000 === 0) return `${durationMs / 60_000}m`;
  return durationMs % 1000 === 0 ? `${durationMs / 1000}s` : `${durationMs}ms`;
}

function parseNumber(typed: string): number | undefined {
  const text = typed.replace(/^\+/, '');
  if (/^[1-9]\d{0,2}([, _'’])\d{3}(?:\1\d{3})*(?:\.\d+)?$/.test(text)) return Number(text.replace(/[^\d.]/g, ''));
  if (/^[1-9]\d{0,2}(?:\.\d{3}){2,}$/.test(text)) return Number(text.replaceAll('.', ''));
  return /^(?:\d+(?:[.,]\d+)?|\.\d+)(?:e[+-]?\d+)?$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}
