import { errorMessage } from '../../../engine/text/errors.ts';
import { type Row, withToneMark } from '../../ui/rows.ts';
import { wrapText } from '../../ui/wrap.ts';
import type { DetailLine, Entry, Page } from '../source.ts';

interface Wrapped {
  columns: number;
  showsPaths: boolean;
  rows: Row[];
  hasPaths: boolean;
}

/** Scrolling a long text must not wrap it again at every key. */
const wrapped = new WeakMap<Entry | Page, Wrapped>();

const loadedDetails = new WeakMap<Entry, DetailLine[]>();

/** Reads an entry's fuller detail, once. */
export function loadDetail(entry: Entry | undefined, onLoaded: () => void): void {
  if (!entry?.loadDetail || loadedDetails.has(entry)) return;
  loadedDetails.set(entry, linesOf(entry));
  void entry
    .loadDetail()
    .catch((error) => [...linesOf(entry), problemLine(error)])
    .then((lines) => {
      loadedDetails.set(entry, lines);
      wrapped.delete(entry);
      onLoaded();
    });
}

/** An entry's detail or a page, wrapped. */
export function textOf(owner: Entry | Page, columns: number, showsPaths = false): Wrapped {
  const known = wrapped.get(owner);
  if (known?.columns === columns && known.showsPaths === showsPaths) return known;
  const lines = linesOf(owner);
  const rows = lines.flatMap(({ text, style }) => {
    if (style === 'path' && !showsPaths) return [];
    return wrapText(text, columns).map((row): Row => [{ text: row, style: style === 'path' ? 'muted' : style }]);
  });
  const result = { columns, showsPaths, rows, hasPaths: lines.some(({ style }) => style === 'path') };
  wrapped.set(owner, result);
  return result;
}

function linesOf(owner: Entry | Page): DetailLine[] {
  try {
    return 'lines' in owner ? owner.lines : (loadedDetails.get(owner) ?? owner.detail());
  } catch (error) {
    return [problemLine(error)];
  }
}

function problemLine(error: unknown): DetailLine {
  return { text: withToneMark('warning', errorMessage(error)), style: 'warning' };
}
