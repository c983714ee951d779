import { EventEmitter } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';
import { onTestFinished } from 'vitest';
import { startUi } from '../../../src/app/ui/start.ts';
import { decodeKey } from '../../../src/engine/keys/decode.ts';
import { writeUiState } from '../../../src/supervisor/storage/ui-state-job.ts';
import { findWorkspace } from '../../../src/supervisor/storage/workspace.ts';
import { simulate } from '../../engine/simulate.ts';
import { until } from '../../support/wait.ts';

// As in the worker's environment. Ink reads it once, when it loads.
process.env.FORCE_COLOR = '2';
const { startScreen } = await import('../../../src/app/ui/screen.ts');

export function useWorkspace() {
  const home = mkdtempSync(join(tmpdir(), 'ctx-ui-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  return findWorkspace(home, { CTX_CLAUDE_HOME: join(home, 'ctx') });
}

/**
 * The whole UI on one thread, between the real engine and an emulated screen.
 * `sources` replaces the review view's sources; `start` replaces the thread.
 */
export function showUi({
  sim = simulate({ startMs: Date.now() }),
  workspace = useWorkspace(),
  layout: size = {},
  sources,
  start,
  isFirstLaunch = false,
} = {}) {
  if (!isFirstLaunch) writeUiState(workspace, { hasSeenWelcome: true });
  const hostEvents = new EventEmitter();
  const supervisor = Object.assign(new EventEmitter(), {
    snapshot: () => sim.snapshot(),
    dispatch(event) {
      ui.dispatched.push(event);
      ui.change(() => sim.send(event));
    },
  });
  let layout = { kind: 'pane', columns: 32, rows: 24, terminalColumns: 80, terminalRows: 24, ...size };
  const host = {
    on: (name, listener) => hostEvents.on(name, listener),
    firstFrame: Promise.resolve(),
    layout: () => layout,
    configure: (options) => ui.configured.push(options),
    showPanel: (frame) => ui.panelFrames.push(frame),
    showView: (frame) => ui.viewFrames.push(frame),
    lendTerminal: (use) => use(),
  };

  function startInThread(scene, { onMessage }) {
    let isStopped = false;
    const send = (message) => setImmediate((copy) => isStopped || onMessage(copy), structuredClone(message));
    const screen = startScreen(structuredClone(scene), send, sources && (async () => sources));
    return {
      send: (message) => setImmediate(screen.receive, structuredClone(message)),
      stop() {
        isStopped = true;
        screen.stop();
      },
    };
  }

  const ui = {
    sim,
    workspace,
    supervisor,
    hostEvents,
    dispatched: [],
    configured: [],
    panelFrames: [],
    viewFrames: [],
    isViewOpen: () => ui.viewFrames.at(-1) !== undefined,
    /** The view if one is open, else the pane or row, as a terminal of exactly that size shows it. */
    terminal: () =>
      ui.isViewOpen()
        ? emulate(ui.viewFrames.at(-1), layout.terminalColumns, layout.terminalRows)
        : emulate(ui.panelFrames.at(-1) ?? '', layout.columns, layout.rows),
    async screen() {
      const { buffer } = await ui.terminal();
      const lines = Array.from({ length: buffer.active.length }, (_, row) => buffer.active.getLine(row));
      return lines.map((line) => line.translateToString(true).trimEnd()).join('\n');
    },
    /** Resolves to the first screen that has the text, matches the pattern or passes the test. */
    async waitFor(wanted) {
      const passes = typeof wanted === 'function' ? wanted : (screen) => screen.match(asPattern(wanted));
      let screen = '';
      const isShown = async () => {
        screen = await ui.screen();
        return passes(screen);
      };
      await until(isShown, { what: String(wanted), timeoutMs: 30_000, explain: () => screen });
      return screen;
    },
    change(act) {
      act(sim);
      supervisor.emit('snapshot', sim.snapshot());
    },
    resize(changes) {
      layout = { ...layout, ...changes };
      hostEvents.emit('layout', layout);
    },
    open: (view) => supervisor.emit('open-view', view),
    /** Each is a key's name, or the bytes that a terminal sends for it. */
    press(...keys) {
      for (const key of keys) hostEvents.emit('view-key', decodeKey(key) ?? namedKey(key));
    },
    type: (text) => ui.press(...text),
    paste: (text) => hostEvents.emit('view-key', { ...namedKey('paste'), text }),
  };

  startUi({ host, supervisor, workspace }, start ?? startInThread);
  onTestFinished(() => void hostEvents.emit('exit'));
  return ui;
}

function namedKey(name) {
  return { name, ctrl: false, alt: false, shift: false };
}

function asPattern(wanted) {
  return typeof wanted === 'string' ? wanted.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') : wanted;
}

/** A row that is too wide wraps, and one too many scrolls: either makes the buffer longer than `rows`. */
async function emulate(frame, cols, rows) {
  const terminal = new xterm.Terminal({ cols, rows, convertEol: true, allowProposedApi: true });
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = '11';
  await new Promise((resolve) => terminal.write(frame, resolve));
  return terminal;
}
