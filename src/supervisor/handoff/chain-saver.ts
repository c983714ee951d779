import type { Chain } from '../../engine/handoff/content/chain.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { offload } from '../jobs/offload.ts';
import type { RunnerContext } from '../session/runner.ts';
import { saveChainSync } from './chains.ts';

/** Every step of a turn changes the chain, and each write redacts all of it. */
const gatheringMs = 3000;

/** One write at a time, of the newest state. A new message or part is written at once, and other changes a little later. */
export function createChainSaver({ workspace, dispatch }: Pick<RunnerContext, 'workspace' | 'dispatch'>) {
  const unsaved = new Map<string, Chain>();
  let saving: Promise<void> | undefined;
  let newest: Chain | undefined;
  let timer: NodeJS.Timeout | undefined;
  let lastProblem: string | undefined;

  async function drain(): Promise<void> {
    for (let [next] = unsaved; next; [next] = unsaved) {
      const [sessionId, chain] = next;
      await offload('chains', 'saveChain', workspace, sessionId, chain).catch((error) => {
        // On a full disk every write fails, and one warning is enough.
        const text = errorMessage(error);
        if (text !== lastProblem) dispatch({ type: 'noticed', tone: 'warning', text });
        lastProblem = text;
      });
      if (unsaved.get(sessionId) === chain) unsaved.delete(sessionId);
    }
    saving = undefined;
  }

  function flush(): Promise<void> | undefined {
    clearTimeout(timer);
    timer = undefined;
    if (unsaved.size > 0) saving ??= drain();
    return saving;
  }

  return {
    save(sessionId: string, chain: Chain): void {
      unsaved.set(sessionId, chain);
      const isUrgent = chain.messages !== newest?.messages || chain.lastRecordId !== newest.lastRecordId;
      newest = chain;
      if (isUrgent) void flush();
      else timer ??= setTimeout(flush, gatheringMs).unref();
    },
    settled: async () => flush(),
    /** At exit, which does not wait for the worker. */
    saveNow(): void {
      for (const [sessionId, chain] of unsaved) saveChainSync(workspace, sessionId, chain);
    },
  };
}
