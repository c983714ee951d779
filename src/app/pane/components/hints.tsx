import { Box, type BoxProps, Text } from 'ink';
import { lookOf } from '../../ui/lines.tsx';
import type { KeyHint } from '../../ui/rows.ts';

/** Keys side by side. One that does not fit starts the next row. */
export function Hints({ hints, hintWidth, ...box }: { hints: KeyHint[]; hintWidth?: string } & BoxProps) {
  return (
    <Box flexWrap="wrap" flexShrink={0} columnGap={hintWidth ? 0 : 2} {...box}>
      {hints.map(({ key, label }) => (
        <Box key={key} width={hintWidth} flexShrink={0}>
          <Text wrap="truncate-end">
            <Text {...lookOf('key')}>{key}</Text> <Text {...lookOf('muted')}>{label}</Text>
          </Text>
        </Box>
      ))}
    </Box>
  );
}
