import { clip, plainLine } from '../../../engine/text/plain.ts';
import { cut, padEnd, widthOf } from '../../ui/cells.ts';
import { cutRow, type Row, rowWidth, type Style, spread, withToneMark } from '../../ui/rows.ts';
import { wrapText } from '../../ui/wrap.ts';
import type { Entry } from '../source.ts';
import type { Surroundings } from './layout.ts';
import { highlight } from './search.ts';
import { shownEntries, type Tab } from './state.ts';

const maxBadgeColumns = 14;
const maxProblemRows = 4;
/** No row shows more, and a title can be a whole pasted message. */
const maxTitleLength = 1000;
const badgeWidths = new WeakMap<Entry[], number>();

/** The entries around the cursor. Only these are measured, so a key costs the same however long the list is. */
export function listRows(tab: Tab, columns: number, height: number): Row[] {
  const entries = shownEntries(tab);
  const top = Math.max(0, Math.min(tab.index - Math.floor(height / 2), entries.length - height));
  const badgeColumns = Math.min(badgeWidthOf(tab.found ?? tab.entries), Math.floor(columns / 4));
  return entries.slice(top, top + height).map((entry, offset) => {
    const isSelected = top + offset === tab.index;
    const badge = badgeColumns > 0 ? `${padEnd(cut(plainLine(entry.badge), badgeColumns), badgeColumns)} ` : '';
    const left: Row = [
      { text: `${isSelected ? '>' : ' '}${tab.markedIds.has(entry.id) ? '*' : ' '}`, style: 'key' },
      { text: badge, style: entry.tone ?? 'muted' },
      ...highlight([{ text: plainLine(clip(entry.title, maxTitleLength)) }], entry, tab.query),
    ];
    const noteColumns = Math.max(Math.floor(columns / 3), columns - rowWidth(left) - 1);
    const row = spread(left, cutRow([{ text: plainLine(entry.note ?? ''), style: 'muted' }], noteColumns), columns);
    return isSelected ? [{ text: padEnd(row.map((span) => span.text).join(''), columns), style: 'selected' }] : row;
  });
}

/** What stands above the list or in its place: sources that failed, or why there is nothing to list. */
export function noticeRows(tab: Tab, { text, columns }: Surroundings): Row[] {
  const indented = (line: string, style: Style) =>
    wrapText(line, columns - 2).map((row): Row => [{ text: ` ${row}`, style }]);
  const problems = tab.problems.flatMap((problem) => indented(withToneMark('error', problem), 'error'));
  if (shownEntries(tab).length > 0) return problems.slice(0, maxProblemRows);

  let reasons = tab.emptyTexts.length > 0 ? tab.emptyTexts : [text.review.empty];
  if (tab.problems.length > 0) reasons = [];
  if (tab.entries.length > 0 || tab.found) reasons = tab.isSearching ? [] : [text.review.noMatch];
  if (!tab.isLoaded) reasons = [text.review.loading];
  return [...problems, ...[...new Set(reasons)].flatMap((reason) => [[], ...indented(reason, 'info')])];
}

function badgeWidthOf(entries: Entry[]): number {
  let width = badgeWidths.get(entries);
  if (width === undefined) {
    const badges = [...new Set(entries.map((entry) => entry.badge))];
    width = Math.min(maxBadgeColumns, Math.max(0, ...badges.map((badge) => widthOf(plainLine(badge)))));
    badgeWidths.set(entries, width);
  }
  return width;
}
