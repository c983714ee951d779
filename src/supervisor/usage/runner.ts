import { errorMessage } from '../../engine/text/errors.ts';
import type { UsageEffect } from '../../engine/usage/events.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';
import { watchPath } from '../storage/watch.ts';
import { plansFile, readPlans, sharePlan } from './plans.ts';

export function createUsageRunner({ workspace, dispatch, signal, text }: RunnerContext): Runner<UsageEffect> {
  let isWatching = false;
  let hasWarned = false;

  /** Every response would repeat the fault, and this terminal's own figures still work. */
  function warnOnce(error: unknown): void {
    if (!hasWarned) dispatch({ type: 'noticed', tone: 'warning', text: text().usage.notShared(errorMessage(error)) });
    hasWarned = true;
  }

  const read = () => readPlans(workspace).then((plans) => dispatch({ type: 'usage/plans-read', plans }), warnOnce);

  return {
    async 'usage/share-plan'({ windows }) {
      if (!isWatching) watchPath(plansFile(workspace).path, read, signal);
      isWatching = true;
      await sharePlan(workspace, windows).catch(warnOnce);
    },
  };
}
