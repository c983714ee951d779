import { literalPattern } from '../../../engine/text/plain.ts';
import type { Row, Span } from '../../ui/rows.ts';
import type { Entry } from '../source.ts';

const haystacks = new WeakMap<Entry, string>();
const lastSearches = new WeakMap<Entry[], { query: string; found: Entry[] }>();

/** The entries that hold every word of the query, in any case, and in full or half width. */
export function searchEntries(entries: Entry[], query: string): Entry[] {
  if (query === '') return entries;
  const last = lastSearches.get(entries);
  if (last?.query === query) return last.found;
  const matches = matcherOf(query);
  const found = entries.filter((entry) => matches(haystackOf(entry)));
  lastSearches.set(entries, { query, found });
  return found;
}

export function holdsWords(text: string, query: string): boolean {
  return matcherOf(query)(fold(text));
}

/** Restyles what the entry was found by. */
export function highlight(row: Row, entry: Entry, query: string): Row {
  const pattern = patternFor(entry, query);
  if (!pattern) return row;
  return row.flatMap((span) =>
    span.text
      .replace(pattern, '\0$&\0')
      .split('\0')
      .map((text, index): Span => (index % 2 === 1 ? { text, style: 'match' } : { ...span, text })),
  );
}

function matcherOf(query: string): (haystack: string) => boolean {
  const words = fold(query).split(/\s+/);
  return (haystack) => words.every((word) => haystack.includes(word));
}

function patternFor(entry: Entry, query: string): RegExp | undefined {
  const words = query
    .split(/\s+/)
    .filter(Boolean)
    .sort((first, second) => second.length - first.length);
  return entry.highlight ?? (words.length > 0 ? new RegExp(words.map(literalPattern).join('|'), 'giu') : undefined);
}

function haystackOf(entry: Entry): string {
  let haystack = haystacks.get(entry);
  if (haystack === undefined) {
    haystack = fold([entry.badge, entry.title, entry.note, entry.searchText].join('\n'));
    haystacks.set(entry, haystack);
  }
  return haystack;
}

function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}
