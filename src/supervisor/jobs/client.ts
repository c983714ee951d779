import { Worker } from 'node:worker_threads';
import { storageMessages } from '../../engine/messages/storage.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { inUserLanguage } from '../storage/language.ts';
import { leaveRemovedFolder } from '../system/process.ts';
import { fromFailure, type Job, type JobReply, type JobRequest } from './protocol.ts';

export type RunJob = (job: Job) => Promise<unknown>;

/** Starts the worker for the first job, ends it after `idleMs` without one, and starts another after a crash. */
export function createJobClient(findWorker: () => URL, idleMs: number): RunJob {
  let run: RunJob | undefined;
  return (job) => {
    run ??= startWorker(findWorker(), idleMs, () => {
      run = undefined;
    });
    return run(job);
  };
}

function startWorker(workerFile: URL, idleMs: number, onEnd: () => void): RunJob {
  leaveRemovedFolder();
  // A small young generation keeps the worker's memory low, at little cost to short jobs.
  const worker = new Worker(workerFile, { resourceLimits: { maxYoungGenerationSizeMb: 4 } });
  const pending = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  let lastId = 0;
  let idleTimer: NodeJS.Timeout | undefined;
  let hasEnded = false;

  const end = (detail: string) => {
    if (hasEnded) return;
    hasEnded = true;
    onEnd();
    for (const { reject } of pending.values()) reject(new Error(inUserLanguage(storageMessages.workerStopped(detail))));
    void worker.terminate();
  };

  // Only a job in flight holds the process, so that a command which awaits one gets its answer.
  const holdWhileBusy = () => {
    clearTimeout(idleTimer);
    if (pending.size > 0) return worker.ref();
    worker.unref();
    idleTimer = setTimeout(end, idleMs, 'idle').unref();
  };

  worker.on('error', (error) => end(errorMessage(error)));
  worker.on('exit', (status) => end(`exit ${status}`));
  worker.on('message', (reply: JobReply) => {
    const job = pending.get(reply.id);
    pending.delete(reply.id);
    holdWhileBusy();
    if ('failure' in reply) job?.reject(fromFailure(reply.failure));
    else job?.resolve(reply.value);
  });

  return (job) =>
    new Promise((resolve, reject) => {
      try {
        worker.postMessage({ id: ++lastId, ...job } satisfies JobRequest);
        pending.set(lastId, { resolve, reject });
      } finally {
        holdWhileBusy();
      }
    });
}
