import { countChineseForms } from './chinese.ts';
import { commonWords, spellings } from './common-words.ts';
import type { LanguageCode } from './languages.ts';
import { isLongEnough, type Sample, type Script, sampleOf } from './sample.ts';

const soleLanguage: Partial<Record<Script, LanguageCode>> = {
  Greek: 'el',
  Hebrew: 'he',
  Devanagari: 'hi',
  Bengali: 'bn',
  Tamil: 'ta',
  Telugu: 'te',
  Thai: 'th',
};

/** Too close to tell apart in a few sentences, so one is never held against the other. */
const kin: LanguageCode[][] = [
  ['da', 'no'],
  ['cs', 'sk'],
  ['hr', 'sr'],
  ['id', 'ms'],
  ['zh', 'zh-TW'],
  ['zh', 'zh-CN'],
];

/** Every language borrows English terms, so Latin letters must fill more of a text than others before it is theirs. */
const latinShare = 0.8;
const otherShare = { reply: 0.55, prompt: 0.3 };

/** Without one of these, a few Han characters may as well be Japanese. */
const chineseGrammar = /[的了是嗎吗呢吧我你這这那個个們们請请幫帮把麼么為为沒没，]/;

let vocabularies: Map<Script, [LanguageCode, Set<string>][]> | undefined;

export type Verdict = { kind: 'none' } | { kind: 'expected' } | { kind: 'other'; language: LanguageCode };

/** Whether a reply is in one of the expected languages. It takes clear evidence to say that it is not. */
export function judgeReply(reply: string, expected: LanguageCode[]): Verdict {
  const sample = sampleOf(reply);
  const script = isLongEnough(sample) ? mainScript(sample, otherShare.reply) : undefined;
  if (!script) return { kind: 'none' };
  const found = wordsFound(sample, script);
  const language = found[0]?.[0] ?? languageOfScript(sample, script);
  if (!language) return { kind: 'none' };
  if (expected.some((each) => areAlike(each, language))) return { kind: 'expected' };

  const best = found[0]?.[1];
  const rivals = expected.map((each) => found.find(([code]) => code === each)?.[1] ?? []);
  const isClear =
    !best ||
    rivals.every(
      (rival) => countMissing(best, rival) >= 2 + 2 * countMissing(rival, best) + (rival.length > 0 ? 1 : 0),
    );
  return isClear ? { kind: 'other', language } : { kind: 'none' };
}

/** The language that the user wrote in. They put their own words before or after what they paste, so those lines go first. */
export function languageOfPrompt(prompt: string): LanguageCode | undefined {
  const { text } = sampleOf(prompt);
  const lines = text.split(/\n|[:：] ?|(?<=\?) /).filter((line) => line.trim() !== '');
  const [first, last] = [lines[0] ?? '', lines.at(-1) ?? ''].map(identify);
  // English at one end and another language at the other is nearly always a pasted message and a question about it.
  if (first === 'en' && last && /[?？]\s*$/.test(text)) return last;
  return first ?? last ?? identify(text);
}

/** Whether a prompt reads almost as well in this language as in any other, as a short one often does between neighbours. */
export function mayBeIn(prompt: string, language: LanguageCode): boolean {
  const sample = sampleOf(prompt);
  const script = mainScript(sample, otherShare.prompt);
  if (script === 'CJK') return language === 'ja' && sample.hangul === 0 && !chineseGrammar.test(sample.text);
  const found = script ? wordsFound(sample, script) : [];
  const count = found.find(([code]) => code === language)?.[1].length ?? 0;
  return language !== 'en' && count > 0 && count >= (found[0]?.[1].length ?? 0) - 1;
}

export function areAlike(a: LanguageCode, b: LanguageCode): boolean {
  return a === b || kin.some((pair) => pair.includes(a) && pair.includes(b));
}

function identify(text: string): LanguageCode | undefined {
  const sample = sampleOf(text);
  const script = mainScript(sample, otherShare.prompt);
  if (!script || (sample.weights.get(script) ?? 0) < 2) return;
  const [best, ...others] = wordsFound(sample, script);
  if (!best) return languageOfScript(sample, script);
  const rival = others.find(([code]) => !areAlike(code, best[0]))?.[1] ?? [];
  const lead = best[1].length - rival.length;
  const leastFound = script === 'Latin' ? (best[0] === 'en' ? 2 : 3) : 1;
  return lead >= 2 || (lead === 1 && best[1].length >= leastFound) ? best[0] : undefined;
}

function mainScript({ weights }: Sample, leastOtherShare: number): Script | undefined {
  const total = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
  const reaches = ([script, weight]: [Script, number]) =>
    weight > total * (script === 'Latin' ? latinShare : leastOtherShare);
  return [...weights].find(reaches)?.[0];
}

function languageOfScript(sample: Sample, script: Script): LanguageCode | undefined {
  if (script !== 'CJK') return soleLanguage[script];
  const { han, kana, hangul } = sample;
  if (hangul > han + kana) return 'ko';
  if (kana > (han + kana) * 0.2) return 'ja';
  if (kana + hangul > han * 0.1) return;
  const { traditional, simplified } = countChineseForms(sample.text);
  const least = Math.max(1, han * 0.05);
  if (traditional >= least && traditional > 3 * simplified) return 'zh-TW';
  return simplified >= least && simplified > 3 * traditional ? 'zh-CN' : 'zh';
}

/** For each language of the script, the different common words and spellings of it that the sample holds; the most first. */
function wordsFound(sample: Sample, script: Script): [LanguageCode, string[]][] {
  vocabularies ??= new Map(
    Object.entries(commonWords).map(([name, lists]) => [
      name as Script,
      Object.entries(lists).map(([code, words]) => [code as LanguageCode, new Set(words.toLowerCase().split(/\s+/))]),
    ]),
  );
  // An elided article is a word too: `l'erreur`.
  const words = [...new Set(sample.words.flatMap((word) => [word, word.slice(0, word.indexOf("'") + 1)]))];
  const spelled = `${sample.words.join(' ')} ${sample.text.match(/[¿¡]/)?.[0] ?? ''}`;
  return (vocabularies.get(script) ?? [])
    .map(([code, vocabulary]): [LanguageCode, string[]] => [
      code,
      [...words.filter((word) => vocabulary.has(word)), ...spellingsFound(spelled, code)],
    ])
    .filter(([, found]) => found.length > 0)
    .sort((a, b) => b[1].length - a[1].length);
}

/** Few count, since one name such as Dvořák could otherwise outweigh a sentence. */
function spellingsFound(text: string, code: LanguageCode): string[] {
  const pattern = spellings[code];
  return [...new Set(pattern && text.match(pattern))].slice(0, 2).map((spelling) => `-${spelling}`);
}

function countMissing(words: string[], from: string[]): number {
  return words.filter((word) => !from.includes(word)).length;
}
