import { withoutCode } from '../prose.ts';

export type Script =
  'Latin' | 'Cyrillic' | 'Arabic' | 'Greek' | 'Hebrew' | 'Devanagari' | 'Bengali' | 'Tamil' | 'Telugu' | 'Thai' | 'CJK';

/** The prose of a message, counted. */
export interface Sample {
  text: string;
  /** In lower case, of every script that puts spaces between them. */
  words: string[];
  /** Words for each script. Two CJK characters weigh as much as a word, and so do four Thai ones. */
  weights: Map<Script, number>;
  han: number;
  kana: number;
  hangul: number;
}

const spacedScripts: [Script, RegExp][] = [
  ['Latin', /^[a-z\u00c0-\u024f\u1e00-\u1eff]/],
  ['Cyrillic', /^[\u0400-\u052f]/],
  ['Arabic', /^[\u0600-\u06ff]/],
  ['Greek', /^[\u0370-\u03ff]/],
  ['Hebrew', /^[\u0590-\u05ff]/],
  ['Devanagari', /^[\u0900-\u097f]/],
  ['Bengali', /^[\u0980-\u09ff]/],
  ['Tamil', /^[\u0b80-\u0bff]/],
  ['Telugu', /^[\u0c00-\u0c7f]/],
];

const unspaced = /[\u0e00-\u0e7f\u3000-\u30ff\u3400-\u9fff\uac00-\ud7af\uff00-\uffef]+/g;
const quotation =
  /"[^"\n]{1,400}"|“[^“”\n]{1,400}”|«[^«»\n]{1,400}»|「[^「」\n]{1,400}」|『[^『』\n]{1,400}』|„[^„“”\n]{1,400}[“”]/g;
/** A table's row, a line of a stack trace, a log or `git log`, or code outside a fence. */
const notProse =
  /^ ?(?:\||(?:[-*] )?(?=[a-f]{0,6}\d)[0-9a-f]{7,40} |at \S+ \(|\$ |\[?\d{4}-\d\d-\d\d|\[?(?:ERROR|WARN|INFO|DEBUG|FAIL)\b|npm (?:ERR|error|warn)|[\w.]*(?:Error|Exception|error|fatal|warning):)|(?:[{}]|[ -~];) ?$/;
/** A path, an address, an option or an identifier. */
const notAWord = /[/\\@_=\d]|\w\.\w|^\W?-|[a-z][A-Z]|^[A-Z]{2}/;
const maxLength = 4000;

export function sampleOf(message: string): Sample {
  const lines = withoutCode(message).split('\n');
  const prose = lines.filter((line) => !notProse.test(line.slice(0, 2000))).join('\n');
  const text = prose.replace(quotation, ' ').slice(0, maxLength).normalize('NFC');
  const words = text
    .replace(unspaced, ' ')
    .replaceAll('’', "'")
    .split(/\s+/)
    .filter((token) => !notAWord.test(token))
    .flatMap((token) => token.toLowerCase().match(/\p{L}[\p{L}\p{M}\u200c'-]*/gu) ?? []);

  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const [han, kana, hangul] = [count(/[\u3400-\u9fff]/g), count(/[\u3041-\u30fa]/g), count(/[\uac00-\ud7af]/g)];
  const weights = new Map<Script, number>([
    ['CJK', (han + kana + hangul) / 2],
    ['Thai', count(/[\u0e00-\u0e7f]/g) / 4],
  ]);
  for (const word of words) {
    const [script] = spacedScripts.find(([, start]) => start.test(word)) ?? [];
    if (script) weights.set(script, (weights.get(script) ?? 0) + 1);
  }
  return { text, words, weights, han, kana, hangul };
}

/** Under 16 words and 40 CJK characters, a reply gets no verdict. */
export function isLongEnough({ words, weights, han, kana, hangul }: Sample): boolean {
  return words.length + (weights.get('Thai') ?? 0) >= 16 || han + kana + hangul >= 40;
}
