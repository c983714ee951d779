import { plainLine } from '../../engine/text/plain.ts';
import { widthOf } from '../ui/cells.ts';
import type { Scene } from '../ui/protocol.ts';
import { cutRow, flow, hintSpans, type Row, rowWidth, spread, withToneMark } from '../ui/rows.ts';
import type { Content } from './content.ts';
import { shortcutHints } from './keys.ts';
import type { RowSegment, SectionInput } from './section.ts';
import { welcomeSegments } from './welcome.ts';

const separator = ' │ ';

/** The one-row layout. */
export function statusRow(scene: Scene, content: Content, input: SectionInput): Row {
  const { text, columns, prefix } = input;
  if (scene.isPrefixDown) return keyRow(input);

  const segments = [...content.segments, ...welcomeSegments(scene, input), ...ownSegments(content, input)]
    .map((segment) => ({ ...segment, text: plainLine(segment.text) }))
    .filter((segment) => segment.text !== '');
  const row = fitSegments(segments, columns).flatMap((segment, index): Row => {
    const span = { text: segment.text, style: segment.style };
    return index === 0 ? [span] : [{ text: separator, style: 'muted' }, span];
  });
  const hint = hintSpans({ key: `${prefix} ?`, label: text.pane.keyHelp });
  return rowWidth(row) + 2 + rowWidth(hint) <= columns ? spread(row, hint, columns) : cutRow(row, columns);
}

function ownSegments({ freshNotices }: Content, { snapshot, text }: SectionInput): RowSegment[] {
  const { bridge } = snapshot.conversation;
  const segments: RowSegment[] = [];
  if (bridge.state === 'off') {
    const reason = text.pane.featuresOffBecause(text.core.bridgeOff(bridge));
    segments.push({ text: withToneMark('warning', reason), style: 'warning', priority: 90 });
  } else if (snapshot.isPaused) {
    segments.push({ text: text.pane.pausedShort, style: 'warning', priority: 90 });
  }
  const notice = freshNotices.find((candidate) => candidate.atMs === freshNotices.at(-1)?.atMs);
  if (notice) segments.push({ text: withToneMark(notice.tone, notice.text), style: notice.tone, priority: 100 });
  return segments;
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

/** As many keys as fit, and always the one that lists the rest. */
function keyRow({ text, columns }: SectionInput): Row {
  const hints = shortcutHints(text);
  const help = hints.filter((hint) => hint.name === 'help').flatMap(hintSpans);
  const others = hints.filter((hint) => hint.name !== 'help').map(hintSpans);
  const [fitting = []] = flow(others, columns - rowWidth(help) - 2);
  return spread(fitting, help, columns);
}
