import type { ActivityEffect } from '../../engine/activity/events.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { offload } from '../jobs/offload.ts';
import { debugLog } from '../log/debug-log.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';

export function createActivityRunner({ workspace, dispatch }: RunnerContext): Runner<ActivityEffect> {
  return {
    async 'activity/save'({ happening }) {
      // A notice about this failure would have to be saved too. The tab still lists this run's notices.
      await offload('activity', 'saveHappening', workspace, happening).catch((error) => debugLog(errorMessage(error)));
      dispatch({ type: 'activity/saved' });
    },
  };
}
