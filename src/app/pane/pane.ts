import type { ActionName } from '../../engine/core/actions.ts';
import { plainLine, plainText } from '../../engine/text/plain.ts';
import { padEnd, widthOf } from '../ui/cells.ts';
import type { Scene } from '../ui/protocol.ts';
import { cutRow, flow, hintSpans, type Row, type Style, spread, withToneMark } from '../ui/rows.ts';
import { wrapText } from '../ui/wrap.ts';
import { type Block, fitBlocks, ranks } from './blocks.ts';
import type { Content } from './content.ts';
import { shortcutHints } from './keys.ts';
import { noticesBlock } from './notices.ts';
import type { PaneLine, SectionInput } from './section.ts';
import { welcomeLines } from './welcome.ts';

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
  return [{ rows: [heading, ...flow(pieces, columns)], rank: ranks.keyList }];
}

function paragraph(text: string, style: Style | undefined, columns: number): Row[] {
  return wrapText(text, columns).map((row) => [{ text: row, style }]);
}

/** Unlike `plainLine`, keeps the spaces that a section aligns with. */
function oneLine(text: string): string {
  return plainText(text).replace(/[\n\t]/g, ' ');
}
