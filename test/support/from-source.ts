// Tests import the source, which has no built files beside it. Jobs run on this thread, with a worker's cloning.
import { runJobsWith } from '../../src/supervisor/jobs/offload.ts';
import { runJob } from '../../src/supervisor/jobs/serve.ts';
import { jobModules } from '../../src/supervisor/jobs/table.ts';
import { setProgramFolder } from '../../src/supervisor/system/program-files.ts';

runJobsWith(async (job) => structuredClone(await runJob(jobModules, structuredClone(job))));
setProgramFolder(new URL('../../dist', import.meta.url));
