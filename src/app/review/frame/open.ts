import { createStore, type StoreApi } from 'zustand/vanilla';
import type { ViewName } from '../../../engine/core/effects.ts';
import type { Event } from '../../../engine/features.ts';
import { textFor } from '../../../engine/messages/table.ts';
import type { Key } from '../../../supervisor/terminal/types.ts';
import { createPainter } from '../../ui/painter.tsx';
import type { EditResult, Scene } from '../../ui/protocol.ts';
import type { ReviewContext, Source } from '../source.ts';
import { programHelpPage } from './help.ts';
import { layOut } from './layout.ts';
import { lineInput } from './line-input.ts';
import { createLoader } from './loader.ts';
import { createSession } from './session.ts';
import { reviewTabs, tabOf, type ViewState } from './state.ts';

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

/** Draws a full-screen view until it is closed. Resolves when it is ready for keys. */
export async function openView(parts: ViewParts): Promise<OpenView> {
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
  }));
  let isOpen = true;

  const context: ReviewContext = {
    workspace: scene.getState().workspace,
    get snapshot() {
      return scene.getState().snapshot;
    },
    get text() {
      return textFor(scene.getState().snapshot.language);
    },
    get nowMs() {
      return Date.now();
    },
    dispatch: parts.dispatch,
    async edit(content, fileName) {
      if (!isOpen) return undefined;
      const { content: edited, problem } = await parts.edit(content, fileName);
      if (problem) store.setState({ message: { tone: 'error', text: problem } });
      return edited;
    },
    ask: (text, initial) =>
      new Promise((resolve) => {
        if (!isOpen) return resolve(undefined);
        store.setState({ question: { text, input: lineInput(initial), resolve }, activity: undefined });
        setImmediate(session.takeKeys);
      }),
  };

  const loader = createLoader(reviewTabs.includes(current) ? reviewTabs : [current], sources, store, context);
  const extent = () => layOut(store.getState(), scene.getState()).extent;
  const session = createSession({ store, context, loader, extent, isOpen: () => isOpen, close });

  if (!name) {
    await loader.load('inbox');
    const { entries, problems } = tabOf(store.getState());
    if (entries.length + problems.length === 0) store.setState({ current: 'memories' });
  }
  const painter = createPainter(parts.onFrame);
  let isDrawDue = false;
  function drawSoon(): void {
    if (isDrawDue) return;
    isDrawDue = true;
    queueMicrotask(() => {
      isDrawDue = false;
      if (isOpen) painter.paint(layOut(store.getState(), scene.getState()).frame);
    });
  }
  store.subscribe(drawSoon);
  const unsubscribe = scene.subscribe((now, before) => {
    const hasReplied = before.snapshot.conversation.isTurnRunning && !now.snapshot.conversation.isTurnRunning;
    if (hasReplied) store.setState({ hasReplied });
    drawSoon();
    session.refresh();
  });
  drawSoon();
  session.refresh();

  async function close(): Promise<void> {
    if (isOpen) {
      isOpen = false;
      parts.onClose();
      unsubscribe();
      painter.stop();
      store.getState().question?.resolve(undefined);
    }
    await session.finished();
  }

  return { press: session.press, close };
}
