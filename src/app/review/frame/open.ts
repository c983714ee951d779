import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Event } from '../../../engine/core/events.ts';
import type { Key } from '../../../supervisor/terminal/types.ts';
import { createPainter } from '../../ui/painter.tsx';
import type { EditResult, Scene } from '../../ui/protocol.ts';
import type { Source } from '../source.ts';
import type { ViewName } from '../tabs.ts';
import { isTab, tabNames } from '../tabs.ts';
import { createContext } from './context.ts';
import { loadDetail } from './detail.ts';
import { programHelpPage } from './help.ts';
import { layOut } from './layout.ts';
import { lineInput } from './line-input.ts';
import { followQueries } from './live-search.ts';
import { createLoader } from './loader.ts';
import { createSession } from './session.ts';
import { selectedEntry, tabOf, type ViewState } from './state.ts';

export interface ViewParts {
  /** Without a name: the Inbox when something waits there, else Memories. */
  name: ViewName | undefined;
  scene: StoreApi<Scene>;
  sources: Source[];
  dispatch(event: Event): void;
  edit(content: string, fileName: string): Promise<EditResult>;
  onFrame(frame: string): void;
  onClose(): void;
}

export interface OpenView {
  press(key: Key, isBlind: boolean): void;
  /** Resolves when the command that was running, if any, has finished. */
  close(): Promise<void>;
}

/** The first frame waits this long for the choice of a tab, so that a small store never flashes the wrong one. */
const tabChoiceMs = 100;

/** Draws a full-screen view until it is closed. */
export function openView(parts: ViewParts): OpenView {
  const { name, scene, sources } = parts;
  const current = name ?? 'inbox';
  const page = name === 'help' ? programHelpPage(scene.getState()) : undefined;
  const store = createStore<ViewState>(() => ({
    current,
    page,
    tabs: {},
    textTop: 0,
    isReading: false,
    canUndo: false,
    // A view that is opened for its own search takes the first word at once.
    search: sources.some((source) => source.view === name && source.search) ? lineInput() : undefined,
  }));
  let isOpen = true;

  let isShown = name !== undefined;
  const { context, endCommand } = createContext(parts, store, () => isOpen);
  const loader = createLoader(isTab(current) ? tabNames : [current], sources, store, context);
  const stopSearching = followQueries(sources, store, context);
  const extent = () => layOut(store.getState(), scene.getState()).extent;
  const session = createSession({ store, context, endCommand, loader, extent, isOpen: () => isOpen, close });

  const painter = createPainter(parts.onFrame);
  let isDrawDue = false;
  function drawSoon(): void {
    if (isDrawDue || !isShown) return;
    isDrawDue = true;
    queueMicrotask(() => {
      isDrawDue = false;
      if (isOpen) painter.paint(layOut(store.getState(), scene.getState()).frame);
    });
  }
  store.subscribe((state) => {
    loadDetail(selectedEntry(tabOf(state)), drawSoon);
    drawSoon();
  });
  const unsubscribe = scene.subscribe((now, before) => {
    const hasReplied = before.snapshot.conversation.isTurnRunning && !now.snapshot.conversation.isTurnRunning;
    if (hasReplied) store.setState({ hasReplied });
    drawSoon();
    session.refresh();
  });
  if (!isShown) {
    void loader.load('inbox').then(chooseTab);
    setTimeout(show, tabChoiceMs).unref();
  }
  drawSoon();
  session.refresh();

  function show(): void {
    isShown = true;
    drawSoon();
  }

  function chooseTab(): void {
    const { entries, problems } = tabOf(store.getState());
    show();
    store.setState({ current: entries.length + problems.length > 0 ? 'inbox' : 'memories' });
  }

  async function close(): Promise<void> {
    if (isOpen) {
      isOpen = false;
      parts.onClose();
      unsubscribe();
      stopSearching();
      painter.stop();
      store.getState().question?.resolve(undefined);
    }
    await session.finished();
  }

  return { press: session.press, close };
}
