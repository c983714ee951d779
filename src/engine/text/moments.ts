/** `2026-01-05 14:02`, in local time. */
export function formatMoment(atMs: number): string {
  const localMs = atMs - new Date(atMs).getTimezoneOffset() * 60_000;
  return new Date(localMs).toISOString().slice(0, 16).replace('T', ' ');
}
