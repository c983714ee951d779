import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { newEntry } from '../src/engine/memory/entry/entry.ts';
import { formatEntry } from '../src/engine/memory/entry/entry-file.ts';
import { entriesFolder, entryPath } from '../src/supervisor/memory/paths.ts';
import type { Workspace } from '../src/supervisor/storage/workspace.ts';
import { createProject, type Session, startSession } from '../test/support/session.ts';
import { workspaceOf } from '../test/support/workspace.ts';
import { type Figure, percentile } from './figure.ts';
import { cpuMeter, requireProc } from './terminal/usage.ts';

const entryCount = 5000;
const moves = 200;
const searches = 20;
const changes = 20;
/** Lets the tabs behind the first one load, and the launch's own look at the memories end. */
const settleMs = 5000;

/** The built program around the real Claude Code, timed from a key's bytes to its effect on an emulated screen. */
export async function measure(): Promise<Figure[]> {
  requireProc();
  const scratch = createProject();
  try {
    storeMemories(workspaceOf(scratch));
    const session = await startSession({ scratch, columns: 80, rows: 24 });
    return await measureKeys(session).finally(session.close);
  } finally {
    scratch.remove();
  }
}

async function measureKeys(session: Session): Promise<Figure[]> {
  await sleep(settleMs);
  const [openMs, listedMs] = await Promise.all([
    timeKey(session, '\x1cm', 'q close'),
    timeKey(session, '', ` 1 of ${entryCount} `),
  ]);
  await sleep(settleMs);
  const narrowMoves = await timeMoves(session);

  const searchMs: number[] = [];
  await timeKey(session, '/', 'Esc clear');
  for (let round = 0; round < searches; round++) {
    const query = `step ${round}`;
    for (let length = 1; length <= query.length; length++) {
      searchMs.push(await timeKey(session, query.charAt(length - 1), `"${query.slice(0, length)}"`));
    }
    await timeKey(session, '\x15', ` 1 of ${entryCount} ─`);
  }
  await timeKey(session, '\r', 'q close');

  const confirmMs: number[] = [];
  const relistMs: number[] = [];
  for (let deleted = 1; deleted <= changes; deleted++) {
    const relisted = timeKey(session, '', ` 1 of ${entryCount - deleted} `);
    confirmMs.push(await timeKey(session, 'd', 'Deleted'));
    relistMs.push(await relisted);
    await sleep(settleMs / 5);
    session.type('k');
    await session.waitFor(() => !session.screen().includes('Deleted'));
  }

  session.resize(200, 50);
  await session.waitFor('│');
  const wideMoves = await timeMoves(session);
  return [
    { name: 'Review, 5,000 entries at 80×24: a cursor key', value: narrowMoves, target: '50 ms' },
    { name: 'The same: a key of a search', value: summary(searchMs), target: '50 ms' },
    { name: 'The same: a deletion, until it is on disk and confirmed', value: summary(confirmMs), target: '50 ms' },
    { name: 'The same: a deletion, until the list has been read again', value: summary(relistMs) },
    { name: 'The same at 200×50: a cursor key', value: wideMoves },
    {
      name: 'Opening that view for the first time',
      value: `${openMs.toFixed(0)} ms, and listed after ${listedMs.toFixed(0)} ms`,
    },
  ];
}

/** The CPU time tells a slow view from a busy machine. */
async function timeMoves(session: Session): Promise<string> {
  const cpuMs = cpuMeter(session.pid);
  const samples: number[] = [];
  for (let move = 1; move <= moves; move++) samples.push(await timeKey(session, 'j', `─ ${move + 1} of `));
  return `${summary(samples)} (${(cpuMs() / moves).toFixed(0)} ms of CPU)`;
}

export async function timeKey(
  { emulator, type, screen, waitFor }: Session,
  key: string,
  wanted: string,
): Promise<number> {
  let shownAtMs: number | undefined;
  const listener = emulator.onWriteParsed(() => {
    if (screen().includes(wanted)) shownAtMs ??= performance.now();
  });
  const pressedAtMs = performance.now();
  type(key);
  const atMs = await waitFor(() => shownAtMs, { what: wanted }).finally(() => listener.dispose());
  return atMs - pressedAtMs;
}

export function summary(samplesMs: number[]): string {
  return `p50 ${percentile(samplesMs, 0.5).toFixed(0)} ms, p95 ${percentile(samplesMs, 0.95).toFixed(0)} ms`;
}

/** One in three is in Chinese, which costs more to measure and to wrap. */
function storeMemories(workspace: Workspace): void {
  mkdirSync(entriesFolder(workspace), { recursive: true });
  for (let index = 0; index < entryCount; index++) {
    const title =
      index % 3 === 0 ? `部署前先在測試環境跑完整的整合測試 step ${index}` : `Run step ${index} before a release`;
    const entry = newEntry(`m${index}`, { kind: 'memory', type: 'project', title, body: `${title}. `.repeat(6) });
    writeFileSync(entryPath(workspace, entry.id), formatEntry(entry));
  }
}
