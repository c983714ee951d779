/** A key, decoded from any of the keyboard encodings. */
export interface Key {
  /** One character, or `up down left right home end pageup pagedown enter escape tab backspace delete paste wheelup wheeldown`, or `f1` to `f12`. */
  name: string;
  /** What a character or a paste types. */
  text?: string;
  /** What the same key types on a US keyboard, where the terminal says so. */
  baseName?: string;
  ctrl: boolean;
  alt: boolean;
  shift: boolean;
}

const namesByCode: Record<number, string> = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
  27: 'escape',
  127: 'backspace',
};
const namesByFinal: Record<string, string> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  F: 'end',
  H: 'home',
  M: 'enter',
  P: 'f1',
  Q: 'f2',
  R: 'f3',
  S: 'f4',
};
const namesByNumber: Record<number, string> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
  ...Object.fromEntries([11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24].map((code, index) => [code, `f${index + 1}`])),
};

/** The kitty protocol numbers keys that type nothing from the private use area, starting its keypad here. */
const firstKeypadCode = 57399;
const keypad = [
  ...'0123456789./*-+',
  'enter',
  '=',
  ',',
  'left',
  'right',
  'up',
  'down',
  'pageup',
  'pagedown',
  'home',
  'end',
];
const isFunctionalCode = (code: number) => code >= 0xe000 && code <= 0xf8ff;

const modifierBits = { shift: 1, alt: 2, ctrl: 4 };
/** Super, Hyper and Meta. Caps Lock and Num Lock, above them, do not make another key. */
const foreignModifierBits = 8 | 16 | 32;

/** Decodes one key's sequence, as text. Gives nothing for keys that we have no name for. */
export function decodeKey(sequence: string): Key | undefined {
  const kitty = /^\x1b\[(\d+)(?::(\d*))?(?::(\d+))?(?:;(\d*)(?::\d+)?)?(?:;[\d:]*)?u$/.exec(sequence);
  if (kitty) {
    const [, code, shifted, base, modifiers] = kitty;
    const bits = bitsOf(modifiers);
    // On a Cyrillic or Greek layout a shortcut is meant by its place, which the base code gives.
    const isByPlace = base && bits & (modifierBits.ctrl | modifierBits.alt) && Number(code) > 127;
    const key = keyOfCode(Number(isByPlace ? base : (bits & modifierBits.shift && shifted) || code), bits);
    return key && base ? { ...key, baseName: keyOfCode(Number(base), 0)?.name } : key;
  }
  const modified = /^\x1b\[27;(\d+);(\d+)~$/.exec(sequence);
  if (modified) return keyOfCode(Number(modified[2]), bitsOf(modified[1]));
  const functional = /^\x1b[[O](\d*)(?:;(\d+)(?::\d+)?)?([A-Z~])$/.exec(sequence);
  if (functional) {
    const [, number, modifiers, final = ''] = functional;
    if (final === 'Z') return keyNamed('tab', modifierBits.shift);
    return keyNamed(final === '~' ? namesByNumber[Number(number)] : namesByFinal[final], bitsOf(modifiers));
  }
  return decodeLegacy(sequence);
}

function decodeLegacy(sequence: string): Key | undefined {
  const hasAlt = sequence.length > 1 && sequence.startsWith('\x1b');
  const [character, ...rest] = hasAlt ? sequence.slice(1) : sequence;
  const code = character?.codePointAt(0);
  if (code === undefined || rest.length > 0) return undefined;
  const bits = hasAlt ? modifierBits.alt : 0;
  if (code >= 32 || namesByCode[code]) return keyOfCode(code, bits);
  const unshifted = code === 0 ? 32 : code + (code <= 26 ? 96 : 64);
  return keyOfCode(unshifted, bits | modifierBits.ctrl);
}

function keyOfCode(code: number, bits: number): Key | undefined {
  if (code > 0x10ffff) return undefined;
  const isNamed = code < 32 || code === 127;
  if (isNamed) return keyNamed(namesByCode[code], bits);
  if (isFunctionalCode(code)) return keyNamed(keypad[code - firstKeypadCode], bits);
  const character = String.fromCodePoint(code);
  return keyNamed(bits === modifierBits.shift && code < 128 ? character.toUpperCase() : character, bits);
}

function keyNamed(name: string | undefined, bits: number): Key | undefined {
  if (name === undefined || bits & foreignModifierBits) return undefined;
  const ctrl = (bits & modifierBits.ctrl) !== 0;
  const alt = (bits & modifierBits.alt) !== 0;
  const isCharacter = [...name].length === 1;
  const shift = (bits & modifierBits.shift) !== 0 || (isCharacter && name !== name.toLowerCase());
  return isCharacter && !ctrl && !alt ? { name, text: name, ctrl, alt, shift } : { name, ctrl, alt, shift };
}

function bitsOf(modifiers: string | undefined): number {
  return Math.max(0, Number(modifiers || 1) - 1) & 63;
}
