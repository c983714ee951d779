import { closeLink, eraseCells, moveToColumn, openLink, resetStyle } from '../sequences.ts';
import type { Extended, Line } from './emulator.ts';

export const wordsPerCell = 3;

/** The content word: a code point, a flag for several of them, and the width. */
const codePointMask = 0x1fffff;
export const combinedFlag = 0x200000;
const widthShift = 22;
export const emptyCell = 1 << widthShift;

const sgr = { bold: 1, dim: 2, italic: 3, blink: 5, inverse: 7, hidden: 8, strike: 9, overline: 53 };
/** The SGR code of the first colour of each part of a cell. */
const colorBase = { foreground: 30, background: 40, underline: 50 };
const basicColors = 8;
const brightColorOffset = 60;

/** The foreground and background words: a colour, its kind, and flags with the SGR code of each. */
const colorMask = 0x3ffffff;
const colorKindShift = 24;
const colorKind = { default: 0, indexed: 2, rgb: 3 };
const underlineShapeShift = 26;
const underlineFlag = 0x10000000;
export const extendedFlag = 0x10000000;
export const dimFlag = 0x8000000;
const foregroundFlags = [
  [0x4000000, sgr.inverse],
  [0x8000000, sgr.bold],
  [0x20000000, sgr.blink],
  [0x40000000, sgr.hidden],
  [0x80000000, sgr.strike],
] as const;
const backgroundFlags = [
  [0x4000000, sgr.italic],
  [dimFlag, sgr.dim],
  [0x40000000, sgr.overline],
] as const;

const lastAsciiCode = 0x7f;
/** Past the basic plane a character is often an emoji. */
export const lastBmpCode = 0xffff;
const firstCjkCode = 0x2e80;

/** A shorter gap costs fewer bytes as spaces. */
const leastErasedCells = 8;
const asciiRun = Buffer.alloc(512);

/** 0 for the second half of a wide character. */
export const cellWidth = (line: Line, column: number) => (line._data[column * wordsPerCell] ?? 0) >>> widthShift;

export function cellText(line: Line, column: number): string {
  const content = line._data[column * wordsPerCell] ?? 0;
  if (content & combinedFlag) return line._combined[column] ?? ' ';
  return String.fromCodePoint(content & codePointMask || 32);
}

/** Where the row's trailing untouched cells begin. */
export function usedColumns(line: Line, columns: number): number {
  const words = line._data;
  let at = columns * wordsPerCell;
  // As `isUntouched`, whose call for each cell would slow a flood of lines.
  while (at > 0 && words[at - 3] === emptyCell && words[at - 2] === 0 && words[at - 1] === 0) at -= wordsPerCell;
  return at / wordsPerCell;
}

/** A whole row, for a cursor at the start of a blank one. */
export function drawLine(line: Line, columns: number): string {
  return drawCells(line, 0, usedColumns(line, columns));
}

/** Draws columns `start` to before `end`, for a cursor at `start`. It begins and ends in the default style. */
export function drawCells(line: Line, start: number, end: number): string {
  const words = line._data;
  let out = '';
  let foreground = 0;
  let background = 0;
  let extended: Extended | undefined;
  let link: string | 0 = 0;
  for (let column = start; column < end; column++) {
    const at = column * wordsPerCell;
    const content = words[at] ?? 0;
    const cellForeground = words[at + 1] ?? 0;
    const cellBackground = words[at + 2] ?? 0;
    const cellExtended = cellBackground & extendedFlag ? line._extendedAttrs[column] : undefined;
    if (cellForeground !== foreground || cellBackground !== background || cellExtended !== extended) {
      foreground = cellForeground;
      background = cellBackground;
      extended = cellExtended;
      out += style(foreground, background, extended?._ext ?? 0);
      if ((extended?._urlId ?? 0) !== link) {
        link = extended?._urlId ?? 0;
        out += link ? openLink(link) : closeLink;
      }
    }
    const code = content - emptyCell;
    if (code > 0 && code <= lastAsciiCode && !extended) {
      const length = copyAsciiRun(words, column, end);
      out += asciiRun.toString('latin1', 0, length);
      column += length - 1;
    } else if (code > 0 && code <= lastBmpCode) {
      out += String.fromCharCode(code);
    } else if (isUntouched(words, column)) {
      const from = column;
      while (column + 1 < end && isUntouched(words, column + 1)) column++;
      const count = column + 1 - from;
      out += count < leastErasedCells ? ' '.repeat(count) : eraseCells(count) + moveToColumn(column + 1);
    } else {
      out += drawGlyph(line, column, end);
      if (content >>> widthShift === 2) column++;
    }
  }
  return out + (link ? closeLink : '') + (foreground || background ? resetStyle : '');
}

