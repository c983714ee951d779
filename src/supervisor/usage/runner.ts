import { errorMessage } from '../../engine/text/errors.ts';
import type { UsageEffect } from '../../engine/usage/events.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';
import { watchPath } from '../storage/watch.ts';
import { readEarlierCost, saveEarlierCost } from './costs.ts';
import { plansFile, readPlans, sharePlan } from './plans.ts';

export function createUsageRunner(context: RunnerContext): Runner<UsageEffect> {
  const { workspace, bridge, model, dispatch, signal, text } = context;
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
    'usage/save-cost': ({ sessionId, earlier }) => saveEarlierCost(workspace, sessionId, earlier),
    async 'usage/load-cost'({ sessionId }) {
      const earlier = await readEarlierCost(workspace, sessionId);
      if (earlier) dispatch({ type: 'usage/cost-loaded', sessionId, earlier });
    },
    async 'usage/read-results'({ eventId, count }) {
      dispatch({ type: 'usage/results-read', eventId, results: await bridge.readLargestResults(count) });
    },
    'usage/list': ({ request }) => model.list(request),
  };
}
