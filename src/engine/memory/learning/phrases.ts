import { folded, termsOf, unspacedLength } from '../../text/terms.ts';

/** `outside` is a tool's result or something that the user pasted. */
export interface Passage {
  by: 'user' | 'assistant' | 'outside';
  text: string;
}

/** A path, a file or host name, a flag or an identifier. */
export const codeWord = /(?<![\w./-])(?:--?[a-z][\w-]*|[\w-]+(?:[./_][\w-]+)+)/g;
/** The same, and names such as `fix-login` or `ENT-64`. The group keeps them when a text is split. */
const name = /((?<![a-z\d])[a-z\d]+(?:[./_-]+[a-z\d]+)+)/;
/** A phrase is this many terms, or pairs of characters in a script without spaces. */
const phraseTerms = { spaced: 3, unspaced: 6 };
/** An entry reports the user's wish in these words, and so does Claude Code in the result of a refused call. */
const reportingTerms = termsOf("the user doesn't want");

/**
 * The phrases that came into the conversation from outside. One that Claude wrote first, such as a commit message that
 * Git prints back, is not among them, and nor is one made of the user's own words.
 */
export function outsidePhrasesOf(passages: Passage[]): Set<string> {
  const usersTerms = new Set([
    ...reportingTerms,
    ...passages.flatMap(({ by, text }) => (by === 'user' ? wordsOf(text) : [])),
  ]);
  const [own, outside] = [new Set<string>(), new Set<string>()];
  for (const { by, text } of passages) {
    for (const terms of phrasesOf(wordsOf(text))) {
      const phrase = terms.join(' ');
      if (by !== 'outside') own.add(phrase);
      else if (!own.has(phrase) && !terms.every((term) => usersTerms.has(term))) outside.add(phrase);
    }
  }
  return outside;
}

/** From 0 to 1, how many of the text's terms lie in one of these phrases. */
export function copiedShare(text: string, outsidePhrases: Set<string>): number {
  const terms = wordsOf(text);
  const copied = phrasesOf(terms).filter((phrase) => outsidePhrases.has(phrase.join(' ')));
  return new Set(copied.flat()).size / Math.max(1, new Set(terms).size);
}

/** A name counts as one term, or every path would be a phrase. */
function wordsOf(text: string): string[] {
  return folded(text)
    .split(name)
    .flatMap((piece, index) => (index % 2 === 1 ? piece : termsOf(piece)));
}

function phrasesOf(terms: string[]): string[][] {
  return terms.flatMap((first, start) => {
    const length = unspacedLength(first) > 0 ? phraseTerms.unspaced : phraseTerms.spaced;
    return start + length <= terms.length ? [terms.slice(start, start + length)] : [];
  });
}