/** Terminals disagree about the width of these, so the column is set after each. */
export function hasDoubtfulWidth(content: number): boolean {
  const code = content & codePointMask;
  return (content & combinedFlag) !== 0 || code > lastBmpCode || (content >>> widthShift === 2 && code < firstCjkCode);
}

/** Copies the ASCII cells of one style from `start` on. Building a string by characters would allocate for each. */
function copyAsciiRun(words: Uint32Array, start: number, end: number): number {
  const first = start * wordsPerCell;
  const longest = Math.min(end - start, asciiRun.length);
  let length = 0;
  for (let at = first; length < longest; at += wordsPerCell) {
    const code = (words[at] ?? 0) - emptyCell;
    if (code <= 0 || code > lastAsciiCode || words[at + 1] !== words[first + 1] || words[at + 2] !== words[first + 2])
      break;
    asciiRun[length++] = code;
  }
  return length;
}

function drawGlyph(line: Line, column: number, end: number): string {
  const width = cellWidth(line, column);
  // Editing a row can leave half of a wide character, or a mark with nothing under it.
  if (width === 0) return ' ';
  if (width === 2 && column + 1 >= end) return ' ';
  const text = cellText(line, column);
  if (!hasDoubtfulWidth(line._data[column * wordsPerCell] ?? 0)) return text;
  // Blanked first, in case the terminal draws it narrower.
  return (width === 2 ? `  ${moveToColumn(column)}` : '') + text + moveToColumn(column + width);
}

function isUntouched(words: Uint32Array, column: number): boolean {
  const at = column * wordsPerCell;
  return words[at] === emptyCell && words[at + 1] === 0 && words[at + 2] === 0;
}

function style(foreground: number, background: number, underline: number): string {
  if (foreground === 0 && background === 0) return resetStyle;
  let codes = color(foreground, colorBase.foreground) + color(background, colorBase.background);
  if (foreground > colorMask) for (const [flag, code] of foregroundFlags) if (foreground & flag) codes += `;${code}`;
  if (background > colorMask) for (const [flag, code] of backgroundFlags) if (background & flag) codes += `;${code}`;
  if (foreground & underlineFlag) {
    const shape = (underline >>> underlineShapeShift) & 7;
    codes += shape > 1 ? `;4:${shape}` : ';4';
    // All ones is the emulator's mark for the default colour.
    if ((underline & colorMask) !== colorMask) codes += color(underline, colorBase.underline);
  }
  return `\x1b[0${codes}m`;
}

function color(word: number, base: number): string {
  const kind = (word & colorMask) >>> colorKindShift;
  const index = word & 0xff;
  if (kind === colorKind.default) return '';
  if (kind === colorKind.rgb) return `;${base + 8};2;${(word >>> 16) & 0xff};${(word >>> 8) & 0xff};${index}`;
  if (kind === colorKind.indexed || base === colorBase.underline) return `;${base + 8};5;${index}`;
  return `;${base + (index < basicColors ? index : index - basicColors + brightColorOffset)}`;
}
