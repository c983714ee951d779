import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Scratch } from '../../src/app/demo/scratch.ts';
import type { SearchScope } from '../../src/supervisor/recall/scope.ts';
import { search } from '../../src/supervisor/recall/search.ts';
import { findWorkspace } from '../../src/supervisor/storage/workspace.ts';
import { folderNameOf, projectsFolder } from '../../src/supervisor/transcript/folders.ts';
import { programPath } from '../../test/support/paths.ts';
import { createProject, type Session, startSession } from '../../test/support/session.ts';
import { type Figure, percentile } from '../figure.ts';
import { summary, timeKey } from '../review.ts';
import { commonWords, rareWords, transcriptWriter } from './transcripts.ts';

const rounds = 5;
const keysPerRound = 30;
const keyGapMs = 30;
/** No transcript has it, so a search for it reads every byte. */
const absentWord = 'zanzibar';
const reportPeak = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

export async function measure(): Promise<Figure[]> {
  const scratch = createProject();
  try {
    const env = scratch.environment('');
    const scope: SearchScope = {
      kind: 'project',
      workspace: findWorkspace(scratch.project, env),
      projects: projectsFolder(env),
    };
    const writeUpTo = transcriptWriter(join(scope.projects, folderNameOf(scratch.project)), scratch.project);
    const figures: Figure[] = [];
    for (const megabytes of [50, 500]) {
      writeUpTo(megabytes * 1e6);
      figures.push(...(await measureSearches(scratch, scope, megabytes)));
    }
    return [...figures, ...(await measureKeys(scratch))];
  } finally {
    scratch.remove();
  }
}

async function measureSearches(scratch: Scratch, scope: SearchScope, megabytes: number): Promise<Figure[]> {
  const options = { cwd: scratch.project, env: scratch.environment('') };
  const figures: Figure[] = [];
  let peakKilobytes = 0;
  for (const [name, query] of Object.entries({ rare: rareWords, common: commonWords, absent: absentWord })) {
    const samples = { grep: [] as number[], whole: [] as number[], first: [] as number[], command: [] as number[] };
    // Each round times all of them, so that a busy moment of the machine's falls on all.
    for (let round = 0; round < rounds; round++) {
      samples.grep.push(
        await timed(() => spawnSync('grep', ['-ric', query.split(' ')[0] ?? '', scope.projects], options)),
      );
      const startMs = performance.now();
      const onFound = () => {
        samples.first[round] ??= performance.now() - startMs;
      };
      // With room for every hit, no search can end early.
      samples.whole.push(await timed(() => search(scope, query, { limit: name === 'rare' ? 1000 : 50, onFound })));
      const command = ['--import', reportPeak, programPath, 'ctx', 'search', query];
      samples.command.push(
        await timed(() => {
          const { stderr, status } = spawnSync(process.execPath, command, options);
          if (status !== 0) throw new Error(String(stderr));
          peakKilobytes = Math.max(peakKilobytes, Number(stderr));
        }),
      );
    }
    const [grepMs = 0, wholeMs = 0, firstMs = 0, commandMs = 0] = Object.values(samples).map((each) =>
      percentile(each, 0.5),
    );
    const against = (ms: number) => `${(ms / grepMs).toFixed(1)}× (${ms.toFixed(0)} ms)`;
    figures.push({
      name: `A search of ${megabytes} MB for ${name} words, against \`grep -ric\` (${grepMs.toFixed(0)} ms)`,
      value: `${against(wholeMs)}; as \`ctx search\`, with its start, ${against(commandMs)}`,
      target: '6×',
    });
    if (megabytes === 500 && name === 'rare') {
      const value = `${((100 * firstMs) / wholeMs).toFixed(0)}% (${firstMs.toFixed(0)} ms)`;
      figures.push({ name: 'Its first hits, against the whole', value, target: '10%' });
    }
  }
  const peak = `${(peakKilobytes / 1024).toFixed(0)} MB`;
  return [...figures, { name: `Peak memory of \`ctx search\` over ${megabytes} MB`, value: peak, target: '200 MB' }];
}

/** The model searches again and again, or is kept waiting for as long: Claude Code draws the same either way. */
async function measureKeys(scratch: Scratch): Promise<Figure[]> {
  let isSearching = false;
  let isEnding = false;
  const session = await startSession({
    scratch,
    settings: { 'recall.scope': 'project', 'notes.auto': false },
    async script({ kind }) {
      if (kind !== 'turn') return undefined;
      while (!isSearching && !isEnding) await sleep(keyGapMs);
      return isEnding ? 'Finished.' : { tools: [{ name: 'Recall', input: { query: absentWord } }] };
    },
  });
  try {
    await session.send('look it up');
    await session.waitForRequest('turn');
    const [idleMs, busyMs]: [number[], number[]] = [[], []];
    for (let round = 0; round < rounds; round++) {
      idleMs.push(...(await typeKeys(session, (line) => line)));
      isSearching = true;
      await sleep(10 * keyGapMs);
      busyMs.push(...(await typeKeys(session, (line) => line)));
      isSearching = false;
      await session.waitFor(() => session.api.of('turn').at(-1)?.state === 'open');
    }
    isEnding = true;
    await session.waitForChild('Finished.');
    await timeKey(session, '\x1cf', 'this one');
    const tabMs = await typeKeys(session, (line) => `"${line}"`);
    const ratio = (percentile(busyMs, 0.5) / percentile(idleMs, 0.5)).toFixed(2);
    return [
      {
        name: 'Key echo p50 while Recall searches 500 MB, against none',
        value: `${ratio}× (${summary(busyMs)}; ${summary(idleMs)})`,
        target: '1×',
      },
      {
        name: 'A key in the Conversations tab, each cancelling a search of 500 MB',
        value: summary(tabMs),
        target: '50 ms',
      },
    ];
  } finally {
    await session.close();
  }
}

/** Types a line a key at a time, and erases it. `shownAs` is what the screen holds once a key has been taken. */
async function typeKeys(session: Session, shownAs: (line: string) => string): Promise<number[]> {
  const samples = [];
  let line = 'qqq';
  await timeKey(session, line, shownAs(line));
  for (let count = 0; count < keysPerRound; count++) {
    const key = String.fromCharCode(97 + (count % 26));
    line += key;
    samples.push(await timeKey(session, key, shownAs(line)));
    await sleep(keyGapMs);
  }
  session.type('\x15');
  await session.waitFor(() => !session.screen().includes('qqq'));
  return samples;
}

async function timed(work: () => unknown): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}
