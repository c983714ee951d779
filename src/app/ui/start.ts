import type { ViewName } from '../../engine/core/effects.ts';
import { textFor } from '../../engine/messages/table.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { debugLog } from '../../supervisor/log/debug-log.ts';
import type { Supervisor } from '../../supervisor/session/types.ts';
import { readUiState, saveUiState } from '../../supervisor/storage/ui-state.ts';
import type { Workspace } from '../../supervisor/storage/workspace.ts';
import type { Host, Key } from '../../supervisor/terminal/types.ts';
import { editText } from './editor.ts';
import type { FromWorker, Scene } from './protocol.ts';
import { type StartThread, startThread, type Thread } from './thread.ts';

export interface UiParts {
  host: Host;
  supervisor: Supervisor;
  workspace: Workspace;
}

const maxRestarts = 3;
/** Each snapshot is copied on the thread that carries the user's keys, so a burst is sent as one. */
const snapshotDelayMs = 40;
/** How long the worker has to acknowledge Ctrl+C before it counts as hung. */
const hungAfterMs = 10_000;

/** The main thread's side of the UI. It relays and decides nothing about looks: all drawing is in the worker. */
export function startUi({ host, supervisor, workspace }: UiParts, start: StartThread = startThread): void {
  const stored = readUiState(workspace);
  let { prefersRow, hasSeenWelcome } = stored;
  let configured = '';
  let thread: Thread | undefined;
  let crashes = 0;
  let isChildDrawn = false;
  let isPrefixDown = false;
  let viewId = 0;
  /** A view that has left the screen is `closing` until the command that it was running has finished. */
  let view: 'none' | 'opening' | 'drawn' | 'closing' = 'none';
  let snapshotTimer: NodeJS.Timeout | undefined;
  let hungTimer: NodeJS.Timeout | undefined;

  const text = () => textFor(supervisor.snapshot().language);
  const isViewOpen = () => view === 'opening' || view === 'drawn';
  const update = (changes: Partial<Scene>) => thread?.send({ type: 'scene', changes });

  function configureHost(): void {
    const { settings } = supervisor.snapshot();
    const options = { paneWidth: settings['pane.width'], prefersRow, prefix: settings['keys.prefix'] };
    if (JSON.stringify(options) === configured) return;
    configured = JSON.stringify(options);
    host.configure(options);
  }

  function ensureThread(): void {
    if (thread) return;
    const snapshot = supervisor.snapshot();
    const scene = { workspace, snapshot, layout: host.layout(), isPrefixDown, isFirstLaunch: !stored.hasSeenWelcome };
    try {
      thread = start(scene, { onMessage, onCrash });
    } catch (error) {
      onCrash(errorMessage(error));
    }
  }

  function stopThread(): void {
    clearTimeout(hungTimer);
    thread?.stop();
    thread = undefined;
  }

  function ensurePanel(): void {
    const { kind } = host.layout();
    if (kind === 'plain' && view === 'none') stopThread();
    if (!isChildDrawn || kind === 'plain' || thread) return;
    if (crashes <= maxRestarts) ensureThread();
    else host.showPanel(` ${text().pane.stopped.replaceAll('\n', kind === 'row' ? ' ' : '\n ')}`);
  }

  function onCrash(reason: string): void {
    debugLog(`UI worker failed: ${reason}`);
    crashes++;
    stopThread();
    hideView();
    view = 'none';
    supervisor.dispatch({ type: 'noticed', tone: 'error', text: text().pane.restarted(reason) });
    ensurePanel();
  }

  function sendSnapshot(): void {
    clearTimeout(snapshotTimer);
    snapshotTimer = undefined;
    const snapshot = supervisor.snapshot();
    try {
      configureHost();
      update({ snapshot });
      rememberWelcome();
    } catch (error) {
      // This runs from a timer, where a throw would end the program. The pane keeps its last frame.
      debugLog(`Snapshot not sent to the UI worker: ${errorMessage(error)}`);
    }
  }

  /** Someone who left at Claude Code's trust dialog has not had a first launch yet. */
  function rememberWelcome(): void {
    if (hasSeenWelcome || !thread || host.layout().kind === 'plain') return;
    if (supervisor.snapshot().conversation.bridge.state !== 'connected') return;
    hasSeenWelcome = true;
    saveUiState(workspace, { hasSeenWelcome });
  }

  function toggleLayout(): void {
    prefersRow = !prefersRow;
    configureHost();
    const failure = saveUiState(workspace, { prefersRow });
    if (!failure) return;
    supervisor.dispatch({ type: 'noticed', tone: 'warning', text: text().pane.stateNotSaved(failure.message) });
  }

  function openView(name: ViewName | undefined): void {
    viewId++;
    // Taking the terminal now, before there is a frame, keeps the next keys from Claude Code.
    if (!isViewOpen()) host.showView(text().pane.opening);
    view = 'opening';
    ensureThread();
    sendSnapshot();
    thread?.send({ type: 'open-view', viewId, view: name });
  }

  function hideView(): void {
    if (!isViewOpen()) return;
    view = 'closing';
    host.showView(undefined);
  }

  /** Ctrl+C is handled here, so that there is a way back to Claude Code whatever state the worker is in. */
  function onViewKey(key: Key): void {
    if (!key.ctrl || key.name !== 'c') {
      thread?.send({ type: 'key', key, isBlind: view !== 'drawn' });
      return;
    }
    hideView();
    thread?.send({ type: 'close-view' });
    clearTimeout(hungTimer);
    hungTimer = setTimeout(() => onCrash(text().pane.notResponding), hungAfterMs).unref();
  }

  async function edit(content: string, fileName: string): Promise<void> {
    const asker = thread;
    const result = await editText({ content, fileName, host, text: text(), env: process.env });
    if (thread === asker) thread?.send({ type: 'edited', result });
  }

  function onMessage(message: FromWorker): void {
    clearTimeout(hungTimer);
    switch (message.type) {
      case 'panel':
        host.showPanel(message.frame);
        rememberWelcome();
        break;
      case 'view':
        if (!isViewOpen() || message.viewId !== viewId) break;
        view = 'drawn';
        host.showView(message.frame);
        break;
      case 'view-closed':
        if (message.viewId === viewId) hideView();
        break;
      case 'settled':
        if (message.viewId === viewId) view = 'none';
        ensurePanel();
        break;
      case 'dispatch':
        supervisor.dispatch(message.event);
        break;
      case 'edit':
        void edit(message.content, message.fileName);
        break;
    }
  }

  supervisor.on('snapshot', () => {
    snapshotTimer ??= setTimeout(sendSnapshot, snapshotDelayMs).unref();
  });
  supervisor.on('open-view', openView);
  supervisor.on('toggle-layout', toggleLayout);
  host.on('view-key', onViewKey);
  host.on('exit', stopThread);
  host.on('prefix', (isWaiting) => {
    isPrefixDown = isWaiting;
    update({ isPrefixDown });
  });
  host.on('layout', (layout) => {
    update({ layout });
    ensurePanel();
  });
  configureHost();
  void host.firstFrame.then(() => {
    isChildDrawn = true;
    ensurePanel();
  });
}
