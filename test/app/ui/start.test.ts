import { afterEach, expect, test, vi } from 'vitest';
import { readUiState } from '../../../src/supervisor/storage/ui-state.ts';
import { simulate } from '../../engine/simulate.ts';
import { until } from '../../support/wait.ts';
import { showUi, useWorkspace } from './harness.ts';

afterEach(() => void vi.useRealTimers());

/** Threads that do nothing until the test speaks for them. */
function idleThreads() {
  const threads = [];
  function start(_scene, listeners) {
    const thread = { ...listeners, received: [], isStopped: false };
    threads.push(thread);
    return { send: (message) => thread.received.push(message), stop: () => Object.assign(thread, { isStopped: true }) };
  }
  return { threads, start };
}

test('the layout key is remembered for the next launch', async () => {
  const workspace = useWorkspace();
  const first = showUi({ workspace, layout: { terminalColumns: 140 }, ...idleThreads() });
  first.supervisor.emit('toggle-layout');
  expect(first.configured.map((options) => options.prefersRow)).toEqual([false, true]);
  await until(() => readUiState(workspace).prefersRow);
  const second = showUi({ workspace, ...idleThreads() });
  expect(second.configured).toEqual([{ paneWidth: 32, prefersRow: true, prefix: 'ctrl+\\' }]);
});

test('where the pane cannot fit, the layout key says so and does not hide it for later', () => {
  const ui = showUi(idleThreads());
  ui.supervisor.emit('toggle-layout');
  expect(ui.sim.notices()).toEqual(['The pane needs a wider terminal.']);
  expect(ui.configured.at(-1).prefersRow).toBe(false);
});

test('a changed pane width or prefix reaches the terminal', async () => {
  const ui = showUi(idleThreads());
  const settings = { ...ui.sim.snapshot().settings, 'pane.width': 40, 'keys.prefix': 'f9' };
  ui.supervisor.dispatch({ type: 'settings-changed', settings, language: 'en' });
  await until(() => ui.configured.length === 2);
  expect(ui.configured[1]).toEqual({ paneWidth: 40, prefersRow: false, prefix: 'f9' });
});

test('a view takes the terminal at once, before the worker has drawn anything', () => {
  const ui = showUi(idleThreads());
  ui.open();
  expect(ui.isViewOpen()).toBe(true);
});

test('without a pane, a worker runs only while a view is open or finishing its work', async () => {
  const { threads, start } = idleThreads();
  const ui = showUi({ start, layout: { kind: 'plain', columns: 0, rows: 0 } });
  await ui.screen();
  expect(threads).toEqual([]);
  ui.open();
  threads[0].onMessage({ type: 'view-closed', viewId: 1 });
  expect(threads[0].isStopped).toBe(false);
  threads[0].onMessage({ type: 'settled', viewId: 1, heapMb: 10 });
  expect(threads.map((thread) => thread.isStopped)).toEqual([true]);
});

test('a minute after a large view, but not a small one, a fresh worker takes over the pane', async () => {
  const { threads, start } = idleThreads();
  const ui = showUi({ start });
  await until(() => threads.length === 1);
  vi.useFakeTimers();
  for (const [viewId, heapMb] of [
    [1, 10],
    [2, 80],
  ]) {
    expect(threads.filter((thread) => thread.isStopped)).toEqual([]);
    ui.open();
    threads[0].onMessage({ type: 'settled', viewId, heapMb });
    vi.advanceTimersByTime(60_000);
  }
  expect(threads.map((thread) => thread.isStopped)).toEqual([true, false]);
});

test('in a turn the pane is sent a few snapshots a second, and the last one always', async () => {
  vi.useFakeTimers();
  const { threads, start } = idleThreads();
  const ui = showUi({ start });
  await vi.advanceTimersByTimeAsync(1000);
  ui.sim.startTurn();
  for (let contextTokens = 1; contextTokens <= 20; contextTokens++) {
    ui.change((sim) => sim.send({ type: 'step', text: '', contextTokens }));
    vi.advanceTimersByTime(50);
  }
  vi.advanceTimersByTime(250);
  const sent = threads[0].received.flatMap(({ changes }) => changes?.snapshot?.conversation.contextTokens ?? []);
  expect(sent).toEqual([1, 6, 11, 16, 20]);
});

test('a crash closes the view and restarts the worker, three times at most', async () => {
  const { threads, start } = idleThreads();
  const ui = showUi({ start });
  ui.open();
  threads[0].onCrash('out of memory');
  expect(ui.isViewOpen()).toBe(false);
  await until(() => threads.length === 2);
  expect(ui.sim.notices()).toEqual(['The pane failed and was restarted: out of memory']);
  for (const index of [1, 2, 3]) threads[index].onCrash('again');
  await ui.waitFor('The pane stopped.');
  expect(threads).toHaveLength(4);
});

test('a thread that cannot be created is a crash like any other', async () => {
  const ui = showUi({
    start() {
      throw new Error('no more threads');
    },
  });
  await ui.waitFor('The pane stopped.');
  ui.open();
  expect(ui.isViewOpen()).toBe(false);
});

test('Ctrl+C leaves the view of a hung worker at once, and the worker is replaced', async () => {
  const { threads, start } = idleThreads();
  const ui = showUi({ start });
  await until(() => threads.length === 1);
  vi.useFakeTimers();
  ui.open();
  ui.press('\x03');
  expect(ui.isViewOpen()).toBe(false);
  vi.advanceTimersByTime(10_000);
  expect(threads.map((thread) => thread.isStopped)).toEqual([true, false]);
});

test('a late frame does not bring a closed view back', () => {
  const { threads, start } = idleThreads();
  const ui = showUi({ start });
  ui.open();
  ui.press('\x03');
  threads[0].onMessage({ type: 'view', viewId: 1, frame: 'late' });
  expect(ui.isViewOpen()).toBe(false);
});

test('the welcome shows on the first launch that gets as far as a conversation, and not again', async () => {
  const workspace = useWorkspace();
  await showUi({ workspace, isFirstLaunch: true, sim: simulate({ connect: false }) }).waitFor('On its own');
  await showUi({ workspace, isFirstLaunch: true }).waitFor('On its own');
  expect(await showUi({ workspace, isFirstLaunch: true }).waitFor('Context')).not.toContain('On its own');
});
