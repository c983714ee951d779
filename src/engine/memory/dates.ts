const dayMs = 24 * 60 * 60_000;
const yearFirst = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})(?:[T ]\d\d:[\d:.Z+-]+)?$/;

/** `YYYY-MM-DD` in the user's time zone. */
export function localDate(atMs: number): string {
  const offsetMs = new Date(atMs).getTimezoneOffset() * 60_000;
  return new Date(atMs - offsetMs).toISOString().slice(0, 10);
}

/** Respells a date that starts with its year. Anything else is returned as it is. */
export function isoDate(typed: string): string {
  const [, year, month = '', day = ''] = yearFirst.exec(typed.trim()) ?? [];
  return year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : typed;
}

export function daysBetween(earlier: string, later: string): number {
  return Math.round((Date.parse(later) - Date.parse(earlier)) / dayMs);
}
