// What can be read off a pattern without compiling it, and so without loading RE2.

/** Escapes, classes and group openings come first, so that a dash inside one is not taken for a flag. */
export const patternToken =
  /\\Q.*?(?:\\E|$)|\\[pPx]\{[^}]*\}|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\(\?[\w-]*[:)]|[\w-]+|./gs;
const leadingWords = /^\^?(?:([\w-]+)|\((?:\?:)?([\w-]+(?:\|[\w-]+)*)\))(?:$|(?: |\\[sb])(?![*?{]))/;

/** The programs that a command pattern can start with, where the first word of each alternative says so. */
export function leadingPrograms(source: string): string[] | undefined {
  const alternatives = [''];
  let depth = 0;
  for (const [token] of source.matchAll(patternToken)) {
    if (opensGroup(token)) depth++;
    if (token === ')') depth--;
    if (token === '|' && depth === 0) alternatives.push('');
    else alternatives[alternatives.length - 1] += token;
  }
  const starts = alternatives.map((alternative) => leadingWords.exec(alternative));
  return starts.includes(null) ? undefined : starts.flatMap((start) => (start?.[1] ?? start?.[2] ?? '').split('|'));
}

export function opensGroup(token: string): boolean {
  return token.startsWith('(') && !token.endsWith(')');
}
