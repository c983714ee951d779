import type { RecallEffect } from '../../engine/recall/events.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';
import { publishScope } from './model-scope.ts';

export function createRecallRunner(context: RunnerContext): Runner<RecallEffect> {
  const { bridge } = context;
  return {
    'recall/reopen': ({ sessionId }) => bridge.runCommand('resume', sessionId),
    'recall/add-to-draft': ({ text }) => bridge.addToDraft(text),
    'recall/publish-scope': () => publishScope(context),
  };
}
