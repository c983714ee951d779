// What can be read off a pattern without compiling it, and so without loading RE2.

/** Escapes, classes and group openings come first, so that a dash inside one is not taken for a flag. */
export const patternToken =
  /\\Q.*?(?:\\E|$)|\\[pPx]\{[^}]*\}|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\(\?[\w-]*[:)]|[\w-]+|./gs;
const leadingWords = /^\^?(?:([\w-]+)|\((?:\?:)?([\w-]+(?:\|[\w-]+)*)\))(?:$|(?: |\\[sb])(?![*?{]))/;

/** The programs that a command pattern can start with, where the first word of each alternative says so. */
export function leadingPrograms(source: string): string[] | undefined {
  const starts = alternativesOf(source).map((tokens) => leadingWords.exec(tokens.map(({ text }) => text).join('')));
  return starts.includes(null) ? undefined : starts.flatMap((start) => (start?.[1] ?? start?.[2] ?? '').split('|'));
}

/** For each alternative, the runs of letters that whatever it matches must hold, in lower case. */
export function requiredWords(source: string): string[][] {
  // The letters after these escapes are not literal.
  if (/\\[xpPQ]/.test(source)) return [[]];
  return alternativesOf(source).map((tokens) =>
    tokens.flatMap(({ text, depth }, index) => {
      if (depth > 0 || !/^[\w-]+$/.test(text)) return [];
      const isLastOptional = /^[?*{]/.test(tokens[index + 1]?.text ?? '');
      return (isLastOptional ? text.slice(0, -1) : text).toLowerCase().match(/[a-z]+/g) ?? [];
    }),
  );
}

export function programKey(program: string): string {
  return /^[a-z]*/i.exec(program)?.[0].toLowerCase() ?? '';
}

function alternativesOf(source: string): { text: string; depth: number }[][] {
  const alternatives: { text: string; depth: number }[][] = [[]];
  let depth = 0;
  for (const [text] of source.matchAll(patternToken)) {
    if (text.startsWith('(') && !text.endsWith(')')) depth++;
    if (text === ')') depth--;
    if (text === '|' && depth === 0) alternatives.push([]);
    else alternatives.at(-1)?.push({ text, depth });
  }
  return alternatives;
}
