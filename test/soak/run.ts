// npm run soak -- [HANDOFFS] [SEED] [ROUND...]
import { existsSync } from 'node:fs';
import { keptRecords } from '../../src/engine/handoff/content/record.ts';
import { descendantsOf, isRunning, socketFolderOf } from '../support/processes.ts';
import { until } from '../support/wait.ts';
import { findFaults, residentMegabytes } from './checks.ts';
import { rounds } from './rounds.ts';
import { openWorld, summaryIn } from './world.ts';

const [handoffs = 200, seed = 1] = process.argv.slice(2, 4).map(Number);
const names = process.argv.length > 4 ? process.argv.slice(4) : Object.keys(rounds);
/** Between the second quarter of the run and the last. The first is warm-up. */
const allowedGrowth = 1.15;
/** V8's heaps take some 80 handoffs to reach their working size, so a short run would take that for growth. */
const leastHandoffsForGrowth = 200;

const startedMs = Date.now();
const world = await openWorld(seed);
const { session } = world;
const tally = new Map<string, number>();
const megabytes: number[] = [];
const seen = new Set<string>();
const faults: string[] = [];

try {
  await world.say('hello');
  for (let count = 1; count <= handoffs && faults.length === 0; count++) {
    const name = names[Math.floor(world.random() * names.length)];
    const outcome = await playRound(name).catch((error) => {
      throw new Error(`Handoff ${count} (${name}), seed ${seed}: ${error.message}`);
    });
    tally.set(`${name}, ${outcome}`, (tally.get(`${name}, ${outcome}`) ?? 0) + 1);
    megabytes.push(residentMegabytes(session.pid));
    if (faults.length > 0) faults.push(`at handoff ${count} (${name}), seed ${seed}\n${session.screen()}`);
    if (count % 10 === 0)
      console.log(
        `${count} handoffs, ${world.sent.length} messages, ${Math.round(megabytes[count - 1])} MB, ${Math.round((Date.now() - startedMs) / 1000)} s`,
      );
  }
  if (faults.length === 0) await checkTheEnd();
} finally {
  await session.close();
}

for (const [outcome, count] of [...tally].sort()) console.log(`${String(count).padStart(4)}  ${outcome}`);
console.log(faults.length === 0 ? 'Nothing lost, doubled or stray.' : faults.join('\n'));
process.exitCode = faults.length === 0 ? 0 : 1;

async function playRound(name: string): Promise<string> {
  const firstSummary = session.api.of('fork').length + 1;
  const firstRequest = session.api.requests.length;
  await rounds[name](world);
  await session.waitFor(() => session.api.of('fork').length >= firstSummary && !session.pane().includes('x cancels'), {
    what: 'the handoff to end',
  });
  // The pane trails the engine by a frame, so a probe can still meet the old conversation.
  let probe = await world.say('probe');
  for (let tries = 0; summaryIn(probe.text) < firstSummary; tries++) {
    if (tries === 5) throw new Error(`the handoff was not delivered\n${session.screen()}`);
    await session.waitFor(() => !session.pane().includes('x cancels'));
    probe = await world.say('probe');
  }
  world.misbehaviour = undefined;
  const requests = session.api.requests.slice(firstRequest);
  faults.push(...findFaults(world, requests, probe, seen));
  const outcome = probe.text.includes('Say in a few lines where things stand') ? 'cleared' : 'in place';
  // Whole, the requests of a thousand handoffs take gigabytes. Their number is still needed.
  for (const request of requests) Object.assign(request, { body: {}, system: '', text: '', newText: '' });
  session.takeRaw();
  return outcome;
}

async function checkTheEnd(): Promise<void> {
  const processes = descendantsOf(session.pid);
  const socketFolder = socketFolderOf(session.pid);
  const records = (await session.ctx('handoff', 'list', '--json')).json().length;
  await session.quit();
  await until(() => !processes.some(isRunning), { what: 'every process to end' });
  if (existsSync(socketFolder)) faults.push(`left behind: ${socketFolder}`);
  if (records > keptRecords + 1) faults.push(`${records} records are kept`);

  const quarter = Math.ceil(megabytes.length / 4);
  const [early, late] = [megabytes.slice(quarter, 2 * quarter), megabytes.slice(-quarter)].map(median);
  console.log(
    `Memory: ${Math.round(early)} MB in the second quarter, ${Math.round(late)} MB in the last. ${records} records kept.`,
  );
  if (handoffs >= leastHandoffsForGrowth && late > early * allowedGrowth) faults.push('memory grew');
}

function median(values: number[]): number {
  return values.toSorted((first, second) => first - second)[Math.floor(values.length / 2)];
}
