import { capBeforeHandoffs, type RequestRecord } from '../../engine/ledger/day.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { localDate } from '../../engine/text/moments.ts';
import { offload } from '../jobs/offload.ts';
import type { RunnerContext } from '../session/runner.ts';

/** The longest that a slow or locked ledger delays a handoff's request, and any answer. */
const patienceMs = { opening: 4000, closing: 1000 };

export interface Meter {
  /** Whether the request may be sent. */
  open(request: RequestRecord): Promise<boolean>;
  close(request: RequestRecord): Promise<void>;
}

/** Keeps the ledger for one process. Where the ledger fails, it says so once and holds the cap from memory. */
export function createMeter(context: Pick<RunnerContext, 'workspace' | 'settings' | 'dispatch' | 'text'>): Meter {
  const { workspace, settings, dispatch, text } = context;
  const openings = new Map<string, Promise<unknown>>();
  const counted = new Map<string, number>();
  let lastProblem: string | undefined;

  async function written<Result extends { automaticRequests: number }>(job: Promise<Result>, day: string) {
    try {
      const result = await job;
      lastProblem = undefined;
      counted.set(day, result.automaticRequests);
      dispatch({ type: 'idle/ledger-changed', automaticRequests: result.automaticRequests });
      return result;
    } catch (error) {
      const problem = errorMessage(error);
      if (problem !== lastProblem)
        dispatch({ type: 'noticed', tone: 'warning', text: text().ledger.unwritten(problem) });
      lastProblem = problem;
      return undefined;
    }
  }

  function admitFromMemory(day: string, { purpose }: RequestRecord): boolean {
    const count = counted.get(day) ?? 0;
    const cap = settings()['spend.dailyRequests'];
    if (count >= (purpose === 'handoff' ? cap : capBeforeHandoffs(cap))) return false;
    counted.set(day, count + 1);
    return true;
  }

  return {
    async open(request) {
      const day = localDate(request.atMs);
      const opening = written(
        offload('ledger', 'openRequest', workspace, request, settings()['spend.dailyRequests']),
        day,
      );
      const waiting = request.purpose === 'handoff' ? patiently(opening, patienceMs.opening) : opening;
      const isAllowed = request.isUserAsked || ((await waiting)?.isAllowed ?? admitFromMemory(day, request));
      if (isAllowed) openings.set(request.id, opening);
      return isAllowed;
    },
    async close(request) {
      const opening = openings.get(request.id) ?? Promise.resolve();
      openings.delete(request.id);
      const closing = () => written(offload('ledger', 'closeRequest', workspace, request), localDate(request.atMs));
      await patiently(opening.then(closing), patienceMs.closing);
    },
  };
}

/** Stops waiting after `waitMs`. The work itself goes on. */
function patiently<Result>(work: Promise<Result>, waitMs: number): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, waitMs, undefined);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
