import { decodeKey } from '../../../engine/keys/decode.ts';
import { noInputRest, pasteEnd, pasteStart, splitInput } from '../../../engine/keys/tokens.ts';
import { maxBodyLength } from '../../../engine/memory/entry/entry.ts';
import type { Host, ScreenText } from '../../terminal/types.ts';
import { showsInPromptBox } from '../../typist/prompt-box.ts';

const textOf = (bytes: string) => Buffer.from(bytes, 'latin1').toString();

/**
 * Reports each slash command that the user's own keys enter, read in two ways. The keys miss a line that was edited
 * with arrows or taken from the history. The screen misses a long paste, and keys that Claude Code has not echoed yet.
 */
export function watchEnteredLines(host: Pick<Host, 'on' | 'readScreen'>, report: (readings: string[]) => void): void {
  let keyed = '';
  host.on('user-input', (input) => {
    for (const { kind, bytes } of splitInput(noInputRest, input).tokens) {
      const key = kind === 'key' ? decodeKey(textOf(bytes)) : undefined;
      if (kind === 'paste') keyed += textOf(bytes.slice(pasteStart.length, -pasteEnd.length));
      else if (key?.name === 'enter' && !key.alt && !key.shift && bytes !== '\n') enter();
      else if (key?.name === 'backspace') keyed = keyed.replace(/.$/su, '');
      else if (key?.name === 'tab') keyed += ' ';
      else if (key?.ctrl && /^[cu]$/.test(key.name)) keyed = '';
      else if (key?.text && !key.ctrl && !key.alt) keyed += key.text;
    }
    if (keyed.length > 2 * maxBodyLength) keyed = '';
  });

  function enter(): void {
    const readings = [keyed, commandInBox(host.readScreen())].filter((line) => line.trimStart().startsWith('/'));
    keyed = '';
    if (readings.length > 0) report(readings);
  }
}

function commandInBox(screen: ScreenText): string {
  if (!showsInPromptBox(screen, '/')) return '';
  const isRule = (row: number) => screen.rows[row]?.text.startsWith('───') ?? true;
  let [top, bottom] = [screen.cursor.row, screen.cursor.row];
  while (!isRule(top - 1)) top--;
  while (!isRule(bottom)) bottom++;
  const shown = screen.rows.slice(top, bottom).map((row) => row.text);
  return shown.join(' ').replace(/^[^/]*/, '');
}
