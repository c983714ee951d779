import { Box, Text } from 'ink';
import { type StoreApi, useStore } from 'zustand';
import { lookOf } from '../../ui/lines.tsx';
import { type RowContent, separator } from '../row.ts';
import { Hints } from './hints.tsx';

/** The one-row layout. The key that leads to all the others never gives way. */
export function StatusRow({ store }: { store: StoreApi<RowContent> }) {
  const { segments, keys, helpKey } = useStore(store);
  return (
    <Box height={1} columnGap={2} alignItems="flex-start">
      <Box flexGrow={1} flexBasis={0} height={1} overflow="hidden" alignItems="flex-start">
        {keys.length > 0 && <Hints hints={keys} flexShrink={1} />}
        <Text wrap="truncate-end">
          {segments.map(({ text, style }, index) => (
            <Text key={index}>
              {index > 0 && <Text {...lookOf('muted')}>{separator}</Text>}
              <Text {...lookOf(style)}>{text}</Text>
            </Text>
          ))}
        </Text>
      </Box>
      <Hints hints={[helpKey]} />
    </Box>
  );
}
