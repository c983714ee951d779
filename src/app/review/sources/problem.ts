import type { Entry } from '../source.ts';

/** A file or value that could not be read, listed among the entries that could. */
export function problemEntry(id: string, badge: string, problem: string): Entry {
  return { id, badge, title: problem, detail: () => [{ text: problem, style: 'warning' }], commands: () => [] };
}
