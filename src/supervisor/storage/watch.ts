import { type FSWatcher, realpathSync, statSync, watch } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { fileStamp } from './stamp.ts';

/** One save raises several events; they are reported as one. */
const settleMs = 30;
/** Used only while the system refuses a watch, as when the user's inotify instances have run out. */
const retryMs = 2000;
/** macOS has begun to deliver events again by then. */
const reopenedMs = 250;

/** On macOS all of a thread's watchers share one stream, and opening or closing any of them drops the events in it. */
const rechecks = new Set<() => void>();
let recheckTimer: NodeJS.Timeout | undefined;

/**
 * Calls `listener` soon after a file, or an entry directly in a folder, is made, changed, replaced or removed.
 * Neither the path nor its parents need exist. It may be called when nothing changed. It never keeps the process alive.
 */
export function watchPath(path: string, listener: () => void, signal: AbortSignal): void {
  const watchers: FSWatcher[] = [];
  /** What the watchers were opened on. It is absent once one of them may have stopped working. */
  let watched: string | undefined;
  let stamp = fileStamp(path);
  let isFolder = false;
  let timer: NodeJS.Timeout | undefined;

  const close = () => {
    for (const watcher of watchers.splice(0)) watcher.close();
    recheckAllSoon();
  };

  const report = (afterMs: number) => {
    timer ??= setTimeout(() => {
      timer = undefined;
      // The folders may have been made or replaced since. Watching before the listener reads leaves no gap.
      open();
      stamp = fileStamp(path);
      listener();
    }, afterMs).unref();
  };

  const reopen = (afterMs: number) => {
    watched = undefined;
    report(afterMs);
  };

  // A folder's own stamp does not show an entry that was edited in place.
  const recheck = () => {
    if (isFolder || fileStamp(path) !== stamp || !isStillWatched()) report(0);
  };

  const isStillWatched = () => {
    try {
      return JSON.stringify(watchPoints(resolve(path))) === watched;
    } catch {
      // `open` meets the same failure, and tries again later.
      return false;
    }
  };

  const open = () => {
    if (isStillWatched()) return;
    try {
      const points = watchPoints(resolve(path));
      close();
      for (const { folder, entry } of points) {
        const watcher = watch(folder, { persistent: false }, (_event, name) => {
          if (!name || name === basename(folder)) reopen(settleMs);
          else if (entry ? name === entry : !/\.(?:lock|tmp)$/.test(name)) report(settleMs);
        });
        watchers.push(watcher.on('error', () => reopen(retryMs)));
      }
      watched = JSON.stringify(points);
      isFolder = points.some(({ entry }) => entry === undefined);
    } catch {
      reopen(retryMs);
    }
  };

  const stop = () => {
    clearTimeout(timer);
    rechecks.delete(recheck);
    close();
  };

  if (signal.aborted) return;
  signal.addEventListener('abort', stop, { once: true });
  rechecks.add(recheck);
  open();
}

function recheckAllSoon(): void {
  clearTimeout(recheckTimer);
  recheckTimer = setTimeout(() => {
    for (const recheck of rechecks) recheck();
  }, reopenedMs).unref();
}

interface WatchPoint {
  folder: string;
  /** A watcher stays on the old folder when another takes its name. */
  inode: number;
  /** The one name in the folder that matters. */
  entry?: string;
}

/** A watch on a file would follow the old file through a rename, so we watch the folder that holds it. */
function watchPoints(path: string): WatchPoint[] {
  const point = (folder: string, entry?: string) => ({ folder, inode: statSync(folder).ino, entry });
  const inParent = (child: string) => point(dirname(child), basename(child));
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats) {
    const real = realpathSync.native(path);
    if (stats.isDirectory()) return [inParent(path), point(real)];
    return real === path ? [inParent(path)] : [inParent(path), inParent(real)];
  }
  let missing = path;
  while (!statSync(dirname(missing), { throwIfNoEntry: false })) missing = dirname(missing);
  return [inParent(missing)];
}
