import type { ProgressEffect } from '../../../engine/memory/progress/events.ts';
import { type Memo, memoOnOffer, withCover } from '../../../engine/memory/progress/memo.ts';
import type { Runner, RunnerContext } from '../../session/runner.ts';
import { watchPath } from '../../storage/watch.ts';
import { createQueue } from '../../system/queue.ts';
import { placeOf } from './place.ts';
import { memoFile, memoFolder } from './store.ts';

/** A memo is one small file, so this needs no other thread. The notes run writes it. */
export function createProgressRunner({ workspace, dispatch, signal }: RunnerContext): Runner<ProgressEffect> {
  async function carryOut(effect: ProgressEffect): Promise<void> {
    const file = memoFile(workspace, await placeOf(workspace));
    if (effect.type === 'progress/mark-covered') {
      await file.update((record) => withCover(record, effect.conversation, effect.atMs));
    } else if (effect.type === 'progress/mark-offered') {
      await file.update((record) =>
        record.memo?.asOfMs === effect.asOfMs ? { ...record, memo: { ...record.memo, isOffered: true } } : record,
      );
    } else {
      let memo: Memo | undefined;
      try {
        memo = memoOnOffer(await file.read(), Date.now());
      } finally {
        dispatch({ type: 'progress/loaded', memo });
      }
    }
  }

  // In order, so that a load sees the marks made before it.
  const inTurn = createQueue();
  const run = (effect: ProgressEffect) => inTurn(() => carryOut(effect));

  // Another terminal may take the memo, or leave a newer one. A damaged file was reported by the first load.
  watchPath(memoFolder(workspace), () => void run({ type: 'progress/load' }).catch(() => {}), signal);
  return { 'progress/load': run, 'progress/mark-offered': run, 'progress/mark-covered': run };
}
