import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { createJobClient } from '../../../src/supervisor/jobs/client.ts';
import { StorageError } from '../../../src/supervisor/storage/error.ts';
import { setUserLanguage } from '../../../src/supervisor/storage/language.ts';
import { bundle, runScript } from '../storage/sandbox.ts';

const workerFile = () =>
  pathToFileURL(
    bundle(`
      import { parentPort, threadId } from 'node:worker_threads';
      import { serveJobs } from './src/supervisor/jobs/serve.ts';
      import { readText } from './src/supervisor/storage/read.ts';
      import { userLanguage } from './src/supervisor/storage/language.ts';
      const jobs = {
        thread: () => threadId,
        echo: (value, afterMs) => new Promise((resolve) => setTimeout(resolve, afterMs, value)),
        crash: () => new Promise(() => setTimeout(() => { throw new Error('boom'); })),
        uncloneable: () => () => {},
        readText,
        userLanguage,
      };
      serveJobs(parentPort, { test: async () => jobs });
    `),
  );

function useJobs(idleMs = 200) {
  const file = workerFile();
  const run = createJobClient(() => file, idleMs);
  return (name, ...args) => run({ module: 'test', name, args });
}

test('jobs overlap, each gets its own answer, and none is cut off by the idle time', async () => {
  const run = useJobs(1);
  expect(await Promise.all([run('echo', 'slow', 100), run('echo', 'quick', 0)])).toEqual(['slow', 'quick']);
});

test('the worker ends when idle, and the next job starts another', async () => {
  const run = useJobs(1);
  const first = await run('thread');
  await expect.poll(() => run('thread'), { timeout: 30_000 }).toBeGreaterThan(first);
});

test('a crash fails the jobs in flight, and the next job works', async () => {
  const run = useJobs();
  const results = await Promise.allSettled([run('echo', 'lost', 60_000), run('crash')]);
  expect(results.map(({ reason }) => reason.message)).toEqual(Array(2).fill(expect.stringContaining('boom')));
  expect(await run('echo', 'back', 0)).toBe('back');
});

test('what cannot be cloned fails that job alone', async () => {
  const run = useJobs();
  await expect(run('uncloneable')).rejects.toThrow('cloned');
  await expect(run('echo', () => {})).rejects.toThrow('cloned');
  expect(await run('echo', 'fine', 0)).toBe('fine');
});

test('a running worker follows the language, and a storage error keeps its type', async () => {
  const run = useJobs(5000);
  expect(await run('userLanguage')).toBe('en');
  setUserLanguage('zh-TW');
  onTestFinished(() => setUserLanguage('en'));
  expect(await run('userLanguage')).toBe('zh-TW');
  const error = await run('readText', '/').catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StorageError);
  expect(error).toMatchObject({ fault: 'unreadable', message: expect.stringContaining('無法讀取') });
});

test('a process waits for its job, but not for the idle worker', async () => {
  const script = bundle(`
    import { createJobClient } from './src/supervisor/jobs/client.ts';
    const run = createJobClient(() => new URL(process.argv[2]), 3_600_000);
    console.log(await run({ module: 'test', name: 'echo', args: ['done', 50] }));
  `);
  expect(await runScript(script, workerFile().href)).toBe('done');
});
