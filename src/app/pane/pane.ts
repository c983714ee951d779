import type { ActionName } from '../../engine/actions/table.ts';
import type { Notice } from '../../engine/core/snapshot.ts';
import { plainLine, plainText } from '../../engine/text/plain.ts';
import { cut, padEnd, widthOf } from '../ui/cells.ts';
import type { Scene } from '../ui/protocol.ts';
import { cutRow, flow, hintSpans, type Row, type Style, spread, withToneMark } from '../ui/rows.ts';
import { wrapText } from '../ui/wrap.ts';
import { type Block, fitBlocks, type Piece, ranks } from './blocks.ts';
import type { Content } from './content.ts';
import { shortcutHints } from './keys.ts';
import type { PaneLine, SectionInput } from './section.ts';
import { welcomeLines } from './welcome.ts';

const maxNotices = 8;
const recentNotices = 2;
const maxNoticeRows = { fresh: 10, old: 4 };
const everydayActions: ActionName[] = ['hand-off', 'review', 'help'];

/** The side pane, exactly as high as its layout. */
export function paneRows(scene: Scene, content: Content, input: SectionInput): Row[] {
  const blocks = [
    headerBlock(input),
    ...content.sections.map((lines) => sectionBlock(lines, input.columns)),
    welcomeBlock(scene, input),
    noticesBlock(content.freshNotices, input),
    scene.isPrefixDown ? keyListBlock(input) : keyHelpBlock(input),
  ];
  return fitBlocks(blocks, scene.layout.rows);
}

function headerBlock({ snapshot, text, columns, prefix }: SectionInput): Block {
  const { bridge, model, modelLabel } = snapshot.conversation;
  const name = plainLine(modelLabel ?? model ?? '');
  const title = spread([{ text: 'ctx-claude', style: 'heading' }], [{ text: name, style: 'muted' }], columns);
  const block: Block = [{ rows: [title], rank: ranks.header }];
  if (bridge.state === 'off') {
    const heading = paragraph(withToneMark('warning', text.pane.featuresOff), 'warning', columns);
    block.push(
      { rows: [[], ...heading], rank: ranks.urgent },
      { rows: paragraph(text.core.bridgeOff(bridge), undefined, columns), rank: ranks.keys },
    );
  } else if (snapshot.isPaused) {
    block.push({ rows: paragraph(text.pane.paused(prefix), 'warning', columns), rank: ranks.keys });
  }
  return block;
}

function sectionBlock(lines: PaneLine[], columns: number): Block {
  return lines.map((line, index) => {
    const isTrouble = line.style === 'warning' || line.style === 'error';
    const rank = line.isOptional ? ranks.optional : index === 0 || isTrouble ? ranks.headline : ranks.detail;
    return { rows: lineRows(line, columns), rank };
  });
}

function lineRows({ left, right = '', style, wraps }: PaneLine, columns: number): Row[] {
  // A heading's figure is not part of the heading.
  const figure: Row = [{ text: oneLine(right), style: style === 'heading' ? undefined : style }];
  if (!wraps) return [spread([{ text: oneLine(left), style }], figure, columns)];
  const rows = paragraph(left, style, columns);
  if (!right) return rows;
  const last = rows.at(-1)?.[0]?.text ?? '';
  const shared = widthOf(last) + 1 + widthOf(right) <= columns ? rows.pop() : undefined;
  return [...rows, spread(shared ?? [], figure, columns)];
}

function welcomeBlock(scene: Scene, input: SectionInput): Block {
  const rows = welcomeLines(scene, input).flatMap((line) => lineRows(line, input.columns));
  return [{ rows, rank: ranks.welcome }];
}

/** Newest first, so that the oldest are the ones to go. The lines of one reply keep their order. */
function noticesBlock(freshNotices: Notice[], { snapshot, columns }: SectionInput): Block {
  const newest = snapshot.notices.slice(-maxNotices).sort((first, second) => second.atMs - first.atMs);
  return newest.map((notice, index): Piece => {
    const isFresh = freshNotices.includes(notice);
    const maxRows = isFresh || index === 0 ? maxNoticeRows.fresh : maxNoticeRows.old;
    const olderRank = index < recentNotices ? ranks.recentNotice : ranks.oldNotice;
    return { rows: noticeRows(notice, maxRows, columns), rank: isFresh && index === 0 ? ranks.urgent : olderRank };
  });
}

function noticeRows({ atMs, tone, text }: Notice, maxRows: number, columns: number): Row[] {
  const time = new Date(atMs).toTimeString().slice(0, 5);
  const rows = wrapText(`${time} ${withToneMark(tone, text.trim())}`, columns);
  if (rows.length > maxRows) rows.splice(maxRows - 1, Infinity, cut(rows.slice(maxRows - 1).join(' '), columns));
  return rows.map((row, index) =>
    index === 0
      ? [
          { text: row.slice(0, time.length), style: 'muted' },
          { text: row.slice(time.length), style: tone },
        ]
      : [{ text: row, style: tone }],
  );
}

function keyHelpBlock({ text, columns, prefix }: SectionInput): Block {
  const hints = shortcutHints(text).filter((hint) => everydayActions.includes(hint.name));
  const pieces = hints.map((hint, index) => hintSpans(index === 0 ? { ...hint, key: `${prefix} ${hint.key}` } : hint));
  return [{ rows: flow(pieces, columns), rank: ranks.keys }];
}

function keyListBlock({ text, columns, prefix }: SectionInput): Block {
  const hints = shortcutHints(text);
  const labelColumns = Math.max(...hints.map((hint) => widthOf(hint.label)));
  const pieces = hints.map((hint) => hintSpans({ ...hint, label: padEnd(hint.label, labelColumns) }));
  const heading = cutRow([{ text: text.pane.prefixDown(prefix), style: 'heading' }], columns);
  return [{ rows: [heading, ...flow(pieces, columns)], rank: ranks.urgent + 1 }];
}

function paragraph(text: string, style: Style | undefined, columns: number): Row[] {
  return wrapText(text, columns).map((row) => [{ text: row, style }]);
}

/** Unlike `plainLine`, keeps the spaces that a section aligns with. */
function oneLine(text: string): string {
  return plainText(text).replace(/[\n\t]/g, ' ');
}
