import { Box } from 'ink';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { StoreApi } from 'zustand/vanilla';
import { Lines } from '../../ui/lines.tsx';
import type { Scene } from '../../ui/protocol.ts';
import { layOut, surroundingsOf } from './layout.ts';
import type { ViewState } from './state.ts';

/** The review view, the handoff preview and the help. */
export function View({ store, scene }: { store: StoreApi<ViewState>; scene: StoreApi<Scene> }) {
  const surroundings = useStore(scene, useShallow(surroundingsOf));
  const { head, list, text, foot, bodyRows, listColumns } = layOut(useStore(store), surroundings);
  return (
    <Box flexDirection="column" width={surroundings.columns}>
      <Lines rows={head} />
      {listColumns === undefined ? (
        <Box flexDirection="column" height={bodyRows}>
          <Lines rows={list} />
          <Lines rows={text} />
        </Box>
      ) : (
        <Box height={bodyRows}>
          <Box width={listColumns + 2} paddingRight={1} flexShrink={0} flexDirection="column" {...rightBorder}>
            <Lines rows={list} />
          </Box>
          <Box flexGrow={1} flexDirection="column">
            <Lines rows={text} />
          </Box>
        </Box>
      )}
      <Lines rows={foot} />
    </Box>
  );
}

const rightBorder = {
  borderStyle: 'single',
  borderDimColor: true,
  borderTop: false,
  borderBottom: false,
  borderLeft: false,
} as const;
