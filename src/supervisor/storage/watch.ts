import { type FSWatcher, realpathSync, statSync, watch } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';

/** One save raises several events; they are reported as one. */
const settleMs = 30;
/** Used only while the system refuses a watch, as when the user's inotify instances have run out. */
const retryMs = 2000;

/**
 * Calls `listener` soon after a file, or an entry directly in a folder, is made, changed, replaced or removed.
 * Neither the path nor its parents need exist. It may be called when nothing changed. It never keeps the process alive.
 */
export function watchPath(path: string, listener: () => void, signal: AbortSignal): void {
  let watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;

  const stop = () => {
    clearTimeout(timer);
    timer = undefined;
    for (const watcher of watchers) watcher.close();
    watchers = [];
  };

  const report = (afterMs: number) => {
    timer ??= setTimeout(() => {
      // The folders may have been made or replaced since. Watching before the listener reads leaves no gap.
      start();
      listener();
    }, afterMs).unref();
  };

  const start = () => {
    stop();
    try {
      const planned = watchPoints(resolve(path));
      for (const { folder, entry } of planned) {
        const watcher = watch(folder, { persistent: false }, (_event, name) => {
          const isFolderItself = !name || name === basename(folder);
          if (isFolderItself || (entry ? name === entry : !/\.(?:lock|tmp)$/.test(name))) report(settleMs);
        });
        watchers.push(watcher.on('error', () => report(retryMs)));
      }
      if (JSON.stringify(watchPoints(resolve(path))) !== JSON.stringify(planned)) report(settleMs);
    } catch {
      report(retryMs);
    }
  };

  if (signal.aborted) return;
  signal.addEventListener('abort', stop, { once: true });
  start();
}

interface WatchPoint {
  folder: string;
  /** The one name in the folder that matters. */
  entry?: string;
}

/** A watch on a file would follow the old file through a rename, so we watch the folder that holds it. */
function watchPoints(path: string): WatchPoint[] {
  const inParent = (child: string) => ({ folder: dirname(child), entry: basename(child) });
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats) {
    const real = realpathSync.native(path);
    if (stats.isDirectory()) return [inParent(path), { folder: real }];
    return real === path ? [inParent(path)] : [inParent(path), inParent(real)];
  }
  let missing = path;
  while (!statSync(dirname(missing), { throwIfNoEntry: false })) missing = dirname(missing);
  return [inParent(missing)];
}
