import type { Word } from './query.ts';

/** Words this near each other are about one thing. */
const nearCharacters = 300;
/** A common word in a long log needs no more places tried. */
const maxPlaces = 500;

export interface Match {
  /** The stretch of the text in which the most words stand near each other. */
  start: number;
  end: number;
  nearWords: number;
  /** Neither in the text nor in its subject. */
  lacking: Word[];
}

export function matchWords(words: Word[], text: string, subject = ''): Match {
  const inSubject = words.filter(({ pattern }) => subject.search(pattern) >= 0);
  const places = words.flatMap((word) => placesOf(word, text)).sort((a, b) => a.start - b.start);
  const lacking = words.filter((word) => !inSubject.includes(word) && !places.some((place) => place.word === word));
  let best = { start: 0, end: 0, nearWords: inSubject.length, inText: 0 };
  for (const [first, { start }] of places.entries()) {
    const near = new Set<Word>();
    let end = start;
    for (
      let index = first, place = places[index];
      place && place.start - start <= nearCharacters;
      place = places[++index]
    ) {
      if (!near.has(place.word)) end = place.end;
      near.add(place.word);
    }
    const nearWords = near.size + inSubject.filter((word) => !near.has(word)).length;
    const gain = nearWords - best.nearWords || near.size - best.inText || best.end - best.start - (end - start);
    if (gain > 0) best = { start, end, nearWords, inText: near.size };
  }
  return { start: best.start, end: best.end, nearWords: best.nearWords, lacking };
}

function placesOf(word: Word, text: string) {
  const places = [];
  for (const { index, 0: found } of text.matchAll(word.pattern)) {
    if (places.push({ word, start: index, end: index + found.length }) === maxPlaces) break;
  }
  return places;
}

/** About `characters` of the text around a stretch. What follows a word answers more often than what precedes it. */
export function excerpt(text: string, { start, end }: { start: number; end: number }, characters: number): string {
  const spare = Math.max(0, characters - (end - start));
  const from = Math.max(0, Math.min(start - Math.floor(spare / 3), text.length - characters));
  const to = Math.max(end, from + characters);
  const cut = text.slice(from, to).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
  return `${from > 0 ? '…' : ''}${cut.trim()}${to < text.length ? '…' : ''}`;
}
