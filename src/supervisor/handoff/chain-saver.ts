import type { Chain } from '../../engine/handoff/content/chain.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { offload } from '../jobs/offload.ts';
import type { RunnerContext } from '../session/runner.ts';
import { saveChainSync } from './chains.ts';

/** One write at a time, of the newest state: a burst of edits costs two writes. */
export function createChainSaver({ workspace, dispatch }: Pick<RunnerContext, 'workspace' | 'dispatch'>) {
  const unsaved = new Map<string, Chain>();
  let saving: Promise<void> | undefined;
  let lastProblem: string | undefined;

  async function drain(): Promise<void> {
    for (let [next] = unsaved; next; [next] = unsaved) {
      const [sessionId, chain] = next;
      await offload('handoff', 'saveChain', workspace, sessionId, chain).catch((error) => {
        // A full disk fails at every message, and is worth saying once.
        const text = errorMessage(error);
        if (text !== lastProblem) dispatch({ type: 'noticed', tone: 'warning', text });
        lastProblem = text;
      });
      if (unsaved.get(sessionId) === chain) unsaved.delete(sessionId);
    }
    saving = undefined;
  }

  return {
    save(sessionId: string, chain: Chain): void {
      unsaved.set(sessionId, chain);
      saving ??= drain();
    },
    settled: async () => saving,
    /** At exit, which does not wait for the worker. */
    saveNow(): void {
      for (const [sessionId, chain] of unsaved) saveChainSync(workspace, sessionId, chain);
    },
  };
}
