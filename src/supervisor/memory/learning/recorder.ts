import { appendFileSync, mkdirSync } from 'node:fs';
import type { Happening } from '../../../engine/memory/learning/slice.ts';
import type { Checkout } from '../../../engine/memory/progress/memo.ts';
import { errorMessage } from '../../../engine/text/errors.ts';
import { offload } from '../../jobs/offload.ts';
import { debugLog } from '../../log/debug-log.ts';
import type { Workspace } from '../../storage/workspace.ts';
import { privateFileMode, privateFolderMode } from '../../storage/write.ts';
import { createQueue } from '../../system/queue.ts';
import { unreadFolder } from '../paths.ts';
import type { Backlog } from './backlog.ts';
import { formatSliceLine, newSlice, sliceLineOf, slicePath, type Unwritten } from './slice-format.ts';

export interface Recorder {
  /** Rejects for the first of a run of failed writes only. What was not written is tried again with the next. */
  record(item: { happening: Happening; conversation: string; atMs: number }): Promise<void>;
  /** Ends the current slice, and claims it along with whatever else is unread. */
  claimAll(): Promise<Backlog[]>;
  claimLeftovers(): Promise<Backlog[]>;
  close(): void;
}

/** While the disk takes nothing, this many happenings wait in memory. */
const maxUnwritten = 500;
/** At exit, redaction runs on this thread. Beyond this many, only the user's messages are worth the wait. */
const maxAtExit = 20;

/** Writes the conversation to disk as it goes, so that exit has next to nothing left to do. */
export function createRecorder(workspaceNow: () => Workspace): Recorder {
  const workspace = workspaceNow();
  let unwritten: Unwritten[] = [];
  let current: { slice: string; conversation: string } | undefined;
  let place: Checkout = { folder: workspace.worktree ?? workspace.cwd };
  let serial = 0;
  let isFailing = false;
  const inTurn = createQueue();

  async function flush(): Promise<void> {
    const batch = [...unwritten];
    if (batch.length === 0) return;
    place = await offload('slices', 'appendToSlices', workspaceNow(), batch);
    unwritten = unwritten.filter((item) => !batch.includes(item));
    isFailing = false;
  }

  return {
    async record(item) {
      if (current?.conversation !== item.conversation)
        current = { slice: newSlice(item.atMs), conversation: item.conversation };
      const { happening, atMs } = item;
      unwritten = [...unwritten.slice(1 - maxUnwritten), { ...current, happening, atMs, serial: ++serial }];
      await inTurn(flush).catch((error) => {
        const isFirst = !isFailing;
        isFailing = true;
        if (isFirst) throw error;
      });
    },
    claimAll: () =>
      inTurn(async () => {
        current = undefined;
        await flush();
        return offload('memory', 'claimBacklogs', workspace, []);
      }),
    claimLeftovers: () => inTurn(() => offload('memory', 'claimBacklogs', workspace, current ? [current.slice] : [])),
    close() {
      const items = unwritten.filter(
        (item, index) => item.happening.role === 'user' || index >= unwritten.length - maxAtExit,
      );
      try {
        for (const item of items) {
          mkdirSync(unreadFolder(workspace), { recursive: true, mode: privateFolderMode });
          appendFileSync(slicePath(workspace, item.slice), formatSliceLine(sliceLineOf(item, place)), {
            mode: privateFileMode,
          });
        }
      } catch (error) {
        debugLog(`the last of the conversation was not saved: ${errorMessage(error)}`);
      }
    },
  };
}
