import type { ActionName } from '../../engine/core/actions.ts';
import { plainText } from '../../engine/text/plain.ts';
import { cut, widthOf } from '../ui/cells.ts';
import type { Scene } from '../ui/protocol.ts';
import type { KeyHint } from '../ui/rows.ts';
import { shortcutHints } from './keys.ts';
import { noticeLines } from './notices.ts';
import type { PaneLine, SectionInput } from './section.ts';
import { sectionInput, sectionLines } from './sections.ts';
import { waitingLines } from './waiting.ts';

/** All that the side pane shows at one moment, as plain text. It is cheap to work out and compare, unlike its layout. */
export interface PaneContent {
  columns: number;
  rows: number;
  header: PaneLine;
  groups: PaneLine[][][];
  foot: PaneLine[];
  keys: KeyHint[];
  /** The prefix is down, so every key is listed. */
  isKeyList: boolean;
}

const everydayActions: ActionName[] = ['hand-off', 'review', 'help'];

export function paneContent(scene: Scene, nowMs: number): PaneContent {
  const input = sectionInput(scene, nowMs);
  const { text, prefix, columns } = input;
  const isKeyList = scene.isPrefixDown;
  const foot: PaneLine[] = isKeyList
    ? [{ left: text.pane.prefixDown(prefix), style: 'heading' }]
    : [...noticeLines(input), ...waitingLines(input)];
  return {
    columns,
    rows: scene.layout.rows,
    header: plain(headerLine(input)),
    groups: sectionLines(input).map((group) => group.map((lines) => lines.map(plain))),
    foot: foot.map(plain),
    keys: isKeyList ? shortcutHints(text) : everydayHints(input),
    isKeyList,
  };
}

/** `feat/array · 2`. A long branch gives way to the name and the part. */
function headerLine({ snapshot: { handoff, terminals }, text, columns }: SectionInput): PaneLine {
  const left = 'ctx-claude';
  const { part } = handoff;
  if (!terminals.branch) return { left, right: part > 1 ? text.handoff.part(part) : '', style: 'heading' };
  const ending = part > 1 ? ` · ${part}` : '';
  return { left, right: cut(terminals.branch, columns - widthOf(`${left} ${ending}`)) + ending, style: 'heading' };
}

function everydayHints({ text, prefix }: SectionInput): KeyHint[] {
  return shortcutHints(text)
    .filter((hint) => everydayActions.includes(hint.name))
    .map((hint, index) => (index === 0 ? { ...hint, key: `${prefix} ${hint.key}` } : hint));
}

/** Unlike `plainLine`, this keeps the spaces that a section aligns with. */
function plain(line: PaneLine): PaneLine {
  const oneLine = (text: string) => plainText(text).replace(/[\n\t]/g, ' ');
  return { ...line, left: oneLine(line.left), right: oneLine(line.right ?? '') };
}
