import type { Conversation } from '../../../engine/conversation/state.ts';
import { type Text, textFor } from '../../../engine/messages/table.ts';
import type { Scene } from '../../ui/protocol.ts';
import { cutRow, type Row } from '../../ui/rows.ts';
import { detailRows, pageRows } from './detail.ts';
import { footRows } from './foot.ts';
import { headRows, ruleRow } from './head.ts';
import { listRows, noticeRows } from './list.ts';
import type { Extent } from './navigate.ts';
import { selectedEntry, shownEntries, tabOf, type ViewState } from './state.ts';

/** The little of the scene that a view draws, so that other changes to it cost no frame. */
export interface Surroundings extends Pick<Conversation, 'status' | 'waitingFor'> {
  columns: number;
  rows: number;
  text: Text;
}

export interface ViewLayout {
  head: Row[];
  list: Row[];
  text: Row[];
  foot: Row[];
  bodyRows: number;
  /** Set when the list is beside the text and not above it. */
  listColumns?: number;
  extent: Extent;
}

const sideBySideColumns = 110;
/** Longer lines are hard to read. */
const maxTextColumns = 110;
const maxListColumns = 90;
/** A preview is mostly its first entry's text. */
const listShare = { tab: 0.45, preview: 0.3 };

export function surroundingsOf({ layout, snapshot }: Scene): Surroundings {
  const { status, waitingFor } = snapshot.conversation;
  const text = textFor(snapshot.language);
  return { columns: layout.terminalColumns, rows: layout.terminalRows, text, status, waitingFor };
}

export function layOut(state: ViewState, around: Surroundings): ViewLayout {
  const { columns, rows, text } = around;
  const tab = tabOf(state);
  const entry = selectedEntry(tab);
  const isFullText = state.page !== undefined || state.isReading;
  const top = [...headRows(state, around), ...(isFullText ? [] : noticeRows(tab, around))];
  const bottom = footRows(state, around).slice(-Math.max(1, Math.floor(rows / 2)));
  const head = top.slice(0, Math.max(0, rows - bottom.length - 2));
  // One row is left for the rule above the foot, which says where in the text we are.
  const bodyRows = Math.max(0, rows - head.length - bottom.length - 1);

  const share = state.current === 'preview' ? listShare.preview : listShare.tab;
  const hasList = !isFullText && entry !== undefined;
  const isBeside = hasList && columns >= sideBySideColumns;
  const listColumns = isBeside ? Math.min(maxListColumns, Math.floor(columns * share)) : undefined;
  // The stacked list's height ignores the foot, which changes with each entry's keys.
  const stackedRows = Math.min(shownEntries(tab).length, Math.max(1, Math.floor((rows - 4) * share)), bodyRows);
  const listHeight = isBeside ? bodyRows : stackedRows;
  const list = hasList ? listRows(tab, listColumns ?? columns, listHeight) : [];
  if (hasList && !isBeside && list.length < bodyRows) list.push(ruleRow([], [], columns));

  const textColumns = Math.min(maxTextColumns, columns - (isBeside ? (listColumns ?? 0) + 2 : 0) - 2);
  const textRows = isBeside ? bodyRows : bodyRows - list.length;
  const entryRows = entry ? detailRows(entry, textColumns) : [];
  const allText = state.page ? pageRows(state.page, textColumns) : entryRows;
  const maxTextTop = Math.max(0, allText.length - textRows);
  const textTop = Math.min(state.textTop, maxTextTop);

  const place = text.review.textPlace(textTop + 1, textTop + textRows, allText.length);
  const placeLabel = isFullText ? place : `${place} · ${text.review.moreText}`;
  const rule = ruleRow([], maxTextTop > 0 ? [{ text: placeLabel, style: 'muted' }] : [], columns);
  return {
    head,
    list,
    text: allText.slice(textTop, textTop + textRows).map((row) => cutRow([{ text: ' ' }, ...row], columns)),
    foot: [rule, ...bottom].slice(-rows),
    bodyRows,
    listColumns,
    extent: { listRows: Math.max(1, listHeight), textRows, maxTextTop },
  };
}
