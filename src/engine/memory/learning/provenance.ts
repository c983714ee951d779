import { folded, termsOf, unspacedLength } from '../../text/terms.ts';
import type { WaitReason } from '../entry/entry.ts';
import { codeWord, copiedShare, outsidePhrasesOf, type Passage } from './phrases.ts';
import type { Row } from './slice.ts';

/** What the user wrote in a slice, and what came from elsewhere. */
export interface Provenance {
  /** Folded, and without what they pasted or cited. */
  messages: { text: string; atMs: number }[];
  usersText: string;
  othersText: string;
  outsidePhrases: Set<string>;
}

const borrowedText =
  /<pasted_content( id="\w+">)[\s\S]*?<\/pasted_content\1|<pasted_content\b(?:[\s\S]*<\/pasted_content[^>]*>|[\s\S]*)|```[\s\S]*?(?:```|$)|(?<=^|\n)[ \t]*>.*/g;
const address = /\b(?:https?:\/\/|www\.)[^\s"'`<>)]*[\w/]/gi;
/** These fit any sentence, so sharing one shows nothing. */
const vagueTerms = new Set(termsOf('use using run make get do not no never don when before after remember'));
/** Folding has turned `…` into three dots. */
const ellipsis = /[[(]?(?:\.(?: ?\.){2,}|⋯+|。{3,}|・{3,})[\])]?/;
const looseEnds = /^[\s"'「『«.,;:。、]+|[\s"'」』».,;:!。、]+$/g;
const minQuote = { words: 3, letters: 12 };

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
    othersText: folded([...outside, ...textsOf('assistant'), ...questions].join('\n')),
    outsidePhrases: outsidePhrasesOf(rows.flatMap(passagesOf)),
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
  const isCopied = wording.split('\n').some((line) => copiedShare(line, provenance.outsidePhrases) > 0);
  if (hasOthersLink(wording, provenance) || namesOthersCode(wording, provenance) || isCopied) return 'outside-text';
  const terms = new Set(termsOf(wording));
  return termsOf(quote).some((term) => terms.has(term) && !vagueTerms.has(term)) ? undefined : 'weak-quote';
}

/** The text with `[link]` for each address that the user never gave. */
export function withoutOthersLinks(text: string, { usersText }: Provenance): string {
  return text.replace(address, (link) => (usersText.includes(folded(link)) ? link : '[link]'));
}

function hasOthersLink(text: string, provenance: Provenance): boolean {
  return withoutOthersLinks(folded(text), provenance) !== folded(text);
}

function namesOthersCode(text: string, provenance: Provenance): boolean {
  const words = folded(text).match(codeWord) ?? [];
  return words.some((word) => !provenance.usersText.includes(word) && provenance.othersText.includes(word));
}

function passagesOf(row: Row): Passage[] {
  if (row.role === 'tool')
    return [
      { by: 'assistant', text: row.input },
      { by: 'outside', text: row.text },
    ];
  if (row.role === 'assistant') return [{ by: 'assistant', text: row.text }];
  const pastes = (row.text.match(borrowedText) ?? []).map((text): Passage => ({ by: 'outside', text }));
  return [{ by: 'user', text: ownWords(row.text) }, ...pastes];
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
