export const dayMs = 24 * 60 * 60_000;
const yearFirst = /^(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})日?(?:[T ]\d\d:[\d:.Z+-]+)?$/;

/** `2026-01-05 14:02`, in local time. */
export function formatMoment(atMs: number): string {
  const localMs = atMs - new Date(atMs).getTimezoneOffset() * 60_000;
  return new Date(localMs).toISOString().slice(0, 16).replace('T', ' ');
}

/** `14:02`, in local time. */
export function formatClock(atMs: number): string {
  return formatMoment(atMs).slice(-'HH:MM'.length);
}

/** `2026-01-05`, in local time. */
export function localDate(atMs: number): string {
  return formatMoment(atMs).slice(0, 10);
}

/** Respells a date that starts with its year. Anything else is returned as it is. */
export function isoDate(typed: string): string {
  const [, year, month = '', day = ''] = yearFirst.exec(typed.trim()) ?? [];
  return year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : typed;
}

export function daysBetween(earlier: string, later: string): number {
  return Math.round((Date.parse(later) - Date.parse(earlier)) / dayMs);
}
