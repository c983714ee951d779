import type { PromotionEffect } from '../../engine/promotion/events.ts';
import { offload } from '../jobs/offload.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';

export function createPromotionRunner({ workspace, dispatch }: RunnerContext): Runner<PromotionEffect> {
  return {
    async 'promotion/count'() {
      let waiting = 0;
      try {
        if (workspace.worktree) waiting = await offload('promotion', 'countOffers', workspace);
      } finally {
        dispatch({ type: 'promotion/counted', waiting });
      }
    },
  };
}
