import { Box } from 'ink';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { Lines } from '../ui/lines.tsx';
import { renderOffscreen } from '../ui/offscreen.ts';
import type { Scene } from '../ui/protocol.ts';
import type { Row } from '../ui/rows.ts';
import { contentAt, marginOf, sectionInput } from './content.ts';
import { paneRows } from './pane.ts';
import { statusRow } from './row.ts';

interface Drawing {
  rows: Row[];
  margin: number;
}

/** Waking costs more than looking ahead, so the clock sleeps through the longest of these that changes nothing. */
const napsMs = [20_000, 8000, 3000];
const shortestNapMs = 1000;

/** Keeps the pane or the row drawn. Ink, which costs many milliseconds a frame, runs only when a row has changed. */
export function startPanel(scene: StoreApi<Scene>, onFrame: (frame: string) => void): () => void {
  const panel = createStore<Drawing>(() => ({ rows: [], margin: 0 }));
  let drawnContent = '';
  let timer: NodeJS.Timeout | undefined;

  function refresh(): void {
    clearTimeout(timer);
    const current = scene.getState();
    if (current.layout.kind === 'plain') return;
    const nowMs = Date.now();
    const content = contentAt(current, nowMs);
    const signature = JSON.stringify(content);
    if (signature !== drawnContent) {
      drawnContent = signature;
      const input = sectionInput(current, nowMs);
      const rows =
        current.layout.kind === 'row' ? [statusRow(current, content, input)] : paneRows(current, content, input);
      const drawing = { rows, margin: marginOf(current.layout) };
      if (JSON.stringify(drawing) !== JSON.stringify(panel.getState())) panel.setState(drawing);
    }
    const napMs = napsMs.find((aheadMs) => JSON.stringify(contentAt(current, nowMs + aheadMs)) === signature);
    timer = setTimeout(refresh, napMs ?? shortestNapMs);
  }

  refresh();
  const unmount = renderOffscreen(<Panel store={panel} />, () => scene.getState().layout.columns, onFrame);
  const unsubscribe = scene.subscribe(() => {
    drawnContent = '';
    // Changes that queued up during a frame are drawn as one.
    clearTimeout(timer);
    timer = setTimeout(refresh, 0);
  });

  return () => {
    clearTimeout(timer);
    unsubscribe();
    unmount();
  };
}

function Panel({ store }: { store: StoreApi<Drawing> }) {
  const { rows, margin } = useStore(store);
  return (
    <Box flexDirection="column" paddingLeft={margin}>
      <Lines rows={rows} />
    </Box>
  );
}
