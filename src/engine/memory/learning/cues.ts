import { folded, unspacedLength } from '../../text/terms.ts';
import { cuePhrases } from './cue-phrases.ts';
import { ownWords } from './provenance.ts';

/** This runs on the main thread. In a longer message, an instruction stands near the start or the end. */
const endCharacters = 2000;

/** Unicode's classes of letters would say this more exactly, and take tens of milliseconds to compile. */
const wordBreak = String.raw`[\s!-/:-@[-_¡¿«»–—،؟۔।]`;
const clauseStart = String.raw`(?:^|[.!?:;,(–—-] ?|\b(?:please|pls|and|but|so|also|just|you) )`;
const englishTeaching = [
  // "It always fails" reports a fault, and "never mind" withdraws a request.
  String.raw`(?<!\b(?:it|that|this|which|they|is|was|are|were|has|have|had|i've|it's) )\b(?:never(?! mind)|always)\b`,
  String.raw`\b(?:from now on|going forward|in (?:the )?future|next time|every time you|whenever you|as a rule)\b`,
  String.raw`${clauseStart}(?:remember|keep in mind|prefer|make sure (?:to|you)|don'?t(?! worry| know)|do not|avoid|stop \w+ing|no more|only use)\b`,
  '^(?:no|nope|wrong)[,.!]',
  String.raw`\b(?:that'?s|that is|this is) (?:wrong|incorrect|not (?:right|correct|what|how))\b`,
  String.raw`\bi (?:already |just )?(?:told you|said|asked you|prefer|hate|never asked|didn'?t ask)\b`,
  String.raw`\b(?:you|we) (?:must|should ?n[o']t|forgot|keep \w+ing|(?:are|were) (?:not )?supposed|don'?t (?:use|do))\b`,
  String.raw`\bwhy (?:did|are|would|do) you\b`,
  String.raw`\buse \S+(?: \S+){0,3},? (?:not|instead|rather than)\b`,
];
const englishAllProjects = [
  String.raw`\b(?:in|for|across|on|to) (?:all|every|any|each)(?: one)?(?: of)?(?: my| our| the)?(?: other| future)? (?:projects?|repos?|repositor(?:y|ies)|codebases?)\b`,
  String.raw`\b(?:whatever|whichever|regardless of(?: the)?|no matter (?:the|which|what)) (?:project|repo)`,
  String.raw`\bacross (?:my )?(?:projects|repos)`,
];

const teaching = matcherOf(englishTeaching, 0);
const allProjects = matcherOf(englishAllProjects, 1);

/** Whether a message reads as a correction or a standing instruction. A wrong yes costs one early notes request. */
export function readsAsTeaching(message: string): boolean {
  const text = ownWords(message);
  const ends = text.length > 2 * endCharacters ? [text.slice(0, endCharacters), text.slice(-endCharacters)] : [text];
  return ends
    .flatMap((end) => end.split('\n'))
    .some((line) => teaching.test(folded(line)) || speaksOfAllProjects(line));
}

export function speaksOfAllProjects(text: string): boolean {
  return allProjects.test(folded(text));
}

function matcherOf(english: string[], column: 0 | 1): RegExp {
  const phrases = Object.values(cuePhrases).flatMap((row) => folded(row[column]).split('|'));
  const unspaced = phrases.filter((phrase) => unspacedLength(phrase) > 0);
  const spaced = phrases.filter((phrase) => !unspaced.includes(phrase)).map((phrase) => phrase.replaceAll('*', '\\S*'));
  return new RegExp([...english, ...unspaced, `(?:^|${wordBreak})(?:${spaced.join('|')})(?:$|${wordBreak})`].join('|'));
}
