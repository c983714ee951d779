import { Box, Text, type TextProps } from 'ink';
import type { Row, Style } from './rows.ts';

/** The terminal's own palette, except for its yellow, which cannot be read on many light themes. */
const looks: Record<Style, TextProps> = {
  info: {},
  good: { color: 'green' },
  warning: { color: 'ansi256(136)' },
  error: { color: 'red' },
  added: { color: 'green' },
  removed: { color: 'red' },
  heading: { bold: true },
  key: { bold: true, color: 'cyan' },
  muted: { dimColor: true },
  match: { bold: true, underline: true, color: 'cyan' },
  selected: { inverse: true },
};

/** Rows that were laid out beforehand, one under another. */
export function Lines({ rows }: { rows: Row[] }) {
  return (
    <Box flexDirection="column" flexShrink={0}>
      {rows.map((row, index) => (
        <Line key={index} row={row} />
      ))}
    </Box>
  );
}

function Line({ row }: { row: Row }) {
  return (
    <Box height={1} flexShrink={0}>
      <Text wrap="truncate-end">
        {row.map((span, index) => (
          <Text key={index} {...lookOf(span.style)}>
            {span.text}
          </Text>
        ))}
      </Text>
    </Box>
  );
}

export function lookOf(style: Style = 'info'): TextProps {
  return process.env.NO_COLOR ? { ...looks[style], color: undefined } : looks[style];
}
