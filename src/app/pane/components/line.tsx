import { Box, Text } from 'ink';
import { lookOf } from '../../ui/lines.tsx';
import { wrapText } from '../../ui/wrap.ts';
import type { PaneLine } from '../section.ts';

/** Text on the left, perhaps a bar, and a figure against the right edge. The left gives way first. */
export function Line({ line, columns }: { line: PaneLine; columns: number }) {
  const { left, right, style, gauge, wraps } = line;
  return (
    <Box flexShrink={0} columnGap={1} justifyContent="space-between" flexWrap={wraps ? 'wrap' : 'nowrap'}>
      {left !== '' && (
        <Box minWidth={Math.min(left.length, Math.floor(columns / 3))} flexShrink={100}>
          {/* Ink's own wrapping knows neither CJK punctuation nor hanging indents. */}
          <Text {...lookOf(style)} wrap={wraps ? 'wrap' : 'truncate-end'}>
            {wraps ? wrapText(left, columns).join('\n') : left}
          </Text>
        </Box>
      )}
      {gauge !== undefined && <Gauge share={Math.min(1, gauge)} style={style ?? 'good'} />}
      {right && (
        <Text {...lookOf(style === 'heading' ? undefined : style)} wrap="truncate-end">
          {right}
        </Text>
      )}
    </Box>
  );
}

function Gauge({ share, style }: { share: number; style: PaneLine['style'] }) {
  return (
    <Box flexGrow={1}>
      <Stretch share={share} character="█" style={style} />
      <Stretch share={1 - share} character="░" style="muted" />
    </Box>
  );
}

/** A run of one character, as wide as flexbox makes it: a box with nothing but a top border. */
function Stretch({ share, character, style }: { share: number; character: string; style: PaneLine['style'] }) {
  const { color, dimColor } = lookOf(style);
  const border = { top: character, bottom: '', left: '', right: '' };
  const corners = { topLeft: '', topRight: '', bottomLeft: '', bottomRight: '' };
  return (
    <Box
      flexGrow={share}
      flexBasis={0}
      borderStyle={{ ...border, ...corners }}
      borderBottom={false}
      borderLeft={false}
      borderRight={false}
      borderColor={color}
      borderDimColor={dimColor}
    />
  );
}
