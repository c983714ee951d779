import type { PromotionEffect } from '../../engine/promotion/events.ts';
import { offload } from '../jobs/offload.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';
import { workspaceNow } from '../storage/directory.ts';

export function createPromotionRunner(context: RunnerContext): Runner<PromotionEffect> {
  return {
    async 'promotion/count'() {
      const workspace = workspaceNow(context);
      let waiting = 0;
      try {
        if (workspace.worktree) waiting = await offload('promotion', 'countOffers', workspace);
      } finally {
        context.dispatch({ type: 'promotion/counted', waiting });
      }
    },
  };
}
