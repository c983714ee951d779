import { findAssignments } from './assignments.ts';
import { findCredentials } from './credentials.ts';
import { secrecyOfName } from './names.ts';
import { findNearbySecrets } from './nearby.ts';
import { findPrivateKeys } from './private-keys.ts';
import { mask, maskSpans } from './span.ts';
import { isSecretLiteral } from './values.ts';
import { findVendorTokens } from './vendor-tokens.ts';

const finders = [findVendorTokens, findPrivateKeys, findCredentials, findAssignments, findNearbySecrets];

/** A mask can uncover a secret that was glued to the one it replaced. The cap keeps the time linear. */
const maxPasses = 4;

/** Replaces what looks like a secret with `[redacted]`, in time linear in the text. Redact first, then cut. */
export function redact(text: string): string {
  let current = text;
  for (let pass = 0; pass < maxPasses; pass++) {
    const spans = finders.flatMap((find) => find(current));
    const next = spans.length === 0 ? current : maskSpans(current, spans);
    if (next === current) break;
    current = next;
  }
  return current;
}

/** A copy of a JSON value with every string and key redacted, and the values of secret-named keys masked. */
export function redactDeep<Value>(value: Value): Value {
  // Most strings of a long list are its items' keys, and each would meet every rule again.
  const known = new Map<string, string>();
  const redactOnce = (text: string) => {
    const redacted = known.get(text) ?? redact(text);
    known.set(text, redacted);
    return redacted;
  };
  return redactUnder('', value, redactOnce) as Value;
}

function redactUnder(name: string, value: unknown, redactText: typeof redact): unknown {
  if (typeof value === 'string') {
    const secrecy = secrecyOfName(name);
    return secrecy && isSecretLiteral(value, secrecy) ? mask : redactText(value);
  }
  if (typeof value === 'number') return secrecyOfName(name) === 'certain' && value >= 1000 ? mask : value;
  if (Array.isArray(value)) return value.map((item) => redactUnder(name, item, redactText));
  if (value === null || typeof value !== 'object') return value;
  // Lists of headers and of environment variables hold `{ name, value }` pairs.
  const label = 'name' in value && typeof value.name === 'string' ? value.name : '';
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      redactText(key),
      redactUnder(key === 'value' ? label : key, item, redactText),
    ]),
  );
}
