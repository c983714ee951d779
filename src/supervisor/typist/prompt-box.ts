import type { ScreenText } from '../terminal/types.ts';

/** The top rule can carry the conversation's title. */
const rule = /^─{3}/;
const mark = '❯';
/** The user has scrolled up to read, or is searching their history. */
const busyScreen = /Jump to bottom|\bnew messages? \(|search prompts:|no matching prompt:/i;

/**
 * What Claude Code's ordinary prompt box holds, without dim suggestions. Undefined whenever keys would go anywhere
 * else: a dialog, a menu, shell mode, a search, the transcript, or a screen that we do not know.
 */
export function readPromptBox({ rows, cursor }: ScreenText): string | undefined {
  const top = rows.findLastIndex((row, index) => index < cursor.row && rule.test(row.text));
  const bottom = rows.findIndex((row, index) => index > cursor.row && rule.test(row.text));
  if (top < 0 || bottom < 0 || !rows[top + 1]?.text.startsWith(mark)) return undefined;
  const surroundings = [...rows.slice(Math.max(0, top - 3), top), ...rows.slice(bottom)];
  if (surroundings.some((row) => busyScreen.test(row.text))) return undefined;
  const [first = '', ...rest] = rows.slice(top + 1, bottom).map((row) => row.brightText);
  return [first.slice(mark.length), ...rest].join('\n').trim();
}

/** The box wraps lines where it likes. */
export function isSameText(shown: string | undefined, text: string): boolean {
  const squeezed = (value: string) => value.normalize().replace(/\s/g, '');
  return shown !== undefined && squeezed(shown) === squeezed(text);
}
