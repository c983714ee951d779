const unspaced = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}';
const unspacedRunOrWord = new RegExp(`([${unspaced}]+)|(?:(?![${unspaced}])[\\p{L}\\p{M}\\p{N}])+`, 'gu');
const unspacedCharacter = new RegExp(`[${unspaced}]`, 'gu');
const negation = /\b(?:no|not|never|avoid|without|cannot|\w+n't)\b|[不別别勿禁]/g;

const fillers = new Set(
  `a an the and or but if then so of to in on at by for with from as is are was were be been it its this that these those
  i me my we us our you your do does did t s ll please always only just here there must should will would can all any`.split(
    /\s+/,
  ),
);

/** Text as it is compared: one case, one width, one kind of quotation mark, single spaces. */
export function folded(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, ' ').trim();
}

/** Two entries with the same key are one entry. */
export function titleKey(title: string): string {
  return folded(title).replace(/[.。!]$/, '');
}

/** The words that carry meaning, in order and roughly stemmed. Scripts without spaces give pairs of characters. */
export function termsOf(text: string): string[] {
  return [...folded(text).matchAll(unspacedRunOrWord)].flatMap(([word, run]) => {
    if (run) return pairsOf([...run]);
    return fillers.has(word)
      ? []
      : [word.length > 4 ? word.replace(/(?:ing|ed|es|e|s)$/, '') : word.replace(/(?<=...)[es]$/, '')];
  });
}

export function unspacedLength(text: string): number {
  return text.match(unspacedCharacter)?.length ?? 0;
}

export function negationCount(text: string): number {
  return folded(text).match(negation)?.length ?? 0;
}

export function holdsInOrder(terms: string[], wanted: string[]): boolean {
  let found = 0;
  for (const term of terms) if (term === wanted[found]) found++;
  return found === wanted.length;
}

/** What a sentence is about, whether it orders or forbids it. */
export function subjectTerms(text: string): string[] {
  return termsOf(folded(text).replace(negation, ' '));
}

/** From 0, nothing shared, to 1, the same terms in any order. */
export function likeness(first: string[], second: string[]): number {
  const others = new Set(second);
  const shared = new Set(first.filter((term) => others.has(term))).size;
  return shared / Math.max(1, new Set([...first, ...second]).size);
}

function pairsOf(characters: string[]): string[] {
  return characters.length === 1 ? characters : characters.slice(1).map((next, index) => characters[index] + next);
}
