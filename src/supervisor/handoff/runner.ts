import type { Event } from '../../engine/core/events.ts';
import { composeRecord } from '../../engine/handoff/content/compose.ts';
import type { HandoffEffect } from '../../engine/handoff/events.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { offload } from '../jobs/offload.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';
import { createChainReader } from './chain-reader.ts';
import { createChainSaver } from './chain-saver.ts';
import { createKeyboard } from './keyboard.ts';
import { findRecord, hasOrphan, loadRecord } from './restore.ts';
import { lookUpPlace, writeHandoff } from './write.ts';

export function createHandoffRunner(context: RunnerContext): Runner<HandoffEffect> {
  const { bridge, conversation, dispatch, workspace } = context;
  const keyboard = createKeyboard(context);
  const chains = createChainSaver(context);
  const reader = createChainReader(context, chains.settled);
  let writing = new AbortController();

  const failure = (runId: number, reason: 'unavailable' | 'storage') => (error: unknown) =>
    ({ type: 'handoff/failed', runId, reason, detail: errorMessage(error) }) as const;

  return {
    async 'handoff/write'(effect) {
      writing.abort();
      writing = new AbortController();
      const { signal } = writing;
      const facts = await reader.completed(effect.facts);
      return dispatch(
        await writeHandoff(context, { ...effect, facts }, signal).catch(failure(effect.runId, 'unavailable')),
      );
    },
    'handoff/abort'() {
      writing.abort();
      return keyboard.stop();
    },
    'handoff/clear': () => keyboard.clear(),
    'handoff/erase-clear': () => keyboard.eraseClear(),
    'handoff/open': (effect) => keyboard.open(effect),
    async 'handoff/compact'({ runId, focus = '' }) {
      const ended = await bridge.runCommand('compact', focus).then(
        // After a compaction that worked, the run is over and this failure is ignored.
        (): Event => ({ type: 'handoff/failed', runId, reason: 'delivery' }),
        (error): Event => ({ type: 'handoff/compact-refused', runId, detail: errorMessage(error) }),
      );
      dispatch(ended);
    },
    // A bridge that is away takes the request back by itself, and the handoff then waits for the turn's end.
    'handoff/arm': ({ isOn }) => bridge.compactNext(isOn).catch(() => {}),
    async 'handoff/describe'(effect) {
      const facts = await reader.completed(effect.facts);
      const text = composeRecord(facts, await lookUpPlace(context, facts));
      return dispatch({ type: 'handoff/described', eventId: effect.eventId, text });
    },
    'handoff/return': (effect) => bridge.runCommand('resume', effect.sessionId),
    'handoff/save-chain'(effect) {
      if (conversation().keepsHistory) chains.save(effect.sessionId, effect.chain);
    },
    'handoff/restore': reader.restore,
    'handoff/rebuild': reader.rebuild,
    'handoff/load': async (effect) =>
      dispatch(await loadRecord(context, effect.runId, effect.recordId).catch(failure(effect.runId, 'storage'))),
    async 'handoff/find'(effect) {
      const found = await findRecord(context, effect.chainId, effect.recordId).then(
        (record) => ({ record }),
        (error) => ({ problem: errorMessage(error) }),
      );
      return dispatch({ type: 'handoff/found', eventId: effect.eventId, ...found });
    },
    async 'handoff/settle'(effect) {
      if (!conversation().keepsHistory) return;
      await offload('handoff', 'settleRecord', workspace, effect.recordId, effect.state);
      return dispatch({ type: 'handoff/records-changed' });
    },
    async 'handoff/look-for-orphan'() {
      if (await hasOrphan(context)) dispatch({ type: 'noticed', tone: 'warning', text: context.text().handoff.orphan });
    },
    close: chains.saveNow,
  };
}
