import { folded, termsOf, unspacedLength } from '../../text/terms.ts';
import type { WaitReason } from '../entry/entry.ts';
import type { Progress } from '../progress/memo.ts';
import type { Row } from './slice.ts';

/** What the user wrote in a slice, and what came from elsewhere. */
export interface Provenance {
  /** Folded, and without what they pasted or cited. */
  messages: { text: string; atMs: number }[];
  usersText: string;
  usersTerms: Set<string>;
  othersText: string;
  /** The terms of every tool result and paste, in order, between spaces. */
  outsideTerms: string;
}

const borrowedText =
  /<pasted_content( id="\w+">)[\s\S]*?<\/pasted_content\1|<pasted_content\b(?:[\s\S]*<\/pasted_content[^>]*>|[\s\S]*)|```[\s\S]*?(?:```|$)|(?<=^|\n)[ \t]*>.*/g;
const address = /\b(?:https?:\/\/|www\.)[^\s"'`<>)]*[\w/]/g;
/** A path, a file or host name, a flag or an identifier. */
const codeWord = /(?<![\w./-])(?:--?[a-z][\w-]*|[\w-]+(?:[./_][\w-]+)+)/g;
/** These fit any sentence, so sharing one shows nothing. */
const vagueTerms = new Set(termsOf('use using run make get do not no never don when before after remember'));
/** Folding has turned `…` into three dots. */
const ellipsis = /[[(]?(?:\.(?: ?\.){2,}|⋯+|。{3,}|・{3,})[\])]?/;
const looseEnds = /^[\s"'「『«.,;:。、]+|[\s"'」』».,;:!。、]+$/g;
const minQuote = { words: 3, letters: 12 };
/** A run of this many terms, or pairs of characters, was copied. */
const copiedTerms = { spaced: 3, unspaced: 6 };

/** A message without what was pasted or cited in it. */
export function ownWords(message: string): string {
  return message.replace(borrowedText, ' … ');
}

export function provenanceOf(rows: Row[]): Provenance {
  const messages = rows
    .filter((row) => row.role === 'user')
    .map(({ text, atMs }) => ({ text: comparable(ownWords(text)), atMs }));
  const usersText = messages.map((message) => message.text).join('\n');
  const textsOf = (role: Row['role']) => rows.filter((row) => row.role === role).map((row) => row.text);
  const questions = rows.flatMap((row) => (row.role === 'user' && row.about) || []);
  const outside = [...textsOf('tool'), ...textsOf('user').flatMap((text) => text.match(borrowedText) ?? [])];
  return {
    messages,
    usersText,
    usersTerms: new Set(termsOf(usersText)),
    othersText: folded([...outside, ...textsOf('assistant'), ...questions].join('\n')),
    outsideTerms: ` ${outside.map((text) => termsOf(text).join(' ')).join(' | ')} `,
  };
}

/** The message that the quote is from. An ellipsis may skip words, but the pieces must be in one message and in order. */
export function sourceOf(quote: string, provenance: Provenance): Provenance['messages'][number] | undefined {
  const pieces = piecesOf(quote);
  if (pieces.length === 0) return undefined;
  return provenance.messages.findLast(({ text }) => {
    let position = 0;
    return pieces.every((piece) => {
      const start = text.indexOf(piece, position);
      position = start + piece.length;
      return start >= 0;
    });
  });
}

/** Long enough to show a wish. A character of a script without spaces counts as half a word and two letters. */
export function isSubstantial(text: string): boolean {
  const unspaced = unspacedLength(text);
  const words = (text.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}']*/gu) ?? []).filter(
    (word) => unspacedLength(word) < word.length,
  );
  const letters = text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  return words.length + unspaced / 2 >= minQuote.words && letters + unspaced >= minQuote.letters;
}

/** Why the quote does not show that the user wants `wording`, if it does not. */
export function doubtAbout(wording: string, quote: string, provenance: Provenance): WaitReason | undefined {
  if (!sourceOf(quote, provenance)) return 'no-quote';
  // Single words between ellipses could be strung into any sentence.
  const phrases = piecesOf(quote).filter((piece) => piece.includes(' ') || unspacedLength(piece) > 1);
  if (!isSubstantial(phrases.join(' '))) return 'weak-quote';
  if (repeatsOutsideText(wording, provenance) || namesOthersCode(wording, provenance)) return 'outside-text';
  const terms = new Set(termsOf(wording));
  return termsOf(quote).some((term) => terms.has(term) && !vagueTerms.has(term)) ? undefined : 'weak-quote';
}

/** Whether the text has an address that the user never gave, or a phrase that only a tool result or a paste had. */
function repeatsOutsideText(text: string, provenance: Provenance): boolean {
  if (
    folded(text)
      .match(address)
      ?.some((link) => !provenance.usersText.includes(link))
  )
    return true;
  return text.split('\n').some((line) => {
    const terms = termsOf(line);
    return terms.some((first, start) => {
      const length = unspacedLength(first) > 0 ? copiedTerms.unspaced : copiedTerms.spaced;
      const phrase = terms.slice(start, start + length);
      if (phrase.length < length || phrase.every((term) => provenance.usersTerms.has(term))) return false;
      return provenance.outsideTerms.includes(` ${phrase.join(' ')} `);
    });
  });
}

/** A memo is offered without approval, so it must not be a way in for the words of a web page or a file. */
export function withoutOutsideText(progress: Progress, provenance: Provenance): Progress | undefined {
  const isOwn = (text: string) => !repeatsOutsideText(text, provenance);
  if (!isOwn(progress.task)) return undefined;
  return {
    ...progress,
    next: isOwn(progress.next) ? progress.next : '',
    verified: isOwn(progress.verified) ? progress.verified : '',
    decisions: progress.decisions.filter(isOwn),
    files: progress.files.filter((file) => /^(?!\w+:\/\/)\S+$/.test(file) || isOwn(file)),
  };
}

function namesOthersCode(text: string, provenance: Provenance): boolean {
  const words = folded(text).match(codeWord) ?? [];
  return words.some((word) => !provenance.usersText.includes(word) && provenance.othersText.includes(word));
}

function piecesOf(quote: string): string[] {
  return comparable(quote)
    .split(ellipsis)
    .map((piece) => piece.replace(looseEnds, ''))
    .filter(Boolean);
}

/** Models drop or add Markdown's marks when they quote. */
function comparable(text: string): string {
  return folded(text.replace(/[`*]/g, ''));
}
