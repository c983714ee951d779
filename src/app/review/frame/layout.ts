import type { Conversation } from '../../../engine/conversation/state.ts';
import { type AppText, appTextFor } from '../../messages/table.ts';
import type { Scene } from '../../ui/protocol.ts';
import { cutRow, type Frame, hintSpans, type Row, rowWidth } from '../../ui/rows.ts';
import { textOf } from './detail.ts';
import { footRows } from './foot.ts';
import { headRows, ruleRow } from './head.ts';
import { listRows, noticeRows } from './list.ts';
import type { Extent } from './navigate.ts';
import { highlight } from './search.ts';
import { selectedEntry, shownEntries, tabOf, type ViewState } from './state.ts';

/** The part of the scene that a view draws from. */
export interface Surroundings extends Pick<Conversation, 'status' | 'waitingFor'> {
  columns: number;
  rows: number;
  text: AppText;
}

/** Where the list and the text go. A full-screen text has a list of no rows. */
interface Split {
  listRows: number;
  listColumns: number;
  textRows: number;
  textColumns: number;
  isSideBySide: boolean;
}

const sideBySideColumns = 110;
/** Longer lines are hard to read. */
const maxTextColumns = 110;
const maxListColumns = 90;
/** A preview is mostly its first entry's text. */
const listShare = { tab: 0.46, preview: 0.3 };
const divider = ' │';

export function layOut(state: ViewState, { layout, snapshot }: Scene): { frame: Frame; extent: Extent } {
  const { terminalColumns: columns, terminalRows: rows } = layout;
  const { status, waitingFor } = snapshot.conversation;
  const around: Surroundings = { columns, rows, text: appTextFor(snapshot.language), status, waitingFor };
  const tab = tabOf(state);
  const entry = selectedEntry(tab);

  const foot = footRows(state, around).slice(-Math.max(1, Math.floor(rows / 2)));
  const top = [...headRows(state, around), ...(isFullText(state) ? [] : noticeRows(tab, around))];
  const head = top.slice(0, Math.max(0, rows - foot.length - 2));
  // One row is left for the rule above the foot, which says where in the text we are.
  const split = splitBody(state, around, Math.max(0, rows - head.length - foot.length - 1));

  const owner = state.page ?? entry;
  const { rows: allText = [], hasPaths = false } = owner ? textOf(owner, split.textColumns, state.showsPaths) : {};
  const marked = (row: Row) => (entry && !state.page ? highlight(row, entry, tab.query) : row);
  const maxTextTop = Math.max(0, allText.length - split.textRows);
  const textTop = Math.min(state.textTop, maxTextTop);
  const text = Array.from(
    { length: split.textRows },
    (_, row): Row => [{ text: ' ' }, ...marked(allText[textTop + row] ?? [])],
  );
  const list = listRows(tab, split.listColumns, split.listRows);

  const words = around.text.review;
  const place = words.textPlace(textTop + 1, textTop + split.textRows, allText.length);
  const placeLabel: Row = [{ text: isFullText(state) ? place : `${place} · ${words.moreText}`, style: 'muted' }];
  const rule = ruleRow(
    hasPaths ? hintSpans({ key: '.', label: words.keyPaths }) : [],
    maxTextTop > 0 ? placeLabel : [],
    columns,
  );

  const alone = (lines: Row[]): Frame => lines.map((row) => [cutRow(row, columns)]);
  const body = split.isSideBySide
    ? text.map((row, index) => [withDivider(list[index] ?? [], split.listColumns), row])
    : alone(list.length > 0 ? [...list, ruleRow([], [], columns), ...text] : text);
  return {
    frame: [...alone(head), ...body, ...alone([rule, ...foot])].slice(-rows),
    extent: { listRows: Math.max(1, split.listRows), textRows: split.textRows, maxTextTop },
  };
}

function isFullText(state: ViewState): boolean {
  return state.page !== undefined || state.isReading;
}

function splitBody(state: ViewState, { columns, rows }: Surroundings, bodyRows: number): Split {
  const count = isFullText(state) ? 0 : shownEntries(tabOf(state)).length;
  const share = state.current === 'preview' ? listShare.preview : listShare.tab;
  const readable = (room: number) => Math.min(maxTextColumns, room - 2);
  if (count > 0 && columns >= sideBySideColumns) {
    const listColumns = Math.min(maxListColumns, Math.floor(columns * share));
    const textColumns = readable(columns - listColumns - divider.length);
    return { listRows: bodyRows, listColumns, textRows: bodyRows, textColumns, isSideBySide: true };
  }
  // The list's height ignores the foot, which changes with each entry's keys.
  const listRows = Math.max(0, Math.min(count, Math.max(1, Math.floor((rows - 4) * share)), bodyRows - 1));
  const textRows = listRows > 0 ? bodyRows - listRows - 1 : bodyRows;
  return { listRows, listColumns: columns, textRows, textColumns: readable(columns), isSideBySide: false };
}

function withDivider(row: Row, columns: number): Row {
  return [...row, { text: ' '.repeat(columns - rowWidth(row)) }, { text: divider, style: 'muted' }];
}
