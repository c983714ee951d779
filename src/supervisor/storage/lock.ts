import { rmdir, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { storageMessages } from '../../engine/messages/storage.ts';
import { createQueue } from '../system/queue.ts';
import { errorCode, StorageError, writeFailure } from './error.ts';
import { makePrivateFolder } from './write.ts';

/** A holder renews its lock far more often than this, so an older lock was left by a process that died. */
const staleMs = 10_000;
const renewMs = 1000;
/** Long enough to outlast a lock that is about to go stale. */
const defaultWaitMs = 30_000;
const retryStepMs = 5;
const longestRetryMs = 50;

const inTurn = createQueue();

/**
 * Runs `work` while no other thread or process holds the lock on `path`, a file or folder that need not exist.
 * The lock is the folder `PATH.lock`. It is not re-entrant.
 */
export function withLock<Result>(
  path: string,
  work: () => Result | Promise<Result>,
  waitMs = defaultWaitMs,
): Promise<Result> {
  const target = resolve(path);
  // Callers in one thread take turns in order, so a later save never lands before an earlier one.
  return inTurn(() => holdLock(target, work, waitMs), target);
}

async function holdLock<Result>(path: string, work: () => Result | Promise<Result>, waitMs: number): Promise<Result> {
  await makePrivateFolder(dirname(path));
  const release = await acquire(path, waitMs).catch((error) => {
    throw writeFailure(path, error);
  });
  try {
    return await work();
  } finally {
    await release();
  }
}

async function acquire(path: string, waitMs: number): Promise<() => Promise<void>> {
  const deadlineMs = performance.now() + waitMs;
  for (let attempt = 1; ; attempt++) {
    const release = await tryLock(path, Number.MAX_SAFE_INTEGER);
    if (release) return release;
    if (await isStale(path)) await breakStaleLock(path);
    if (performance.now() > deadlineMs) throw new StorageError('locked', path, storageMessages.locked(path));
    await delay(Math.random() * Math.min(attempt * retryStepMs, longestRetryMs));
  }
}

/** Left to proper-lockfile, two waiters can both find a lock stale, and the second removes the first's new one. */
async function breakStaleLock(path: string): Promise<void> {
  const release = await tryLock(`${path}.takeover`, staleMs);
  if (!release) return;
  try {
    if (await isStale(path)) await rmdir(`${path}.lock`);
  } finally {
    await release();
  }
}

async function isStale(path: string): Promise<boolean> {
  const stats = await stat(`${path}.lock`).catch(() => undefined);
  // A lock from the future was left before the clock was set back.
  return stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) > staleMs;
}

async function tryLock(path: string, staleAfterMs: number): Promise<(() => Promise<void>) | undefined> {
  const { default: lockfile } = await import('proper-lockfile');
  // A lock is lost only by a process suspended for longer than `staleMs`. Its write is still atomic, and the
  // library's default, an uncaught exception, would end the conversation.
  const carryOn = () => {};
  try {
    const options = { realpath: false, stale: staleAfterMs, update: renewMs, onCompromised: carryOn };
    const release = await lockfile.lock(path, options);
    return () => release().catch(carryOn);
  } catch (error) {
    if (errorCode(error) === 'ELOCKED') return undefined;
    throw error;
  }
}
