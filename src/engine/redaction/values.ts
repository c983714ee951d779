import { type Secrecy, wordsOf } from './names.ts';
import { mask } from './span.ts';

/** Enough of a value to judge it by. It also bounds the time that the patterns below can take. */
const sampleLength = 200;

const reference =
  /^(?:\$[A-Z_][A-Z0-9_]*$|\$[a-z_]+$|\$\d$|\$[{(]|[#%]?\{.*\}$|\{\{|<.*>$|%\w+%$|%(?:\(\w+\))?[sv](?:\W|$)|\$env:|(?:op|vault|env|arn|file):|id=\w)/;
const blanked = /^(?:[*•.…_#?-]+|x{3,}|X{3,})$|(?:\.\.\.|…|\*{3})$/;
const example = /^(?:your|my|insert|replace|enter|put)[_ -].*(?:key|token|secret|password|here|me|this)$|[_-]here$/i;
const keyword = new Set(
  `true false null nil none undefined yes no on off string str text number int integer boolean bool bytes any unknown
  uint8array int32 int64 uint64 u32 u64 object void never required optional empty unset missing invalid hidden masked redacted todo tbd placeholder include
  omit same-origin inherit write read varchar await new function async`.split(/\s+/),
);
const filePath =
  /^(?:~|\.{1,2})\/|^\/(?:[a-z][a-z0-9._-]*\/)+[\w.-]*$|^[A-Z]:\\|^(?:[\w.-]+\/)+[\w-]+\.[a-z]{2,4}$|^[\w/-]+\.(?:pem|key|json|txt|p12|env)$/;
/** `npm-linux-x64-node20`, `ctrl+shift+p` */
const slug = /^[a-z]{2,10}\d{0,4}(?:[-_+](?:[a-z]{1,10}\d{0,4}|\d{1,4})){2,}$/;
const numberedTerm =
  /\b(?:(?:ed|x|curve) 25519|secp 256 k 1|(?:sha|aes|rsa|hs|rs|es|p) (?:256|384|512|2048)|(?:b|base|bytes|array|u?int|[iuf]) (?:8|16|32|64|128)|oauth 2|auth 0|s 3(?= (?:key|secret|access))|x 509|pkcs \d\d?|v \d$)\b/g;
const secretWord = /pass(?:word|phrase)|secret|token|\bkey\b|api ?key|密碼|密码/i;

/** Whether a value only stands for a secret: a variable, a template, stars, a type or an example. */
export function isPlaceholder(value: string): boolean {
  const sample = value.slice(0, sampleLength).trim();
  return (
    sample === '' ||
    sample.startsWith(mask.slice(0, -1)) ||
    keyword.has(sample.toLowerCase()) ||
    [reference, blanked, example].some((pattern) => pattern.test(sample))
  );
}

/** Whether a string, known to be data and not code, is a secret under a name of this secrecy. */
export function isSecretLiteral(value: string, secrecy: Secrecy): boolean {
  const sample = value.slice(0, sampleLength);
  if (isPlaceholder(sample) || filePath.test(sample) || /^https?:\/\//.test(sample)) return false;
  if (/^[~^]\d+\.\d+/.test(sample)) return false;
  if (secrecy === 'possible') return looksGenerated(sample.replace(/^(?:Bearer|Basic|Token) /i, ''));
  return sample.length >= 3 && !isLabel(sample);
}

/** A variable or a type whose digits all belong to terms of the trade: `Ed25519PrivateKey`, `api_key_v2`, `i32`. */
export function isTechnicalName(value: string): boolean {
  if (!/^[A-Za-z]\w*$/.test(value)) return false;
  const words = wordsOf(value).join(' ');
  const rest = words.replace(numberedTerm, '');
  return (
    rest !== words &&
    rest.split(' ').every((word) => /^(?:[a-z]{3,})?$/.test(word)) &&
    !looksGenerated(rest.replaceAll(' ', '_'))
  );
}

/** Long, unbroken, and changing between letters and digits or between cases more often than names do. */
export function looksGenerated(value: string): boolean {
  const sample = value.slice(0, sampleLength);
  if (sample.length < 12 || /[^!-~]/.test(sample)) return false;
  if (/^(?:[a-f0-9-]{20,}|(?=.*[a-f])[a-f0-9]+)$|^[a-z]*(?:\d+[a-z]+){3,}\d*$/i.test(sample)) return true;
  if (slug.test(sample)) return false;
  const pieces = wordsOf(sample);
  // Brackets mean code, unless they stand in a jumble such as a password manager makes.
  if (/[(){}<>]/.test(sample))
    return (
      /[A-Z]/.test(sample) &&
      /[a-z]/.test(sample) &&
      pieces.join('').length < pieces.length * 2.6 &&
      !/[.,]|a-z/.test(sample)
    );
  const inWords = pieces.filter((piece) => /^(?=.*[aeiouy])[a-z]{3,}$/.test(piece) && !/[^aeiouy]{5}/.test(piece));
  const letters = sample.replace(/[^A-Za-z]/g, '').length;
  const isUnreadable = inWords.join('').length < letters * 0.7;
  return letters >= 3 && (isUnreadable || (pieces.length >= 6 && sample.length / pieces.length < 3.2));
}

/** Text about a secret, as in a form or a table of names: `Password`, `Enter your password`, `OPENAI_API_KEY`. */
function isLabel(value: string): boolean {
  if (/^(?:password|secret|token|api[ _-]?key|密[碼码]):?$/i.test(value)) return true;
  if (/^[A-Z]+(?:_[A-Z]+)+$|^[a-z]+_(?:token|key|secret|password)$|^[xX](?:-[A-Za-z]+)+$/.test(value)) {
    return secretWord.test(value.replace(/[_-]/g, ' '));
  }
  const isSentence = /\s|[\u4e00-\u9fff]/.test(value);
  return isSentence && (secretWord.test(value) || /^[A-Z][a-z]+ .* [a-z]+[.!?]?$/.test(value));
}
