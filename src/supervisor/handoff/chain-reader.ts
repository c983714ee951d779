import { lastMessageId } from '../../engine/handoff/content/chain.ts';
import type { Facts } from '../../engine/handoff/content/facts.ts';
import { joinChains } from '../../engine/handoff/content/parts.ts';
import { adoptRebuilt } from '../../engine/handoff/content/rebuild.ts';
import type { HandoffEffect } from '../../engine/handoff/events.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { offload } from '../jobs/offload.ts';
import type { RunnerContext } from '../session/runner.ts';
import type { Source } from './rebuild.ts';
import { findUnusedAway } from './restore.ts';

type Completion = (facts: Facts) => Facts;

/** Reads the chain after a resume or a rewind. A long transcript takes a second, and a handoff can begin meanwhile. */
export function createChainReader(context: RunnerContext, whenSaved: () => Promise<void>) {
  const { conversation, dispatch, settings, workspace } = context;
  let reading: Promise<Completion | undefined> | undefined;

  const warn = (error: unknown) => void dispatch({ type: 'noticed', tone: 'warning', text: errorMessage(error) });

  async function restore(source: Source): Promise<Completion> {
    const { sessionId } = source;
    await whenSaved();
    const { chain, lastReply, problems } = await offload('handoff', 'resumedChain', workspace, source);
    for (const problem of problems) warn(problem);
    const away = await findUnusedAway(context, sessionId).catch(warn);
    reading = undefined;
    dispatch({ type: 'handoff/restored', sessionId, chain, lastReply, away });
    return (facts) => ({
      ...facts,
      chain: joinChains(chain, facts.chain),
      lastReply: facts.lastReply || (lastReply ?? ''),
    });
  }

  async function rebuild(
    source: Source,
    effect: HandoffEffect & { type: 'handoff/rebuild' },
  ): Promise<Completion | undefined> {
    // Without a transcript the engine has already taken back what it can tell from the dropped prompts.
    const chain = await offload('handoff', 'rewoundChain', effect.chain, source, effect.keptRowId).catch(
      () => undefined,
    );
    reading = undefined;
    if (!chain) return undefined;
    const basisMessageId = lastMessageId(effect.chain);
    dispatch({ type: 'handoff/rebuilt', sessionId: source.sessionId, chain, basisMessageId });
    return (facts) => ({ ...facts, chain: adoptRebuilt(facts.chain, chain, basisMessageId) });
  }

  function sourceOf(sessionId: string): Source {
    const { transcriptPath, epoch } = conversation();
    // At launch a first prompt can reach the transcript before the bridge has connected, and is reported all the same.
    const untilMs = epoch === 1 ? performance.timeOrigin : Date.now();
    return { sessionId, transcriptPath, checkCommands: settings()['checks.commands'], untilMs };
  }

  return {
    async restore({ sessionId }: { sessionId: string }): Promise<void> {
      reading = restore(sourceOf(sessionId)).catch(warn);
      await reading;
    },
    async rebuild(effect: HandoffEffect & { type: 'handoff/rebuild' }): Promise<void> {
      reading = rebuild(sourceOf(effect.sessionId), effect);
      await reading;
    },
    /** The facts with the chain that was being read when they were taken. */
    completed: async (facts: Facts): Promise<Facts> => (await reading)?.(facts) ?? facts,
  };
}
