import { type Titled, unnumbered } from './parts.ts';
import { folded, holdsInOrder, negationCount, subjectTerms } from './terms.ts';

/** An entry as a model or a teammate reads it. */
export interface Statement {
  headline: string;
  details: string[];
}

const firstSentence = /^.*?(?:[.!;](?=\s)|[。！；]|$)/;
/** A labelled line or a step is a part of its own, whatever words it shares with the title. */
const part = /^\s*(?:(?:why|when|unless)\s*[:：]|\d{1,3}[.)、]|[-*] |```)/i;

/** Says the entry's thing once: of a title and a text that say the same, the fuller one stays. */
export function statementOf({ title, body }: Titled): Statement {
  const details = detailsOf({ title, body });
  const [first = '', ...rest] = details;
  const isCutTitle = title.endsWith('…') && first.startsWith(title.slice(0, -1));
  const isFuller = isCutTitle || (!part.test(first) && says(firstSentence.exec(first)?.[0] ?? '', title));
  return isFuller ? { headline: first, details: rest } : { headline: title, details };
}

/** The body's lines, without an opening sentence that only repeats the title. */
export function detailsOf({ title, body }: Titled): string[] {
  const [first = '', ...rest] = body
    .split('\n')
    .map((line) => line.replace(/^(\d{1,3}\. )(.*)/, (_, number, step) => number + unnumbered(step)));
  const sentence = part.test(first) ? '' : (firstSentence.exec(first)?.[0] ?? '');
  const kept = says(title, sentence) ? first.slice(sentence.length).trim() : first;
  return kept ? [kept, ...rest] : rest;
}

/** Whether `text` has every meaningful word of `claim`, and forbids if and only if it does. */
function says(text: string, claim: string): boolean {
  const [terms, wanted] = [subjectTerms(text), subjectTerms(claim)];
  if (wanted.length === 0 || negationCount(text) !== negationCount(claim)) return false;
  // Terms leave punctuation out, which is all that tells `rm -r` from `rm r`, or a path from its words.
  const literals = folded(claim).match(/`[^`]+`|(?<!\S)--?\w[\w-]*|\w+(?:[./]\w+)+/g) ?? [];
  if (!literals.every((literal) => folded(text).includes(literal.replaceAll('`', '')))) return false;
  // With a "not" in it, the order of the words decides which of them is forbidden.
  const isReordered = negationCount(claim) === 0 && terms.toSorted().join() === wanted.toSorted().join();
  return isReordered || holdsInOrder(terms, wanted);
}
