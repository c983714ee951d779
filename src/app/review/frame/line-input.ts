import { plainText } from '../../../engine/text/plain.ts';
import type { Key } from '../../../supervisor/terminal/types.ts';
import { clustersOf, clusterWidth, cut } from '../../ui/cells.ts';
import type { Row } from '../../ui/rows.ts';

/** A line being typed, split at the cursor. */
export interface LineInput {
  before: string;
  after: string;
}

export const maxInputLength = 10_000;

export function lineInput(text = ''): LineInput {
  return { before: typeable(text), after: '' };
}

export function inputText({ before, after }: LineInput): string {
  return before + after;
}

/** The usual line-editing keys. `chord` is the key's name with its modifiers, such as `ctrl+w`. */
export function editLine({ before, after }: LineInput, chord: string, key: Key): LineInput {
  const previous = clustersOf(before).at(-1) ?? '';
  const next = clustersOf(after)[0] ?? '';
  const head = before.slice(0, before.length - previous.length);
  switch (chord) {
    case 'left':
      return { before: head, after: previous + after };
    case 'right':
      return { before: before + next, after: after.slice(next.length) };
    case 'home':
    case 'ctrl+a':
      return { before: '', after: before + after };
    case 'end':
    case 'ctrl+e':
      return { before: before + after, after: '' };
    case 'backspace':
      return { before: head, after };
    case 'delete':
      return { before, after: after.slice(next.length) };
    case 'ctrl+u':
      return { before: '', after };
    case 'ctrl+k':
      return { before, after: '' };
    case 'ctrl+w':
    case 'alt+backspace':
      return { before: before.slice(0, before.trimEnd().lastIndexOf(' ') + 1), after };
    default:
      return key.ctrl || key.alt ? { before, after } : { before: before + typeable(key.text ?? ''), after };
  }
}

/** Shows the part of the line that holds the cursor. */
export function inputRow({ before, after }: LineInput, columns: number): Row {
  const [cursor = ' ', ...rest] = clustersOf(after);
  const characters = clustersOf(before);
  let room = columns - clusterWidth(cursor);
  let start = characters.length;
  while (start > 0 && clusterWidth(characters[start - 1] ?? '') <= room)
    room -= clusterWidth(characters[--start] ?? '');
  return [
    { text: characters.slice(start).join('') },
    { text: cursor, style: 'selected' },
    { text: cut(rest.join(''), room) },
  ];
}

function typeable(text: string): string {
  return plainText(text)
    .replace(/^\n+|\n$/g, '')
    .replace(/[\n\t]/g, ' ');
}
