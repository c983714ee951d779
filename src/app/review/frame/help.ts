import { actionList } from '../../../engine/core/actions.ts';
import type { Snapshot } from '../../../engine/core/snapshot.ts';
import { type AppText, appTextFor } from '../../messages/table.ts';
import { namePrefix } from '../../pane/keys.ts';
import { noticeLine } from '../../pane/notices.ts';
import { padEnd, widthOf } from '../../ui/cells.ts';
import type { Scene } from '../../ui/protocol.ts';
import type { KeyHint } from '../../ui/rows.ts';
import type { DetailLine, Page } from '../source.ts';
import type { ViewName } from '../tabs.ts';
import { isTab, tabNames } from '../tabs.ts';

/** A longer usage gets a row of its own, so that the table fits 80 columns. */
const maxKeyColumns = 28;
const maxNotices = 5;

/** Every shortcut and every `/handoff` command, and what there is no room for without a pane. */
export function programHelpPage({ snapshot, layout }: Scene): Page {
  const { language, settings } = snapshot;
  const text = appTextFor(language);
  const prefix = namePrefix(settings['keys.prefix']);
  const keys = actionList.flatMap(({ name, key }) => (key ? [{ key, label: text.core.action(name) }] : []));
  const commands = actionList.flatMap(({ name, word, usage = '' }) =>
    word === undefined ? [] : [{ key: `/handoff ${word} ${usage}`.trim(), label: text.core.action(name) }],
  );
  return {
    title: text.review.programHelpTitle,
    lines: [
      ...table(text.review.helpKeys(prefix), [...keys, { key: prefix, label: text.review.helpPrefixTwice }]),
      ...(layout.kind === 'pane' ? [] : news(snapshot, text)),
      ...table(text.review.helpCommands, commands),
      { text: text.review.helpShell, style: 'muted' },
    ],
  };
}

/** The keys of the view itself, after those of the entry under the cursor. */
export function viewHelpPage({ review: words }: AppText, current: ViewName, offers: KeyHint[]): Page {
  const tabKeys = isTab(current) ? [{ key: `← → h l Tab 1-${tabNames.length}`, label: words.helpTabs }] : [];
  const keys = [
    { key: '↑ ↓ j k', label: words.helpMove },
    { key: 'PgUp PgDn Home End', label: words.helpJump },
    ...tabKeys,
    { key: 'Enter', label: words.helpRead },
    { key: 'J K', label: words.helpScroll },
    { key: '/', label: words.helpSearch },
    { key: 'Space *', label: words.helpMark },
    { key: '.', label: words.helpPaths },
    { key: 'u', label: words.helpUndo },
    { key: 'Esc', label: words.helpEscape },
    { key: 'q Ctrl+C', label: words.helpClose },
  ];
  const own = offers.length > 0 ? table(words.helpHere, offers) : [];
  return { title: words.helpTitle, lines: [...own, ...table(words.helpEverywhere, keys)] };
}

function news({ conversation: { bridge }, notices }: Snapshot, text: AppText): DetailLine[] {
  const offReason = bridge.state === 'off' ? [text.pane.featuresOffBecause(text.core.bridgeOff(bridge))] : [];
  const lines = [...offReason, ...notices.slice(-maxNotices).map(noticeLine)];
  return lines.length > 0 ? section(text.review.helpRecent, lines) : [];
}

function table(heading: string, hints: KeyHint[]): DetailLine[] {
  const widths = hints.map(({ key }) => widthOf(key)).filter((width) => width <= maxKeyColumns);
  const keyColumns = Math.max(0, ...widths);
  const rows = hints.flatMap(({ key, label }) =>
    widthOf(key) > keyColumns ? [key, `${' '.repeat(keyColumns)}  ${label}`] : [`${padEnd(key, keyColumns)}  ${label}`],
  );
  return section(heading, rows);
}

function section(heading: string, rows: string[]): DetailLine[] {
  return [{ text: heading, style: 'heading' }, ...rows.map((row) => ({ text: `  ${row}` })), { text: '' }];
}
