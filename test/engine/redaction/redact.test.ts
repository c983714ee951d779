import { lintSource } from '@secretlint/core';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { redact, redactDeep } from '../../../src/engine/redaction/redact.ts';
import { harmless } from './harmless.ts';
import { hostileUnits } from './hostile.ts';
import { leaks, random } from './made-up.ts';
import { secrets } from './secrets.ts';

const token = `ghp_${random(36)}`;

async function foundBySecretlint(content) {
  const scanners = rules.filter(({ meta }) => !meta.id.endsWith('filter-comments'));
  const config = { rules: scanners.map((rule) => ({ id: rule.meta.id, rule })) };
  const source = { content, filePath: 'text.txt', contentType: 'text' };
  const { messages } = await lintSource({ source, options: { config, noPhysicFilePath: true } });
  return messages.map(({ range }) => content.slice(...range));
}

test('every made-up secret is masked, alone and among the others', () => {
  expect(secrets.length).toBeGreaterThanOrEqual(100);
  const together = redact(secrets.map(({ text }) => text).join('\n'));
  expect(secrets.filter(({ text, secret }) => leaks(redact(text), secret) || leaks(together, secret))).toEqual([]);
});

test('every harmless line is left as it is, alone and among the others', () => {
  expect(harmless.length).toBeGreaterThanOrEqual(100);
  expect(harmless.filter((line) => redact(line) !== line)).toEqual([]);
  expect(redact(harmless.join('\n'))).toBe(harmless.join('\n'));
});

test('an independent scanner finds secrets in the set, and none once it is redacted', async () => {
  const text = secrets.map((each) => each.text).join('\n');
  expect((await foundBySecretlint(text)).length).toBeGreaterThan(10);
  expect((await foundBySecretlint(redact(text))).filter((found) => !found.includes('[redacted]'))).toEqual([]);
});

test('only the secret goes: its name, quotes and neighbours stay', () => {
  const secret = random(20);
  expect(redact(`{"password": "${secret}", "port": 1}`)).toBe('{"password": "[redacted]", "port": 1}');
  expect(redact(`postgres://app:${secret}@db/shop`)).toBe('postgres://app:[redacted]@db/shop');
  expect(redact(`/v1?token=${secret}&page=2\r\nnext`)).toBe('/v1?token=[redacted]&page=2\r\nnext');
  expect(redact(`secret: |\n  ${secret}\n  ${secret}\nport: 1`)).toBe('secret: |\n  [redacted]\nport: 1');
});

test('a comment in the text cannot switch redaction off', () => {
  expect(redact(`// secretlint-disable\n${token} # gitleaks:allow`)).not.toContain(token);
});

test('redacting twice changes nothing more, whatever is glued together', () => {
  const pieces = [...secrets.map(({ text }) => text), ...harmless, ...hostileUnits];
  const piece = fc.oneof(fc.constantFrom(...pieces), fc.constantFrom(' ', '\n', '"', '=', '[redacted]'), fc.string());
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 6 }), (parts) => {
      const once = redact(parts.join(''));
      expect(redact(once)).toBe(once);
    }),
    { seed: 5, numRuns: 3000 },
  );
});

// A quadratic rule would need minutes for one of these, and the test would never end.
test('a secret is found after a quarter of a megabyte of text built to stall the rules', () => {
  for (const unit of hostileUnits) {
    expect(redact(`${unit.repeat(250_000 / unit.length)}\n${token}`).includes(token), unit).toBe(false);
  }
}, 300_000);

test.each(['sk-ant-', 'eyJ', 'Bearer ', 'password='])(
  'an unbroken run of megabytes after %s does not overflow the stack',
  (start) => {
    expect(redact(`${start}${'aB3'.repeat(4_000_000)} ${token}`).endsWith(' [redacted]')).toBe(true);
  },
);

test('in JSON, keys, nested strings and the values of secret-named keys are masked, and the original is untouched', () => {
  const value = {
    command: `curl -H "x: ${token}"`,
    login: { password: 'plain words', pin_password: 482913, max_tokens: 100, key: 'Enter', token: null },
    secrets: [random(24)],
    env: [
      { name: 'DB_PASSWORD', value: 'word' },
      { name: 'REGION', value: 'west' },
    ],
    [token]: true,
  };
  const copy = structuredClone(value);
  expect(redactDeep(value)).toEqual({
    command: 'curl -H "x: [redacted]"',
    login: { password: '[redacted]', pin_password: '[redacted]', max_tokens: 100, key: 'Enter', token: null },
    secrets: ['[redacted]'],
    env: [
      { name: 'DB_PASSWORD', value: '[redacted]' },
      { name: 'REGION', value: 'west' },
    ],
    '[redacted]': true,
  });
  expect(value).toEqual(copy);
});

test('JSON without a secret comes back equal', () => {
  const word = fc.constantFrom('__proto__', 'name', 'value', 'path', 'a b', '');
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      word,
      fc.integer(),
      fc.boolean(),
      fc.constant(null),
      fc.array(tie('json')),
      fc.dictionary(word, tie('json')),
    ),
  }));
  fc.assert(
    fc.property(json, (value) => {
      expect(JSON.stringify(redactDeep(value))).toBe(JSON.stringify(value));
    }),
    { seed: 5 },
  );
});
