import type { Word } from './query.ts';

/** Words this near each other are about one thing. */
const nearCharacters = 300;
/** A common word in a long log needs no more places tried. */
const maxPlaces = 500;
/** A word as short as `pr` starts too many others for that to mean anything. */
const shortWordLetters = 3;

export interface Stretch {
  start: number;
  end: number;
}

/** The stretch is where the most words stand near each other. */
export interface Match extends Stretch {
  /** In that stretch or in the subject. One that is only buried in another word, as `port` in `import`, is not counted. */
  nearWords: number;
  /** Neither in the text nor in its subject. */
  lacking: Word[];
}

interface Occurrence extends Stretch {
  word: Word;
  isBuried: boolean;
}

export function matchWords(words: Word[], text: string, subject = ''): Match {
  const inSubject = words.flatMap((word) => placesOf(word, subject));
  const places = words.flatMap((word) => placesOf(word, text)).sort((a, b) => a.start - b.start);
  const found = new Set([...inSubject, ...places].map(({ word }) => word));
  const given = [...new Set(inSubject.flatMap(({ word, isBuried }) => (isBuried ? [] : word)))];
  const clear = places.filter(({ isBuried }) => !isBuried);

  let best = { start: places[0]?.start ?? 0, end: places[0]?.end ?? 0, nearWords: given.length, inText: 0 };
  for (const [first, { start }] of clear.entries()) {
    const near = new Set<Word>();
    let end = start;
    for (let next = first; next < clear.length; next++) {
      const place = clear[next];
      if (!place || place.start - start > nearCharacters) break;
      if (!near.has(place.word)) end = place.end;
      near.add(place.word);
    }
    const nearWords = near.size + given.filter((word) => !near.has(word)).length;
    const gain = nearWords - best.nearWords || near.size - best.inText || best.end - best.start - (end - start);
    if (gain > 0) best = { start, end, nearWords, inText: near.size };
  }
  return { ...best, lacking: words.filter((word) => !found.has(word)) };
}

function placesOf(word: Word, text: string): Occurrence[] {
  const places: Occurrence[] = [];
  for (const { index: start, 0: found } of text.matchAll(word.pattern)) {
    const end = start + found.length;
    // A letter after a backslash is an escape, in output that is itself JSON.
    const startsInside = /^[^\\]?[a-zA-Z][a-z]$/.test(text.slice(Math.max(0, start - 2), start + 1));
    const endsInside = found.length <= shortWordLetters && /^[a-zA-Z](?!s\b)[a-z]/.test(text.slice(end - 1, end + 2));
    if (places.push({ word, start, end, isBuried: startsInside || endsInside }) === maxPlaces) break;
  }
  return places;
}

/** About `characters` of the text around a stretch. What follows a word answers more often than what precedes it. */
export function excerpt(text: string, { start, end }: Stretch, characters: number): string {
  const spare = Math.max(0, characters - (end - start));
  const from = Math.max(0, Math.min(start - Math.floor(spare * 0.4), text.length - characters));
  const to = Math.max(end, from + characters);
  const cut = text.slice(from, to).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
  return `${from > 0 ? '…' : ''}${cut.trim()}${to < text.length ? '…' : ''}`;
}

/** The text from just before the words, for a place with room to show only its start. At most one earlier line stays. */
export function fromMatch(text: string, words: Word[], leadCharacters: number): string {
  const { start } = matchWords(words, text);
  const lead = text.slice(Math.max(0, start - leadCharacters), start).replace(/^[\udc00-\udfff]/, '');
  const kept = lead.split('\n').slice(-2).join('\n');
  return `${kept.length < start ? '…' : ''}${kept}${text.slice(start)}`;
}
