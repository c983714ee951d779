import type { MessagePort } from 'node:worker_threads';
import { type Job, type JobReply, type JobRequest, toFailure } from './protocol.ts';

export type JobModules = Record<string, () => Promise<object>>;

export function serveJobs(port: MessagePort, modules: JobModules): void {
  port.on('message', async ({ id, ...job }: JobRequest) => {
    try {
      port.postMessage({ id, value: await runJob(modules, job) } satisfies JobReply);
    } catch (error) {
      port.postMessage({ id, failure: toFailure(error) } satisfies JobReply);
    }
  });
}

export async function runJob(modules: JobModules, { module, name, args }: Job): Promise<unknown> {
  const exported = (await modules[module]?.()) as Record<string, unknown> | undefined;
  const job = exported?.[name];
  if (typeof job !== 'function') throw new TypeError(`There is no job ${module}.${name}`);
  return job(...args);
}
