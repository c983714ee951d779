import { literalPattern } from '../../text/plain.ts';
import { storedPattern } from '../../transcript/bytes.ts';

export const maxQueryCharacters = 300;
export const maxWords = 12;

export interface Word {
  text: string;
  /** Global. It finds the word's other forms too, and inside identifiers and unspaced text. */
  pattern: RegExp;
  /** Finds it only as typed, in any case. */
  exact: RegExp;
  /** Finds it in a row's bytes. It may match where `pattern` would not, but never the other way round. */
  stored: RegExp;
}

/** A stem shorter than this would be found inside too many other words. */
const minStemLetters = 4;
const ending = /(?:ations?|ments?|ings?|ions?|ures?|i?ed|i?es|(?<!s)s|ly|e|y)$/i;
const quotedOrBare = /"([^"]+)"|“([^”]+)”|[^\s\u3001\uff0c]+/g;

/** The words of a query. Those in double quotes count as one, and must stand as typed. */
export function readQuery(query: string): Word[] {
  const words = Array.from(query.matchAll(quotedOrBare), ([bare, straight, curly]) => {
    const phrase = straight ?? curly;
    const text = (phrase ?? bare.replace(/^["'`(]+(?=.)|(?<=[\p{L}\p{N}])["'`),.?!:;。？]+$/gu, '')).trim();
    return wordOf(text, phrase === undefined ? stemOf(text) : text);
  });
  return [...new Map(words.filter(({ text }) => text !== '').map((word) => [word.text.toLowerCase(), word])).values()];
}

/** Global, for what to highlight. */
export function anyOf(words: Word[]): RegExp {
  return new RegExp(words.flatMap(({ exact, pattern }) => [exact.source, pattern.source]).join('|'), 'giu');
}

/** `retries` finds `retry`, and `stopped` finds `stopping`. Anything but an English word is left as it is. */
function stemOf(word: string): string {
  if (!/^[a-z]+$/i.test(word)) return word;
  const stem = word.replace(ending, '').replace(/([bdgmnpt])\1$/i, '$1');
  if (stem.length >= minStemLetters) return stem;
  return word.length >= minStemLetters ? word.replace(/(?<![su])s$/i, '') : word;
}

function wordOf(text: string, stem: string): Word {
  return {
    text,
    pattern: new RegExp(sourceOf(stem, literalPattern, '\\s+'), 'giu'),
    exact: new RegExp(sourceOf(text, literalPattern, '\\s+'), 'iu'),
    // A row's own keys, such as `sessionId`, are not its text, in which every quote is escaped.
    stored: new RegExp(`(?:${sourceOf(stem, storedPattern, '(?:\\s|\\\\[nrt])+')})(?!\\w{0,40}":)`, 'i'),
  };
}

/** An accent may be typed or stored in two ways, and a letter in full width. */
function sourceOf(text: string, patternOf: (character: string) => string, space: string): string {
  const forms = new Set([text, text.normalize('NFKC'), text.normalize('NFD')]);
  const spell = (part: string) => Array.from(part, patternOf).join('');
  return [...forms].map((form) => form.split(/\s+/).map(spell).join(space)).join('|');
}
