import { EventEmitter } from 'node:events';
import { hasNews, snapshotOf } from '../../engine/core/advance.ts';
import { rehearse } from '../../engine/core/rehearse.ts';
import { type EngineState, initialState } from '../../engine/core/state.ts';
import { textFor } from '../../engine/messages/table.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { createBridgeClient } from '../bridge/client.ts';
import type { BridgeEndpoint } from '../bridge/endpoint.ts';
import { createPolicyMarker } from '../bridge/policy-mark.ts';
import { createBridgeServer } from '../bridge/server.ts';
import { explainSilence } from '../bridge/silence.ts';
import { debugLog, logName } from '../log/debug-log.ts';
import { createModel } from '../model/model.ts';
import type { LiveSettings } from '../settings/open.ts';
import type { Workspace } from '../storage/workspace.ts';
import type { Command } from '../terminal/child/shim.ts';
import type { Host } from '../terminal/types.ts';
import { wallClock } from './clock.ts';
import { forwardKeys, forwardSettings } from './inputs.ts';
import { createLoop, type Loop, type OutsideEffect } from './loop.ts';
import { createPlainNotices } from './plain-notices.ts';
import type { Runner, RunnerContext } from './runner.ts';
import { runnerFactories } from './runners.ts';
import type { Supervisor, SupervisorEvents } from './types.ts';

export interface SupervisorOptions {
  host: Host;
  bridge: BridgeEndpoint;
  workspace: Workspace;
  settings: LiveSettings;
  claude: Command;
}

/** Claude Code has started by then, and the code cache is yet to be saved. */
const rehearsalAfterMs = 1500;

/** Joins the engine to the terminal, the bridge and each feature's runner. */
export function startSupervisor({ host, bridge, workspace, settings, claude }: SupervisorOptions): Supervisor {
  const events = new EventEmitter<SupervisorEvents>();
  const ended = new AbortController();
  const text = () => textFor(loop.state().language);
  const snapshot = () => snapshotOf(loop.state(), Date.now());

  let isSnapshotDue = false;
  const loop = createLoop({
    state: initialState(settings.current(), settings.language()),
    clock: wallClock,
    carryOut: (effect) => void guarded(effect.type, () => carryOut(effect)),
    onChange() {
      // Answers to the bridge go out first, and a burst of events costs one snapshot.
      if (isSnapshotDue) return;
      isSnapshotDue = true;
      setImmediate(() => {
        isSnapshotDue = false;
        server.sendHints();
        void guarded('snapshot', () => events.emit('snapshot', snapshot()));
      });
    },
  });
  const dispatch: Loop['dispatch'] = (event, onAnswer) => {
    if (event.type === 'noticed') debugLog(`${event.tone}: ${event.text}`);
    else if (event.type !== 'user-input') logName('event', event);
    if (!ended.signal.aborted) loop.dispatch(event, onAnswer);
  };

  // Every reply to the bridge carries this hint, and most find the state as it was.
  let news: { of: EngineState; isWaiting: boolean } | undefined;
  const server = createBridgeServer({
    dispatch,
    text,
    hasNews() {
      if (news?.of !== loop.state()) news = { of: loop.state(), isWaiting: hasNews(loop.state(), Date.now()) };
      return news.isWaiting;
    },
  });
  const shared = {
    dispatch,
    workspace,
    host,
    bridge: createBridgeClient(server),
    socketPath: bridge.env.CTX_CLAUDE_SOCKET,
    settings: () => loop.state().settings,
    conversation: () => loop.state().conversation,
    text,
    signal: ended.signal,
  };
  const context: RunnerContext = { ...shared, model: createModel(shared) };
  const coreRunner: Runner<Exclude<OutsideEffect, { type: `${string}/${string}` }>> = {
    'show-line': (effect) => server.peer()?.notify({ name: 'showLine', args: [effect.text] }),
    'show-quote': (effect) => server.peer()?.notify({ name: 'showQuote', args: [effect.heading, effect.text] }),
    'watch-tools': (effect) => server.watchTools(effect.watched),
    'save-settings': (effect) => settings.save(effect.values),
    'open-view': (effect) => events.emit('open-view', effect.view),
    'toggle-layout': () => events.emit('toggle-layout'),
  };
  /** A runner that failed to start has no handlers. */
  const handlers: Partial<Runner<OutsideEffect>> = { ...coreRunner };
  for (const [name, create] of Object.entries(runnerFactories)) {
    void guarded(name, () => {
      const { close, ...own } = create(context);
      Object.assign(handlers, own);
      if (close) host.on('exit', () => void guarded(name, close));
    });
  }

  function carryOut(effect: OutsideEffect): unknown {
    logName('effect', effect);
    const handle = handlers[effect.type] as ((effect: OutsideEffect) => unknown) | undefined;
    return handle?.(effect);
  }

  /** A fault in a feature shows in the pane, and goes no further. */
  async function guarded(part: string, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      debugLog(`${part}: ${error instanceof Error ? error.stack : error}`);
      if (part !== 'snapshot')
        dispatch({ type: 'noticed', tone: 'error', text: text().core.fault(part, errorMessage(error)) });
    }
  }

  const showPlainly = createPlainNotices(
    host,
    (line) => server.peer()?.notify({ name: 'showLine', args: [line] }) !== undefined,
  );
  events.on('snapshot', ({ notices }) => showPlainly(notices));
  const markPolicy = createPolicyMarker(workspace);
  events.on('snapshot', ({ conversation }) => markPolicy(conversation.hooks));
  host.on('exit', () => ended.abort());
  forwardKeys(context);
  forwardSettings(context, settings);
  dispatch({ type: 'launched' });
  bridge.serve(server.handle);
  setTimeout(() => rehearse(loop.state(), Date.now()), rehearsalAfterMs).unref();
  explainSilence(context, bridge, claude);
  return { on: events.on.bind(events) as Supervisor['on'], snapshot, dispatch };
}
