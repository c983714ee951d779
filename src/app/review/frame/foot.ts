import { plainLine } from '../../../engine/text/plain.ts';
import { flow, hintSpans, type KeyHint, type Row, rowWidth, type Style, withToneMark } from '../../ui/rows.ts';
import { wrapText } from '../../ui/wrap.ts';
import type { Surroundings } from './layout.ts';
import { inputRow } from './line-input.ts';
import { offersOf } from './offers.ts';
import { tabOf, type ViewState } from './state.ts';

const maxMessageRows = 6;

/** The last message, any line being typed, and the keys that work now. */
export function footRows(state: ViewState, around: Surroundings): Row[] {
  const { message, activity, question, search } = state;
  const words = around.text.review;
  const columns = around.columns - 2;
  const paragraph = (text: string, style: Style) =>
    wrapText(text, columns)
      .slice(0, maxMessageRows)
      .map((row): Row => [{ text: row, style }]);
  const hints = (list: KeyHint[]) => flow(list.map(hintSpans), columns);

  const rows: Row[] = [];
  if (message) rows.push(...paragraph(withToneMark(message.tone, message.text), message.tone));
  else if (activity) rows.push(...paragraph(activity, 'muted'));

  if (question) {
    rows.push(...paragraph(question.text, 'heading'), [{ text: '> ' }, ...inputRow(question.input, columns - 2)]);
    rows.push(...hints([hint('Enter', words.keyAccept), hint('Esc', words.keyCancel), hint('Ctrl+U', words.keyErase)]));
  } else if (search) {
    rows.push([{ text: '/ ' }, ...inputRow(search, columns - 2)]);
    rows.push(...hints([hint('Enter', words.keyKeep), hint('Esc', words.keyClear), hint('↑↓', words.keyMove)]));
  } else {
    rows.push(...hints(commandHints(state, around)), frameHintsRow(frameHints(state, around), columns));
  }
  return rows.map((row) => [{ text: ' ' }, ...row]);
}

function commandHints(state: ViewState, { text }: Surroundings): KeyHint[] {
  if (state.page) return (state.page.commands ?? []).map(({ key, label }) => hint(key, label));
  const offers = offersOf(tabOf(state), state.isReading).map(({ key, label }) => hint(key, plainLine(label)));
  return state.canUndo ? [...offers, hint('u', text.review.keyUndo)] : offers;
}

function frameHints(state: ViewState, { text: { review: words } }: Surroundings): KeyHint[] {
  const scrolling = [hint('↑↓', words.keyScroll), hint('Space', words.keyPage)];
  const help = hint('?', words.keyHelp);
  if (state.page) return [...scrolling, hint('q', state.current === 'help' ? words.keyClose : words.keyBack)];
  if (state.isReading) return [...scrolling, hint('←→', words.keyEntry), help, hint('q', words.keyBack)];
  const { markedIds, query } = tabOf(state);
  return [
    hint('↑↓', words.keyMove),
    ...(state.current === 'preview' ? [] : [hint('←→', words.keyTab)]),
    hint('Enter', words.keyRead),
    markedIds.size > 0 || query ? hint('Esc', words.keyClear) : hint('/', words.keySearch),
    hint('Space', words.keyMark),
    help,
    hint('q', words.keyClose),
  ];
}

/** One row. The last two, which lead to every other key and to the way out, stay longest. */
function frameHintsRow(hints: KeyHint[], columns: number): Row {
  const pieces = hints.map(hintSpans);
  while (pieces.length > 2 && rowWidth(pieces.flat()) + 2 * (pieces.length - 1) > columns) pieces.splice(-3, 1);
  return flow(pieces, columns).at(-1) ?? [];
}

function hint(key: string, label: string): KeyHint {
  return { key, label };
}
