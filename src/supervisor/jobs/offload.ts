import { programFile } from '../system/program-files.ts';
import { createJobClient, type RunJob } from './client.ts';
import type { jobModules } from './table.ts';

type Modules = { [Name in keyof typeof jobModules]: Awaited<ReturnType<(typeof jobModules)[Name]>> };
type Arguments<Job> = Job extends (...args: infer Args) => unknown ? Args : never;
type Result<Job> = Job extends (...args: never[]) => infer Value ? Awaited<Value> : never;

/** Every turn has jobs, and a new worker costs as much CPU as the rest of a reply. An idle one holds some 10 MB. */
const idleMs = 5 * 60_000;

let run = createJobClient(() => programFile('jobs-worker.js'), idleMs);

/** Replaces the worker, for a caller that runs the source and so has no built one. */
export function runJobsWith(runner: RunJob): void {
  run = runner;
}

/**
 * Runs an exported function of a module in `table.ts` off this thread. Arguments and results are cloned.
 * The worker ends when idle, so a job must await all its work and may keep nothing but a cache between calls.
 */
export async function offload<Module extends keyof Modules, Name extends keyof Modules[Module] & string>(
  module: Module,
  name: Name,
  ...args: Arguments<Modules[Module][Name]>
): Promise<Result<Modules[Module][Name]>> {
  return (await run({ module, name, args })) as Result<Modules[Module][Name]>;
}
