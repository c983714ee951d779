import type { StoreApi } from 'zustand/vanilla';
import type { Key } from '../../../supervisor/terminal/types.ts';
import type { Page, ReviewContext } from '../source.ts';
import type { EndCommand } from './context.ts';
import { viewHelpPage } from './help.ts';
import { editLine, inputText, maxInputLength } from './line-input.ts';
import type { Loader } from './loader.ts';
import { chordOf, type Extent, navigate } from './navigate.ts';
import { offersOf } from './offers.ts';
import { type Progress, type Result, runOffer, runUndos, type Undo } from './run.ts';
import { selectedEntry, tabOf, type ViewState, withTab } from './state.ts';

export interface SessionParts {
  store: StoreApi<ViewState>;
  context: ReviewContext;
  endCommand: EndCommand;
  loader: Loader;
  extent(): Extent;
  isOpen(): boolean;
  close(): void;
}

/** Work that is over sooner than this shows no progress, and makes Esc wait its turn. */
const slowWorkMs = 400;
/** Up to this size a list is reloaded in time to appear with the command's message. A longer one follows it. */
const quickListEntries = 500;

/** Takes the keys in order. Those typed while a command runs or a tab loads wait for it. */
export function createSession({ store, context, endCommand, loader, extent, isOpen, close }: SessionParts) {
  const keys: Key[] = [];
  /** Typed before the tab had anything on screen. They may move about, but may not act on an entry unseen. */
  const blindKeys = new WeakSet<Key>();
  /** Typed before a command took its entry away. On the next one they may do only what a batch may. */
  const hastyKeys = new WeakSet<Key>();
  const undoStack: Undo[][] = [];
  let work: { done: Promise<void>; isSlow: boolean; isStopped: boolean } | undefined;

  function press(key: Key, isBlind: boolean): void {
    const state = store.getState();
    if (key.name === 'escape' && work?.isSlow && !state.question) {
      work.isStopped = true;
      keys.length = 0;
      return;
    }
    if (isBlind || !tabOf(state).isLoaded) blindKeys.add(key);
    // Keys that arrived during a frame are all taken before the next one is drawn.
    if (keys.push(key) === 1 || !work) setImmediate(takeKeys);
  }

  function takeKeys(): void {
    while (isOpen()) {
      const state = store.getState();
      const [key] = keys;
      if (!key || (work && !state.question)) return;
      if (!state.page && !tabOf(state).isLoaded) {
        awaitTab(state);
        return;
      }
      keys.shift();
      if (state.message) store.setState({ message: undefined });
      if (isTooLong(state, key)) warn(context.text.review.tooLong(maxInputLength));
      else if (state.question) answer(state.question, key);
      else act(store.getState(), key);
    }
  }

  function awaitTab({ current }: ViewState): void {
    for (const key of keys) blindKeys.add(key);
    if (keys[0]?.name === 'q' || keys.some((key) => key.name === 'escape')) close();
    else void loader.load(current).then(takeKeys);
  }

  function answer(question: NonNullable<ViewState['question']>, key: Key): void {
    if (key.name !== 'enter' && key.name !== 'escape') {
      store.setState({ question: { ...question, input: editLine(question.input, chordOf(key), key) } });
      return;
    }
    store.setState({ question: undefined });
    question.resolve(key.name === 'enter' ? inputText(question.input) : undefined);
  }

  function act(state: ViewState, key: Key): void {
    const change = navigate(state, key, extent());
    if (change === 'close') close();
    else if (change) store.setState(change);
    else if (blindKeys.has(key)) return;
    else if (state.page) pageCommand(state.page, key);
    else command(state, key);
  }

  function pageCommand({ commands = [] }: Page, key: Key): void {
    const chosen = commands.find((command) => command.key === chordOf(key));
    if (!chosen) return;
    store.setState({ page: undefined, textTop: 0 });
    start((onProgress) => runOffer({ ...chosen, commands: [chosen] }, context, onProgress));
  }

  function command(state: ViewState, key: Key): void {
    const chord = chordOf(key);
    const offers = offersOf(tabOf(state), state.isReading);
    const offer = offers.find((candidate) => candidate.key === chord);
    const undos = chord === 'u' ? undoStack.pop() : undefined;
    if (chord === '?') store.setState({ page: viewHelpPage(context.text, state.current, offers), textTop: 0 });
    else if (undos) start((onProgress) => runUndos(undos, context, onProgress));
    else if (chord === 'u') warn(context.text.review.nothingToUndo);
    else if (offer && (!hastyKeys.has(key) || offer.commands.every(({ isBatchable }) => isBatchable))) {
      if (offer.markedCount) store.setState(withTab(state, { markedIds: new Set() }));
      start((onProgress) => runOffer(offer, context, onProgress));
    }
  }

  function start(run: (onProgress: Progress) => Promise<Result>): void {
    const selectedId = () => selectedEntry(tabOf(store.getState()))?.id;
    const startedOnId = selectedId();
    let progress: string | undefined;
    const running = { done: Promise.resolve(), isSlow: false, isStopped: false };
    const ticker = setInterval(() => {
      if (store.getState().question) return;
      running.isSlow = true;
      store.setState({ activity: progress ?? context.text.review.working });
    }, slowWorkMs);
    work = running;
    running.done = run((doneCount, totalCount) => {
      progress = context.text.review.progress(doneCount, totalCount);
      return isOpen() && !running.isStopped;
    }).then(async (result) => {
      await finish(result);
      if (selectedId() !== startedOnId) for (const key of keys) hastyKeys.add(key);
      if (result.page?.commands) for (const key of keys) blindKeys.add(key);
      clearInterval(ticker);
      work = undefined;
      store.setState({ activity: undefined });
      takeKeys();
      refresh();
    });
  }

  async function finish({ undos, message, page, closesView }: Result): Promise<void> {
    if (endCommand(message?.tone === 'error') && message) message.text += `\n${context.text.review.editKept}`;
    if (undos.length > 0) undoStack.push(undos);
    if (closesView) close();
    if (!isOpen()) {
      if (message) context.dispatch({ type: 'noticed', ...message });
      return;
    }
    loader.expireAll();
    const reloading = loader.load(store.getState().current);
    if (tabOf(store.getState()).entries.length <= quickListEntries) await reloading;
    store.setState((state) => ({
      canUndo: undoStack.length > 0,
      // Why the editor failed says more than the command's "nothing changed".
      message: state.message?.tone === 'error' ? state.message : message,
      ...(page && { page, textTop: 0 }),
    }));
    await reloading;
  }

  function warn(text: string): void {
    store.setState({ message: { tone: 'warning', text } });
  }

  /** A batch changes the sources at every step, so reloading waits for its end. */
  function refresh(): void {
    void loader.refresh(() => isOpen() && !work);
  }

  // Keys that were typed ahead of a question are its answer.
  store.subscribe((now, before) => {
    if (now.question && !before.question) setImmediate(takeKeys);
  });

  return { press, refresh, finished: () => work?.done };
}

function isTooLong({ question, search }: ViewState, key: Key): boolean {
  const input = question?.input ?? search;
  return input !== undefined && key.text !== undefined && inputText(input).length + key.text.length > maxInputLength;
}
