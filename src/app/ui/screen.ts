import { createStore } from 'zustand/vanilla';
import { startPanel } from '../pane/panel.tsx';
import type { FromWorker, Scene, ToWorker } from './protocol.ts';

/** The worker's side of the UI: the pane always, and a full-screen view on request. */
export function startScreen(initial: Scene, send: (message: FromWorker) => void) {
  const scene = createStore<Scene>(() => initial);
  const stop = startPanel(scene, (frame) => send({ type: 'panel', frame }));

  function receive(message: ToWorker): void {
    if (message.type === 'scene') scene.setState(message.changes);
    if (message.type === 'open-view') send({ type: 'view-closed', viewId: message.viewId });
  }

  return { receive, stop };
}
