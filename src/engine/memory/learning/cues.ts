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
  const lines = ends.flatMap((end) => end.split('\n')).map(folded);
  return teaching(lines) || allProjects(lines);
}

export function speaksOfAllProjects(text: string): boolean {
  return allProjects([folded(text)]);
}

/** One pattern of all the phrases would take 25 ms to compile, at the user's first prompt. Few of them are ever needed. */
function matcherOf(english: string[], column: 0 | 1): (lines: string[]) => boolean {
  const inEnglish = english.map((source) => new RegExp(source));
  const phrases = Object.values(cuePhrases).flatMap((row) => folded(row[column]).split('|'));
  return (lines) => {
    const text = lines.join('\n');
    const possible = phrases.filter((phrase) => phrase.split('*').every((part) => text.includes(part)));
    return [...inEnglish, ...possible.map(patternOf)].some((pattern) => lines.some((line) => pattern.test(line)));
  };
}

function patternOf(phrase: string): RegExp {
  if (unspacedLength(phrase) > 0) return new RegExp(phrase);
  return new RegExp(`(?:^|${wordBreak})${phrase.replaceAll('*', '\\S*')}(?:$|${wordBreak})`);
}
