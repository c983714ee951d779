import type { StoreApi } from 'zustand/vanilla';
import { createPainter } from '../ui/painter.tsx';
import type { Scene } from '../ui/protocol.ts';
import type { Frame } from '../ui/rows.ts';
import { type Content, contentAt, margin, sectionInput } from './content.ts';
import { paneRows } from './pane.ts';
import { statusRow } from './row.ts';

/** Waking costs more than looking ahead, so the clock sleeps through the longest of these that changes nothing. */
const napsMs = [20_000, 8000, 3000];
const shortestNapMs = 1000;

/** Keeps the pane or the row drawn, as the scene and the clock change. Returns the way to stop. */
export function startPanel(scene: StoreApi<Scene>, onFrame: (frame: string) => void): () => void {
  const painter = createPainter(onFrame);
  let drawnContent = '';
  let timer: NodeJS.Timeout | undefined;

  function refresh(): void {
    const current = scene.getState();
    if (current.layout.kind === 'plain') return;
    const nowMs = Date.now();
    const content = contentAt(current, nowMs);
    const signature = JSON.stringify(content);
    if (signature !== drawnContent) painter.paint(panelFrame(current, content, nowMs));
    drawnContent = signature;
    const napMs = napsMs.find((aheadMs) => JSON.stringify(contentAt(current, nowMs + aheadMs)) === signature);
    timer = setTimeout(refresh, napMs ?? shortestNapMs);
  }

  refresh();
  const unsubscribe = scene.subscribe(() => {
    drawnContent = '';
    // Changes that queued up during a frame are drawn as one.
    clearTimeout(timer);
    timer = setTimeout(refresh, 0);
  });

  return () => {
    clearTimeout(timer);
    unsubscribe();
    painter.stop();
  };
}

function panelFrame(scene: Scene, content: Content, nowMs: number): Frame {
  const input = sectionInput(scene, nowMs);
  if (scene.layout.kind === 'row') return [[statusRow(scene, content, input)]];
  return paneRows(scene, content, input).map((row) => [[{ text: margin }, ...row]]);
}
