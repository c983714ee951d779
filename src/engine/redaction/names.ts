/** `certain`: the value is a secret whatever it looks like. `possible`: only if it looks generated. */
export type Secrecy = 'certain' | 'possible';

const certainEnding = new RegExp(
  `(?:${[
    'pass(?:word|wd|phrase|code)s?',
    'secret|\\bpsk|requirepass|masterauth',
    '(?:api|secret|private|access|auth|signing|encryption|master|license|account|subscription|app|client) ?key',
    '(?:api|access|auth|refresh|bearer|bot|session|private|secret|deploy|admin) ?token',
    '(?:secret key base|key data)',
    '. (?:pass|pwd|pw)',
  ].join('|')})$`,
);
const possibleEnding =
  /(?:token|secret|credential|cookie)s?$|(?:^| )(?:keys?|auth|authorization|pass|pwd|pw|pat|salt|sig|signature|jwt|bearer|sid|pepper)$/;

/** Keys that are lookups, public or about cryptography in general, and tokens that only mark a place. */
const harmlessEnding =
  /(?:^| )(?:public|pub|publishable|primary|foreign|sort|partition|cache|idempotency|object|row|routing|storage|ssh host|gpg|s3|page|continuation|cancellation|sync) (?:key|token)s?$/;
const describesOne = /^(?:is|has|use|show|hide|require|requires|allow|enable|forgot|invalid|missing|no|first|second) /;

/** Words after the one that matters: `API_KEY_PROD`, `DB_PASSWORD_2`. */
const qualifiers = /(?: (?:\d+|prod|production|staging|dev|test|live|old|new|value|base64|b64|hex))+$/;

const maxNameLength = 100;

/** Judges the name of a variable, key, header or option by its last words, so `token_count` and `password_file` pass. */
export function secrecyOfName(name: string): Secrecy | undefined {
  const tail = name.slice(-maxNameLength);
  if (!/pass|pw|psk|secret|key|token|credential|cookie|auth|pat|salt|sig|jwt|bearer|sid|pepper/i.test(tail)) return;
  const words = wordsOf(tail).join(' ').replace(qualifiers, '');
  if (harmlessEnding.test(words) || describesOne.test(words) || words === 'old pwd') return;
  if (certainEnding.test(words) || /^[A-Z0-9_]+_TOKEN$/.test(tail)) return 'certain';
  return possibleEnding.test(words) ? 'possible' : undefined;
}

/** `dbPassword2` and `DB_PASSWORD_2` both give `db`, `password`, `2`. */
export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
}
