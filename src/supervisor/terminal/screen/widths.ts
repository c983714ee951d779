import { Unicode11Addon } from '@xterm/addon-unicode11';
import type { IUnicodeVersionProvider } from '@xterm/headless';

type Width = 0 | 1 | 2;

/** What the cell so far ends in, as far as the next code point cares. */
const ending = { other: 0, emoji: 1, joiner: 2, halfFlag: 3 };
const hashCode = 0x23;
const nineCode = 0x39;
const deleteCode = 0x7f;
const emojiSelector = 0xfe0f;
const zeroWidthJoiner = 0x200d;

/** Mostly trigrams and hexagrams, such as the `☰` of menus. */
const widenedSince11 =
  /[\u2630-\u2637\u268a-\u268f\u2ffc-\u2fff\u31bb-\u31bf\u3248-\u324f\u4dc0-\u4dff\u{1d300}-\u{1d356}\u{1d360}-\u{1d376}]/u;

const isSkinTone = (code: number) => code >= 0x1f3fb && code <= 0x1f3ff;
const isRegionalIndicator = (code: number) => code >= 0x1f1e6 && code <= 0x1f1ff;

/** The emulator packs a code point's properties as its ending, its cell's width and whether it joins the cell before. */
const pack = (end: number, width: number, joins: boolean) => (end << 3) | (width << 1) | Number(joins);
export const widthOf = (properties: number) => ((properties >> 1) & 3) as Width;
export const joinsPrevious = (properties: number) => (properties & 1) === 1;

const narrow = pack(ending.other, 1, false);
const known = new Map<number, number>();
let unicode11: IUnicodeVersionProvider | undefined;

/** Claude Code's own idea of widths: Unicode 11's, with every emoji sequence in one wide cell. No stock addon agrees with it. */
export const claudeWidths: IUnicodeVersionProvider = {
  version: 'claude',
  wcwidth: (code) => widthOf(standalone(code)),
  charProperties(code, preceding) {
    // Digits, `#` and `*` can begin a keycap.
    if (code < deleteCode) return code > nineCode || code < hashCode ? narrow : standalone(code);
    const own = standalone(code);
    const width = widthOf(preceding);
    if (width === 0) return own;
    const end = preceding >> 3;
    if (end === ending.emoji) {
      if (code === emojiSelector || isSkinTone(code)) return pack(ending.emoji, 2, true);
      if (code === zeroWidthJoiner) return pack(ending.joiner, width, true);
    }
    if (end === ending.joiner && own >> 3 === ending.emoji) return pack(ending.emoji, 2, true);
    if (end === ending.halfFlag && isRegionalIndicator(code)) return pack(ending.other, 2, true);
    return widthOf(own) === 0 ? pack(ending.other, width, true) : own;
  },
};

function standalone(code: number): number {
  let properties = known.get(code);
  if (properties === undefined) {
    properties = measure(code);
    known.set(code, properties);
  }
  return properties;
}

function measure(code: number): number {
  if (isRegionalIndicator(code)) return pack(ending.halfFlag, 1, false);
  const character = String.fromCodePoint(Math.min(code, 0x10ffff));
  const end = /\p{Emoji}/u.test(character) ? ending.emoji : ending.other;
  if (/\p{Emoji_Presentation}/u.test(character)) return pack(end, 2, false);
  if (widenedSince11.test(character)) return pack(end, 2, false);
  unicode11 ??= loadUnicode11();
  return pack(end, unicode11?.wcwidth(code) ?? 1, false);
}

/** The addon only hands its table to a terminal. */
function loadUnicode11(): IUnicodeVersionProvider | undefined {
  let provider: IUnicodeVersionProvider | undefined;
  const register = (registered: IUnicodeVersionProvider) => {
    provider = registered;
  };
  new Unicode11Addon().activate({ unicode: { register } } as never);
  return provider;
}
