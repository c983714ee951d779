import { getHeapStatistics } from 'node:v8';
import { createStore } from 'zustand/vanilla';
import { startPanel } from '../pane/panel.tsx';
import type { OpenView } from '../review/frame/open.ts';
import type { Source } from '../review/source.ts';
import type { ViewName } from '../review/tabs.ts';
import type { EditResult, FromWorker, Scene, ToWorker } from './protocol.ts';

/** The worker's side of the UI: the pane always, and a full-screen view on request, whose code loads only then. */
export function startScreen(initial: Scene, send: (message: FromWorker) => void, loadSources = importSources) {
  const scene = createStore<Scene>(() => initial);
  const stopPanel = startPanel(scene, (frame) => send({ type: 'panel', frame }));
  /** Keys and closings are chained to it, which keeps them in order while the view loads. */
  let view: Promise<OpenView> | undefined;
  let onEdited: ((result: EditResult) => void) | undefined;

  async function open(viewId: number, name: ViewName | undefined, previous: typeof view): Promise<OpenView> {
    await (await previous)?.close();
    const { openView } = await import('../review/frame/open.ts');
    const opened: OpenView = openView({
      name,
      scene,
      sources: name === 'help' ? [] : await loadSources(),
      dispatch: (event) => send({ type: 'dispatch', event }),
      edit: (content, fileName) =>
        new Promise((resolve) => {
          onEdited = resolve;
          send({ type: 'edit', content, fileName });
        }),
      onFrame: (frame) => send({ type: 'view', viewId, frame }),
      onClose() {
        send({ type: 'view-closed', viewId });
        void opened
          .close()
          .then(() => send({ type: 'settled', viewId, heapMb: getHeapStatistics().used_heap_size / 2 ** 20 }));
      },
    });
    return opened;
  }

  function receive(message: ToWorker): void {
    switch (message.type) {
      case 'scene':
        scene.setState(message.changes);
        break;
      case 'open-view':
        view = open(message.viewId, message.view, view);
        break;
      case 'close-view':
        void view?.then((opened) => opened.close());
        break;
      case 'key':
        void view?.then((opened) => opened.press(message.key, message.isBlind));
        break;
      case 'edited':
        onEdited?.(message.result);
        break;
    }
  }

  function stop(): void {
    receive({ type: 'close-view' });
    stopPanel();
  }

  return { receive, stop };
}

async function importSources(): Promise<Source[]> {
  return (await import('../review/frame/sources.ts')).sources;
}
