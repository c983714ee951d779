import type { MemoEffect } from '../../../engine/memory/events.ts';
import { type Memo, memoOnOffer, withCover } from '../../../engine/memory/progress/memo.ts';
import type { Runner, RunnerContext } from '../../session/runner.ts';
import { workspaceNow } from '../../storage/directory.ts';
import { watchPath } from '../../storage/watch.ts';
import { createQueue } from '../../system/queue.ts';
import { checkoutOf } from './checkout.ts';
import { memoFile, memoFolder } from './store.ts';

/** A memo is one small file, so this needs no other thread. The notes run writes it. */
export function createProgressRunner(context: RunnerContext): Runner<MemoEffect> {
  const { workspace, dispatch, signal } = context;

  async function carryOut(effect: MemoEffect): Promise<void> {
    const file = memoFile(workspace, await checkoutOf(workspaceNow(context)));
    if (effect.type === 'memory/mark-memo-covered') {
      await file.update((record) => withCover(record, effect.conversation, effect.atMs));
    } else if (effect.type === 'memory/mark-memo-offered') {
      await file.update((record) =>
        record.memo?.asOfMs === effect.asOfMs ? { ...record, memo: { ...record.memo, isOffered: true } } : record,
      );
    } else {
      let memo: Memo | undefined;
      try {
        memo = memoOnOffer(await file.read(), Date.now());
      } finally {
        dispatch({ type: 'memory/memo-loaded', memo });
      }
    }
  }

  // In order, so that a load sees the marks made before it.
  const inTurn = createQueue();
  const run = (effect: MemoEffect) => inTurn(() => carryOut(effect));

  // Another terminal may take the memo, or leave a newer one. A damaged file was reported by the first load.
  watchPath(memoFolder(workspace), () => void run({ type: 'memory/load-memo' }).catch(() => {}), signal);
  return { 'memory/load-memo': run, 'memory/mark-memo-offered': run, 'memory/mark-memo-covered': run };
}
