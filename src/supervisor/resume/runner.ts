import { dirname } from 'node:path';
import type { ResumeEffect } from '../../engine/resume/events.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { offload } from '../jobs/offload.ts';
import { debugLog } from '../log/debug-log.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';
import { workspaceNow } from '../storage/directory.ts';
import { namesIn } from '../storage/folder.ts';
import { createQueue } from '../system/queue.ts';
import type { Asker } from './jobs.ts';
import { handoffOptions } from './options.ts';

/** A launch asks several times as it learns where it stands, and has more pressing work for the worker. */
const gatherMs = 200;

export function createResumeRunner(context: RunnerContext): Runner<ResumeEffect> {
  const { conversation, dispatch, settings, workspace } = context;
  const inTurn = createQueue();
  let timer: NodeJS.Timeout | undefined;

  const asker = (): Asker => ({
    workspace: workspaceNow(context),
    transcriptPath: conversation().transcriptPath,
    ...handoffOptions(settings(), conversation()),
  });

  async function look(): Promise<void> {
    const { transcriptPath, commands, keepsHistory, humanMessages } = conversation();
    if (!commands.resume || !keepsHistory || humanMessages > 0) return;
    // A folder with no past should not start a worker to learn that.
    const hasPast = (await namesIn(dirname(transcriptPath))).some((name) => name.endsWith('.jsonl'));
    dispatch({ type: 'resume/found', leftOff: hasPast ? await offload('resume', 'findLeftOff', asker()) : undefined });
  }

  return {
    'resume/look'() {
      clearTimeout(timer);
      // The user did not ask for the offer, so its failure is no news to them.
      timer = setTimeout(() => inTurn(look).catch((error) => debugLog(`resume: ${errorMessage(error)}`)), gatherMs);
      timer.unref();
    },
    'resume/prepare': ({ sessionId }) =>
      offload('resume', 'storeHandoff', asker(), sessionId).then(
        (recordId) => dispatch({ type: 'resume/prepared', recordId }),
        (error) => dispatch({ type: 'resume/failed', detail: errorMessage(error) }),
      ),
    async 'resume/reopen'({ sessionId, awayId }) {
      // At worst the summary is offered once more.
      if (awayId) await offload('handoff', 'settleRecord', workspace, awayId, 'superseded').catch(() => {});
      dispatch({ type: 'recall/reopen-wanted', sessionId });
    },
  };
}
