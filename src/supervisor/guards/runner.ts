import { scopes } from '../../engine/core/scope.ts';
import { describeChange, listingLines } from '../../engine/guards/describe.ts';
import type { GuardsEffect } from '../../engine/guards/events.ts';
import type { Decision } from '../../engine/guards/matcher/decide.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { offload } from '../jobs/offload.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';
import { workspaceNow } from '../storage/directory.ts';
import { watchPath } from '../storage/watch.ts';
import { draftGuards } from './drafting.ts';
import { listHits, whereabouts } from './history.ts';
import { createJudge } from './judge.ts';
import { guardsPath } from './path.ts';
import { changeGuard, listGuards } from './store.ts';

export function createGuardsRunner(context: RunnerContext): Runner<GuardsEffect> {
  const { workspace, dispatch } = context;
  const judge = createJudge(context);
  const reported = new Set<string>();
  for (const scope of scopes)
    watchPath(guardsPath(workspace, scope), () => dispatch({ type: 'guards/changed' }), context.signal);

  async function judgeCall({ eventId, call, cwd, isSubagent }: GuardsEffect & { type: 'guards/judge' }): Promise<void> {
    const decision = await judge.decide({ ...call, ...whereabouts(workspace, cwd) }).catch(errorMessage);
    if (typeof decision === 'string') dispatch({ type: 'guards/judge-failed', eventId, cause: decision });
    else dispatch({ type: 'guards/judged', eventId, call, isSubagent, decision: await withoutRepeats(decision) });
  }

  /** A promoted reminder stays on for the worktrees that lack the hook. Where the hook gives it, we do not. */
  async function withoutRepeats(decision: Decision): Promise<Decision> {
    if (decision.decision !== 'remind') return decision;
    const { guardsInHook } = await import('../promotion/in-hook.ts');
    const given = await guardsInHook(
      workspaceNow(context),
      decision.hits.map((hit) => hit.guard),
    );
    const hits = decision.hits.filter((hit) => !given.includes(hit.guard));
    return { ...decision, hits, decision: hits.length > 0 ? 'remind' : 'allow' };
  }

  async function reply(eventId: number, work: () => Promise<string[]>): Promise<void> {
    const lines = await work().catch((error) => [errorMessage(error)]);
    judge.refresh();
    dispatch({ type: 'guards/replied', eventId, lines });
  }

  /** History is saved all the time, so a full disk or a broken file would otherwise fill the pane. */
  function reportOnce(error: unknown): void {
    const text = errorMessage(error);
    if (!reported.has(text)) dispatch({ type: 'noticed', tone: 'warning', text });
    reported.add(text);
  }

  return {
    'guards/load': () => judge.refresh(),
    'guards/judge': judgeCall,
    'guards/list': (effect) =>
      reply(effect.eventId, async () => {
        const hits = await listHits(workspace).catch(reportOnce);
        return listingLines(await listGuards(workspace), hits ?? [], context.text());
      }),
    'guards/change': (effect) =>
      reply(effect.eventId, async () => {
        const result = await changeGuard(workspace, effect.id, effect.change, effect.isUsers);
        return [describeChange(effect.change, result, context.settings(), context.text())];
      }),
    async 'guards/save-hits'(effect) {
      await offload('guardHistory', 'saveHits', workspace, effect.hits).catch(reportOnce);
      return dispatch({ type: 'guards/hits-saved' });
    },
    'guards/save-calls': (effect) => offload('guardHistory', 'saveCalls', workspace, effect.calls).catch(reportOnce),
    async 'guards/draft'(effect) {
      const notices = await draftGuards(context, effect.scope).catch((error) => [
        { tone: 'warning' as const, text: context.text().guards.draftFailed(errorMessage(error)) },
      ]);
      return dispatch({ type: 'guards/drafted', notices });
    },
  };
}
