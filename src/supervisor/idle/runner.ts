import type { IdleEffect } from '../../engine/idle/events.ts';
import { refreshPrompt } from '../../engine/idle/prompts.ts';
import { offload } from '../jobs/offload.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';

export function createIdleRunner({ model, workspace, conversation, dispatch }: RunnerContext): Runner<IdleEffect> {
  return {
    async 'idle/refresh'({ refreshId, timeoutMs }) {
      const result = await model.refresh(refreshPrompt, { purpose: 'refresh', isUserAsked: false, timeoutMs });
      dispatch({ type: 'idle/refreshed', refreshId, result });
    },
    async 'idle/record-kept-warm'({ tokens, ttl, awayMs }) {
      const { id: sessionId, model } = conversation();
      const entry = { atMs: Date.now(), workspace: workspace.root, sessionId, model, tokens, ttl, awayMs };
      dispatch({ type: 'idle/ledger-changed', ...(await offload('ledger', 'recordKeptWarm', workspace, entry)) });
    },
  };
}
