import { Worker } from 'node:worker_threads';
import { leaveRemovedFolder } from '../../supervisor/system/process.ts';
import { programFile } from '../../supervisor/system/program-files.ts';
import type { FromWorker, Scene, ToWorker } from './protocol.ts';

export interface ThreadListeners {
  onMessage(message: FromWorker): void;
  /** The thread ended without being stopped. */
  onCrash(reason: string): void;
}

export interface Thread {
  send(message: ToWorker): void;
  stop(): void;
}

export type StartThread = (scene: Scene, listeners: ThreadListeners) => Thread;

/** A small young generation keeps the resident size low. The old one holds tens of thousands of entries. */
const resourceLimits = { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 256 };

export function startThread(scene: Scene, listeners: ThreadListeners, script = programFile('ui-worker.js')): Thread {
  let isStopped = false;
  let reason: string | undefined;
  leaveRemovedFolder();
  const worker = new Worker(script, {
    workerData: scene,
    // Ink's stdout is no terminal, so styles must be asked for. `NO_COLOR` is honoured where the styles are chosen.
    env: { ...process.env, FORCE_COLOR: '2', DEV: 'false' },
    resourceLimits,
    // Anything that the worker printed would land in the middle of Claude Code's screen.
    stdout: true,
    stderr: true,
  });
  worker.stdout.resume();
  worker.stderr.resume();
  worker.on('message', (message: FromWorker) => {
    if (!isStopped) listeners.onMessage(message);
  });
  worker.on('error', (error: unknown) => {
    reason = error instanceof Error ? error.message : String(error);
  });
  worker.on('exit', (code) => {
    if (!isStopped) listeners.onCrash(reason ?? `exit ${code}`);
  });
  worker.unref();

  return {
    send: (message) => worker.postMessage(message),
    stop() {
      isStopped = true;
      void worker.terminate();
    },
  };
}
