import type { ScreenText } from '../terminal/types.ts';

/** The top rule can carry the conversation's title. */
const rule = /^─{3}/;
const mark = '❯';
/** Where the text starts, after the mark and a space. */
const firstColumn = 2;
/** The user has scrolled up to read, is searching their history, or is in the agents view, whose box starts sessions. */
const busyScreen =
  /Jump to bottom|\bnew messages? \(|search prompts:|no matching prompt:|ctrl\+x to remove|enter to (open|return)/i;

/**
 * Whether keys would go to Claude Code's ordinary prompt box, and it shows this text. False under a dialog or a menu,
 * in shell mode, a search or the transcript, and on any screen that we do not know.
 *
 * Claude Code draws suggestions and argument hints after the caret, in a colour that depends on the theme. So the
 * screen vouches only for what stands before the caret, and the caller asks Claude Code whether there is more.
 */
export function showsInPromptBox({ rows, cursor }: ScreenText, text: string): boolean {
  const top = rows.findLastIndex((row, index) => index < cursor.row && rule.test(row.text));
  const bottom = rows.findIndex((row, index) => index > cursor.row && rule.test(row.text));
  if (top < 0 || bottom < 0 || !rows[top + 1]?.text.startsWith(mark)) return false;
  const surroundings = [...rows.slice(Math.max(0, top - 3), top), ...rows.slice(bottom)];
  if (surroundings.some((row) => busyScreen.test(row.text))) return false;

  const isCaretAtStart = cursor.row === top + 1 && cursor.column === firstColumn;
  if (text === '' || isCaretAtStart) return text === '' && isCaretAtStart;
  const shown = rows.slice(top + 1, cursor.row + 1).map((row) => row.text);
  return squeezed(shown.join('').slice(mark.length)).startsWith(squeezed(text));
}

/** What an Enter that is bound to a newline leaves. */
export function isCaretOnNewLine({ rows, cursor }: ScreenText): boolean {
  return rows[cursor.row]?.text.trim() === '';
}

/** The box wraps lines where it likes. */
export function squeezed(text: string): string {
  return text.normalize().replace(/\s/g, '');
}
