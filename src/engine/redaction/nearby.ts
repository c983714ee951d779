import { secrecyOfName } from './names.ts';
import { mask, type Span } from './span.ts';
import { isPlaceholder, looksGenerated } from './values.ts';

/** How far a secret may stand from the word that gives it away. */
const reach = 80;

const longRun = /(?<![\w+/.-])[A-Za-z0-9][\w+/-]{15,2000}={0,2}(?![\w(+/-]|\.\w)/g;
const otherCue = /\blog ?in\b|金鑰|密[钥碼码]|トークン|キー|パスワード|토큰|비밀번호/i;
const namedAfterwards = /^["'`]? is (?:the|my|our) (?:\w+ )?(?:api key|token|secret|password)\b/i;
/** Between the word and the value, these say that the value is something else. */
const notSecret =
  /fingerprint|hash|digest|sha-?\d|checksum|integrity|commit|public|ssh-|\bids?\b|[a-z]Id\b|_id\b|base64,|:\/\//i;

const passwordWord =
  /(?<![A-Za-z/])(?:pass(?:word|phrase|wort)?|pwd?|contraseña|senha|mot de passe|log ?in (?:as|with)|creds|credentials)(?![\w/@-]|\.\w)|\bauth=\(|BasicAuth\(|\.login\(|getConnection\(|密[碼码]|パスワード|비밀번호|пароль/gi;
/** Letters and digits, perhaps with the signs that password rules ask for. */
const chosenWord = /(?<![\w!#$%&*@^+./\\-])[A-Za-z][\w!#$%&*@^+-]{4,60}[\w!#$%*](?![\w!#$%&*@^+(/=-]|\.\w)/g;
const algorithm = /^(?:base|sha|utf|argon|pbkdf|aes|u?int|float)-?\d/i;

/** Secrets in a form that no rule knows, such as a sentence or some tool's output, given away by a word before them. */
export function findNearbySecrets(text: string): Span[] {
  return [...generatedValues(text), ...chosenPasswords(text)];
}

/** `use this token …`, `setApiKey('…')`, `wandb login …` */
function* generatedValues(text: string): Generator<Span> {
  let previousEnd = 0;
  for (const { 0: value, index } of text.matchAll(longRun)) {
    const isHex = /^[a-f0-9]{32,}$/.test(value);
    if (!isHex && !isJumble(value)) continue;
    const before = leadUpTo(text.slice(Math.max(previousEnd, index - reach), index));
    previousEnd = index + value.length;
    // Hashes are everywhere, so one must be pointed at.
    if (isHex && !/(?:\b(?:is|login|key|token|secret) |[("'`：是])$/.test(before)) continue;
    if (hasCue(before) || namedAfterwards.test(text.slice(previousEnd, previousEnd + reach)))
      yield [index, previousEnd];
  }
}

function isJumble(value: string): boolean {
  const sample = value.slice(0, 200);
  const hasWordFirst = /^[A-Za-z][a-z]{2,}[_/-]/.test(sample);
  return !hasWordFirst && /[a-z]/.test(sample) && /[A-Z]/.test(sample) && /\d/.test(sample) && looksGenerated(sample);
}

/** The value's own sentence and line, with the line before if that one leads into it. */
function leadUpTo(before: string): string {
  const joined = before.replace(/(?<=[:>=(])\r?\n[ \t]*(?=["']?$|<\w+>$)|\.{3,}/, ' ');
  const start = Math.max(...['\n', '\\n', '. ', '。', ';', mask].map((end) => joined.lastIndexOf(end)));
  const lead = joined.slice(start + 1);
  return notSecret.test(lead) ? '' : lead;
}

function hasCue(before: string): boolean {
  return otherCue.test(before) || (before.match(/[\w-]+/g) ?? []).some((name) => secrecyOfName(name) !== undefined);
}

/** `the password is hunter22`, `log in as ada / Summer24!` */
function* chosenPasswords(text: string): Generator<Span> {
  for (const match of text.matchAll(passwordWord)) {
    const start = match.index + match[0].length;
    const [rest = ''] = text.slice(start, start + reach).split(/[\n。;{[]|\\n|\. /, 1);
    const found = [...rest.matchAll(chosenWord)].find(({ 0: value, index }) => isChosen(value, rest.slice(0, index)));
    if (found) yield [start + found.index, start + found.index + found[0].length];
  }
}

/** The further a value stands from the word, the more like a password it must look. */
function isChosen(value: string, between: string): boolean {
  if (!/\d/.test(value) || algorithm.test(value) || isPlaceholder(value)) return false;
  if (/[!#$%*@^]/.test(value)) return !/^\w+#\d+$/.test(value);
  if (/[_-]/.test(value)) return false;
  const isNext = /^(?: (?:is|was):? | ?[是為为は:：] ?)["'`]?$/.test(between);
  if (isNext || (between.endsWith(': ') && looksGenerated(value))) return true;
  return /\d\d/.test(value) && /\b(?:is|to|ist) ["'`]?$/.test(between);
}
