import { errorMessage } from '../../../engine/text/errors.ts';
import { type Row, withToneMark } from '../../ui/rows.ts';
import { wrapText } from '../../ui/wrap.ts';
import type { DetailLine, Entry } from '../source.ts';
import type { Page } from './state.ts';

/** Scrolling a long text must not wrap it again at every key. */
const wrapped = new WeakMap<Entry | Page, { columns: number; rows: Row[] }>();

export function detailRows(entry: Entry, columns: number): Row[] {
  return wrapOnce(entry, columns, () => {
    try {
      return entry.detail();
    } catch (error) {
      return [{ text: withToneMark('warning', errorMessage(error)), style: 'warning' }];
    }
  });
}

export function pageRows(page: Page, columns: number): Row[] {
  return wrapOnce(page, columns, () => page.lines);
}

function wrapOnce(owner: Entry | Page, columns: number, lines: () => DetailLine[]): Row[] {
  const known = wrapped.get(owner);
  if (known?.columns === columns) return known.rows;
  const rows = lines().flatMap(({ text, style }) => wrapText(text, columns).map((row): Row => [{ text: row, style }]));
  wrapped.set(owner, { columns, rows });
  return rows;
}
