import { clip, plainLine } from '../../../engine/text/plain.ts';
import { cutRow, type Row, rowWidth, withToneMark } from '../../ui/rows.ts';
import { isTab, type TabName, tabNames, tabs } from '../tabs.ts';
import type { Surroundings } from './layout.ts';
import { selectedEntry, shownEntries, tabOf, type ViewState } from './state.ts';

/** The tabs or the title, and a rule that says where the cursor is and what Claude Code is doing. */
export function headRows(state: ViewState, around: Surroundings): Row[] {
  const { columns, text } = around;
  const entryTitle = state.isReading ? selectedEntry(tabOf(state))?.title : undefined;
  const title = state.page?.title ?? entryTitle ?? (state.current === 'preview' ? text.review.previewTitle : undefined);
  const first: Row =
    title === undefined ? tabBar(state, around) : [{ text: ` ${plainLine(clip(title, 1000))}`, style: 'heading' }];
  return [cutRow(first, columns), ruleRow(listPlace(state, around), claudeStatus(state, around), columns)];
}

/** A horizontal line with a label near each end. The right one is kept when both do not fit. */
export function ruleRow(left: Row, right: Row, columns: number): Row {
  const line = (length: number): Row => [{ text: '─'.repeat(Math.max(0, length)), style: 'muted' }];
  const padded = (label: Row, room: number): Row => {
    const kept = cutRow(label, room - 2);
    return kept.length > 0 ? [{ text: ' ' }, ...kept, { text: ' ' }] : [];
  };
  const end = padded(right, columns - 2);
  const start = padded(left, columns - 2 - rowWidth(end));
  return cutRow(
    [...line(1), ...start, ...line(columns - 2 - rowWidth(start) - rowWidth(end)), ...end, ...line(1)],
    columns,
  );
}

/** Short of room, it gives up the padding, then the counts of other tabs, then the tabs on the left. */
function tabBar(state: ViewState, { columns, text }: Surroundings): Row {
  const bar = (names: TabName[], hasCount: (name: TabName) => boolean, isTight: boolean) =>
    names.map((name, index): Row[number] => {
      const { entries, problems } = tabOf(state, name);
      const count = hasCount(name) && !tabs[name].isUncounted && entries.length > 0 ? ` ${entries.length}` : '';
      const label = `${text.review.tab(name)}${count}${problems.length > 0 ? '!' : ''}`;
      if (name === state.current) return { text: `[${label}]`, style: 'selected' };
      const isAfterCurrent = names[index - 1] === state.current;
      return { text: isTight && !isAfterCurrent && index > 0 ? `${label} ` : ` ${label} ` };
    });
  const isKeyCount = (name: TabName) => name === 'inbox' || name === state.current;
  const bars = [bar(tabNames, () => true, false), bar(tabNames, () => true, true), bar(tabNames, isKeyCount, true)];
  const fromCurrent = tabNames.slice(isTab(state.current) ? tabNames.indexOf(state.current) : 0);
  return bars.find((row) => rowWidth(row) <= columns) ?? bar(fromCurrent, isKeyCount, true);
}

function listPlace(state: ViewState, { text }: Surroundings): Row {
  const tab = tabOf(state);
  const count = shownEntries(tab).length;
  const parts = [
    count > 0 && text.review.listPlace(tab.index + 1, count),
    tab.query !== '' && text.review.matching(tab.query),
    tab.isSearching === true && text.review.searching,
    tab.markedIds.size > 0 && text.review.marked(tab.markedIds.size),
  ].filter((part) => part !== false);
  return state.page ? [] : [{ text: parts.join(' · ') }];
}

function claudeStatus({ hasReplied }: ViewState, { status, waitingFor, text }: Surroundings): Row {
  if (status === 'waiting') {
    const reason = waitingFor ? ` (${plainLine(waitingFor)})` : '';
    return [{ text: withToneMark('warning', text.review.claudeWaits + reason), style: 'warning' }];
  }
  if (status === 'busy') return [{ text: text.review.claudeWorks, style: 'muted' }];
  return hasReplied ? [{ text: withToneMark('good', text.review.claudeReplied), style: 'good' }] : [];
}
