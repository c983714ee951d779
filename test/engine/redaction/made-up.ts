const upper = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export const alphabets = {
  mixed: `${upper}${upper.toLowerCase()}0123456789`,
  capitals: `${upper}234567`,
  hex: '0123456789abcdef',
  digits: '0123456789',
  url: `${upper}${upper.toLowerCase()}0123456789-_`,
  base64: `${upper}${upper.toLowerCase()}0123456789+/`,
};

let state = 20_260_105;

/** Seeded, so that every run judges the same strings and none of them stands in the repository. */
export function random(length: number, alphabet = alphabets.mixed) {
  return Array.from({ length }, () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return alphabet[Math.floor((state / 2 ** 32) * alphabet.length)];
  }).join('');
}

export const hex = (length: number) => random(length, alphabets.hex);
export const urlSafe = (length: number) => random(length, alphabets.url);
export const uuid = () => [8, 4, 4, 4, 12].map(hex).join('-');
export const keyMarker = (edge: string, kind = 'RSA ') => `-----${edge} ${kind}${['PRIVATE', 'KEY'].join(' ')}-----`;
export const keyLines = (count: number) => [
  `MII${random(61, alphabets.base64)}`,
  ...Array.from({ length: count - 1 }, () => random(64, alphabets.base64)),
];

/** Whether any stretch of eight characters of the secret, or all of a shorter one, is still in the text. */
export function leaks(text: string, secret: string) {
  const length = Math.min(8, secret.length);
  return Array.from({ length: secret.length - length + 1 }, (_, at) => secret.slice(at, at + length)).some((part) =>
    text.includes(part),
  );
}
