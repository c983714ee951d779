import { plainLine } from '../../engine/text/plain.ts';
import { widthOf } from '../ui/cells.ts';
import type { Scene } from '../ui/protocol.ts';
import { hintSpans, type KeyHint, rowWidth } from '../ui/rows.ts';
import { shortcutHints } from './keys.ts';
import { noticeSegments } from './notices.ts';
import type { RowSegment } from './section.ts';
import { sectionInput, sectionSegments } from './sections.ts';
import { waitingSegments } from './waiting.ts';

/** All that the one-row layout shows at one moment: segments, or else the keys while the prefix is down. */
export interface RowContent {
  segments: RowSegment[];
  keys: KeyHint[];
  helpKey: KeyHint;
}

export const separator = ' │ ';
const gapColumns = 2;

export function rowContent(scene: Scene, nowMs: number): RowContent {
  const input = sectionInput(scene, nowMs);
  const { text, columns, prefix } = input;
  const helpKey = { key: scene.isPrefixDown ? '?' : `${prefix} ?`, label: text.pane.keyHelp };
  if (scene.isPrefixDown)
    return { segments: [], keys: shortcutHints(text).filter(({ name }) => name !== 'help'), helpKey };

  const segments = [...sectionSegments(input), ...waitingSegments(input), ...noticeSegments(input)]
    .map((segment) => ({ ...segment, text: plainLine(segment.text) }))
    .filter((segment) => segment.text !== '');
  return { segments: fitSegments(segments, columns - rowWidth(hintSpans(helpKey)) - gapColumns), keys: [], helpKey };
}

/** Takes segments from the highest priority down, skipping those that no longer fit. The first is always taken. */
function fitSegments(segments: RowSegment[], columns: number): RowSegment[] {
  const kept = new Set<RowSegment>();
  let room = columns + separator.length;
  for (const segment of segments.toSorted((first, second) => second.priority - first.priority)) {
    const width = widthOf(segment.text) + separator.length;
    if (width > room && kept.size > 0) continue;
    kept.add(segment);
    room -= width;
  }
  return segments.filter((segment) => kept.has(segment));
}
