import { describe, expect, test } from 'vitest';
import { redact } from '../../../src/engine/redaction/redact.ts';
import { leaks, random } from './made-up.ts';

const chosen = ['hunter', '22'].join('');
/** `¤` stands for the dollar sign, which the linter takes for a slip in a string. */
const shell = (line) => line.replaceAll('¤', () => '$');

test.each([
  'private_key: &[u8; 32]',
  '    secret_key: Ed25519PrivateKey,',
  '    secret: i32',
  '  apiKey: Sha256Hash;',
  '    password: char*',
  'privateKey: signingKey',
  'privateKey: ed25519Key',
  '  clientSecret: oauth2Secret,',
  'connect(api_key=api_key_v2)',
  '  password: @password',
  'kind = isKey ? "api_key" : "oauth";',
  'OAuth: src/v2/oauth.ts',
  'postgres://¤{DB_USER:-app}@db/shop',
  'postgres://¤{DB_USER:-app}:¤{DB_PASSWORD:-}@¤{DB_HOST:-db}:5432/shop',
  'curl -u ¤{USER:-admin}:¤{PASS} localhost',
  '¤{API_KEY:?must be set} ¤{API_KEY:+set} ¤{API_KEY:0:4} ¤{API_KEY:-¤FALLBACK}',
])('the code %j is kept', (line) => {
  expect(redact(shell(line))).toBe(shell(line));
});

test.each([
  'postgres://¤{DB_USER:-app}:§@db/shop',
  'postgres://app:¤{DB_PASSWORD:-§}@db/shop',
  'postgres://app:¤{P:-§}@db/shop',
  'mysql -p¤{P:=§} shop',
  'curl -u ¤{USER:-admin}:§ localhost',
  '¤{API_KEY:-"§"}',
])('in %j only the secret goes', (line) => {
  expect(redact(shell(line).replace('§', chosen))).toBe(shell(line).replace('§', '[redacted]'));
});

test.each(['Sup3rSecret', 's3cret', 'myPassword1', 'Summer2024'])('the password %s is not taken for a name', (word) => {
  expect(redact(`password: ${word},`)).toBe('password: [redacted],');
});

// One case for each miss that docs/redaction.md names. When one starts to pass, take it off both lists.
describe('known misses', () => {
  const generated = random(24);
  test.fails.each([
    ['a password alone on a line', '§', chosen],
    ['an unnamed argument', 'Client(id, "§")', generated],
    ['a user and password without a scheme', 'sqlplus scott/§', chosen],
    ['a value a sentence after its name', 'I made a token. Here it comes: §', generated],
    ['an encoded secret', 'echo § | base64 -d', btoa(`password=${chosen}`)],
    ['a secret split across lines', `API_KEY=${random(12)}\\\n§`, generated],
    ['a word-like value under a name with other uses', 'token: §', 'marmalade7'],
    ['an unquoted value that reads as code', 'password: §', 'Summer(x)'],
    ['the end of a very long token', `Bearer ${random(16_000)}§`, generated],
    ['the end of a very long quoted value', `password="${random(8000)}§"`, generated],
  ])('%s is masked', (_, line, secret) => {
    expect(leaks(redact(line.replace('§', secret)), secret)).toBe(false);
  });

  test.fails.each([
    ['a cache key that holds a hash', `key: deps-${random(32)}`],
    ['a numbered variable', 'login(password=password2)'],
  ])('%s is kept', (_, line) => {
    expect(redact(line)).toBe(line);
  });
});
