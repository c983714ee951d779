import { errorMessage } from '../../engine/text/errors.ts';
import { debugLog } from '../../supervisor/log/debug-log.ts';
import type { Supervisor } from '../../supervisor/session/types.ts';
import type { Workspace } from '../../supervisor/storage/workspace.ts';
import type { Host, Key } from '../../supervisor/terminal/types.ts';
import { appTextFor } from '../messages/table.ts';
import type { ViewName } from '../review/tabs.ts';
import { editText } from './editor.ts';
import { loadPreferences } from './preferences.ts';
import type { FromWorker, Scene } from './protocol.ts';
import { type StartThread, startThread, type Thread } from './thread.ts';
import { createViewGate } from './view-gate.ts';

export interface UiParts {
  host: Host;
  supervisor: Supervisor;
  workspace: Workspace;
}

const maxRestarts = 3;
/** Each snapshot is copied on the thread that carries the user's keys, so a burst is sent as one. */
const snapshotDelayMs = 40;
/** In a turn the figures move with every call, and each repaint competes with Claude Code for the processor. */
const snapshotGapInTurnMs = 250;
/** How long the worker has to acknowledge Ctrl+C before it counts as hung. */
const hungAfterMs = 10_000;
/** Sources keep what they have read. After a large view a fresh worker gives that back, unless a view soon reopens. */
const renewal = { overHeapMb: 24, afterMs: 60_000 };

/** The main thread's side of the UI. It relays and decides nothing about looks: all drawing is in the worker. */
export function startUi({ host, supervisor, workspace }: UiParts, start: StartThread = startThread): void {
  const preferences = loadPreferences({ host, supervisor, workspace });
  const view = createViewGate(host);
  let thread: Thread | undefined;
  let crashes = 0;
  let isChildDrawn = false;
  let isPrefixDown = false;
  let snapshotSentAtMs = 0;
  let snapshotTimer: NodeJS.Timeout | undefined;
  let hungTimer: NodeJS.Timeout | undefined;
  let renewalTimer: NodeJS.Timeout | undefined;

  const text = () => appTextFor(supervisor.snapshot().language);
  const update = (changes: Partial<Scene>) => thread?.send({ type: 'scene', changes });

  function ensureThread(): void {
    if (thread) return;
    const snapshot = supervisor.snapshot();
    const { isFirstLaunch } = preferences;
    const scene = { workspace, snapshot, layout: host.layout(), isPrefixDown, isFirstLaunch };
    try {
      thread = start(scene, { onMessage, onCrash });
    } catch (error) {
      onCrash(errorMessage(error));
    }
  }

  function stopThread(): void {
    clearTimeout(hungTimer);
    clearTimeout(renewalTimer);
    thread?.stop();
    thread = undefined;
  }

  function ensurePanel(): void {
    const { kind } = host.layout();
    if (kind === 'plain' && view.isIdle()) stopThread();
    if (!isChildDrawn || kind === 'plain' || thread) return;
    if (crashes <= maxRestarts) ensureThread();
    else host.showPanel(` ${text().pane.stopped.replaceAll('\n', kind === 'row' ? ' ' : '\n ')}`);
  }

  function renewThread(): void {
    if (!view.isIdle()) return;
    stopThread();
    ensurePanel();
  }

  function onCrash(reason: string): void {
    debugLog(`UI worker failed: ${reason}`);
    crashes++;
    stopThread();
    view.close();
    view.settle();
    supervisor.dispatch({ type: 'noticed', tone: 'error', text: text().pane.restarted(reason) });
    ensurePanel();
  }

  function sendSnapshot(): void {
    clearTimeout(snapshotTimer);
    snapshotTimer = undefined;
    snapshotSentAtMs = performance.now();
    preferences.apply();
    update({ snapshot: supervisor.snapshot() });
    if (thread && host.layout().kind !== 'plain') preferences.noteWelcomeShown();
  }

  function openView(name: ViewName | undefined): void {
    // While Claude Code works, a tool can ask for a view too, and the user may be in the middle of a sentence.
    const viewId = view.open(text().pane.opening, supervisor.snapshot().conversation.status !== 'idle');
    ensureThread();
    sendSnapshot();
    thread?.send({ type: 'open-view', viewId, view: name });
  }

  /** Ctrl+C is handled here, so that there is a way back to Claude Code whatever state the worker is in. */
  function onViewKey(key: Key): void {
    if (!key.ctrl || key.name !== 'c') {
      thread?.send({ type: 'key', key, isBlind: view.isKeyBlind() });
      return;
    }
    view.close();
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
        preferences.noteWelcomeShown();
        break;
      case 'view':
        view.draw(message.viewId, message.frame);
        break;
      case 'view-closed':
        view.close(message.viewId);
        break;
      case 'settled':
        view.settle(message.viewId);
        clearTimeout(renewalTimer);
        if (message.heapMb > renewal.overHeapMb) renewalTimer = setTimeout(renewThread, renewal.afterMs).unref();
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

  supervisor.on('snapshot', ({ conversation }) => {
    const gapLeftMs = conversation.isTurnRunning ? snapshotSentAtMs + snapshotGapInTurnMs - performance.now() : 0;
    snapshotTimer ??= setTimeout(sendSnapshot, Math.max(snapshotDelayMs, gapLeftMs)).unref();
  });
  supervisor.on('open-view', openView);
  supervisor.on('toggle-layout', preferences.toggleLayout);
  host.on('shortcut', () => queueMicrotask(view.expect));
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
  preferences.apply();
  void host.firstFrame.then(() => {
    isChildDrawn = true;
    ensurePanel();
  });
}
