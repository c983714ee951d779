import { Box, type BoxProps, Text } from 'ink';
import { lookOf } from '../../ui/lines.tsx';
import { wrapText } from '../../ui/wrap.ts';
import type { PaneLine } from '../section.ts';

const noSides = { bottom: '', left: '', right: '', topLeft: '', topRight: '', bottomLeft: '', bottomRight: '' };
/** Constants, because Ink gives a box all four borders back whenever its border style is a new object. */
const filled = { ...noSides, top: '█' };
const empty = { ...noSides, top: '░' };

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
      <Stretch share={share} border={filled} style={style} />
      <Stretch share={1 - share} border={empty} style="muted" />
    </Box>
  );
}

/** A run of one character, as wide as flexbox makes it: a box with nothing but a top border. */
function Stretch({
  share,
  border,
  style,
}: {
  share: number;
  border: BoxProps['borderStyle'];
  style: PaneLine['style'];
}) {
  const { color, dimColor } = lookOf(style);
  return (
    <Box
      flexGrow={share}
      flexBasis={0}
      borderStyle={border}
      borderBottom={false}
      borderLeft={false}
      borderRight={false}
      borderColor={color}
      borderDimColor={dimColor}
    />
  );
}
