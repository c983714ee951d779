import { createStore, type StoreApi } from 'zustand/vanilla';
import { startInk } from '../ui/ink.ts';
import type { Scene } from '../ui/protocol.ts';
import { Pane } from './components/pane.tsx';
import { StatusRow } from './components/status-row.tsx';
import { paneContent } from './content.ts';
import { rowContent } from './row.ts';

/** Waking costs more than looking ahead, so the clock sleeps through the longest of these that changes nothing. */
const napsMs = [20_000, 8000, 3000];
const shortestNapMs = 1000;

/** Keeps the pane or the row drawn, as the scene and the clock change. Returns the way to stop. */
export function startPanel(scene: StoreApi<Scene>, onFrame: (frame: string) => void): () => void {
  let frame = '';
  let sentFrame = '';
  // A pane that is short of rows is laid out several times in one go, and only the last counts.
  const ink = startInk((text) => {
    frame = text;
    queueMicrotask(() => {
      if (frame !== sentFrame) onFrame(frame);
      sentFrame = frame;
    });
  });
  let stopFollowing = () => {};

  function mount(): void {
    stopFollowing();
    const { kind, columns } = scene.getState().layout;
    if (kind === 'plain') return;
    if (kind === 'pane') ink.draw(<Pane store={follow(paneContent)} />, columns);
    else ink.draw(<StatusRow store={follow(rowContent)} />, columns);
  }

  /** A store that changes only when something on screen does, since each change costs a whole repaint. */
  function follow<Content>(contentAt: (scene: Scene, nowMs: number) => Content): StoreApi<Content> {
    const store = createStore(() => contentAt(scene.getState(), Date.now()));
    let timer: NodeJS.Timeout | undefined;
    function refresh(): void {
      const inMs = (aheadMs: number) => contentAt(scene.getState(), Date.now() + aheadMs);
      const content = inMs(0);
      const signature = JSON.stringify(content);
      if (signature !== JSON.stringify(store.getState())) store.setState(content, true);
      const napMs = napsMs.find((aheadMs) => JSON.stringify(inMs(aheadMs)) === signature);
      timer = setTimeout(refresh, napMs ?? shortestNapMs);
    }
    refresh();
    const unsubscribe = scene.subscribe(() => {
      // Changes that queued up during a frame are drawn as one.
      clearTimeout(timer);
      timer = setTimeout(refresh, 0);
    });
    stopFollowing = () => {
      clearTimeout(timer);
      unsubscribe();
    };
    return store;
  }

  const stopMounting = scene.subscribe((now, before) => {
    if (now.layout !== before.layout) mount();
  });
  mount();

  return () => {
    stopMounting();
    stopFollowing();
    ink.stop();
  };
}
