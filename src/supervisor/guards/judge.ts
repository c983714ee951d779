import { scopes } from '../../engine/core/scope.ts';
import { type Guard, isOn, type ToolCall } from '../../engine/guards/guard.ts';
import type { Decision } from '../../engine/guards/matcher/decide.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { offload } from '../jobs/offload.ts';
import type { RunnerContext } from '../session/runner.ts';
import { fileStamp } from '../storage/stamp.ts';
import { guardsFile } from './store.ts';

export interface Judge {
  /** Reads the guards again if a file has changed, and tells the engine. */
  refresh(): void;
  decide(call: ToolCall): Promise<Decision>;
}

/** Past either of these a decision could delay a keystroke, so it is made off the main thread. */
const maxInlineInputCharacters = 4000;
const maxInlineScannedCharacters = 30_000;

export function createJudge({ workspace, dispatch }: Pick<RunnerContext, 'workspace' | 'dispatch'>): Judge {
  const stores = scopes.map((scope) => ({ file: guardsFile(workspace, scope), guards: [] as Guard[] }));
  let seenStamp: string | undefined;
  let active: Guard[] = [];
  let inline: Promise<(call: ToolCall) => Decision> | undefined;

  function refresh(): void {
    const stamp = stores.map(({ file }) => fileStamp(file.path)).join(' ');
    if (stamp === seenStamp) return;
    seenStamp = stamp;
    const problems: string[] = [];
    for (const store of stores) {
      try {
        store.guards = store.file.readSync().guards;
      } catch (error) {
        problems.push(errorMessage(error));
      }
    }
    const guards = stores.flatMap((store) => store.guards);
    active = guards.filter(isOn);
    inline = active.length > 0 ? loadMatcher(active) : undefined;
    // The first guarded call reports a failure to load.
    inline?.catch(() => {});
    dispatch({ type: 'guards/loaded', guards });
    for (const problem of problems) dispatch({ type: 'guards/unreadable', problem });
  }

  return {
    refresh,
    async decide(call) {
      // The watcher reports a change some milliseconds late, and a change applies to the very next call.
      refresh();
      if (JSON.stringify(call.input).length <= maxInlineInputCharacters) {
        inline ??= loadMatcher(active);
        const decision = (await inline)(call);
        if (!decision.problems.some(({ reason }) => reason === 'too-large')) return decision;
      }
      return offload('guards', 'judgeCall', active, call);
    },
  };
}

/** Only those who have a guard on pay for the parser and RE2, and before the first call, which waits only a second. */
async function loadMatcher(guards: Guard[]): Promise<(call: ToolCall) => Decision> {
  const { compileGuards, decide } = await import('../../engine/guards/matcher/decide.ts');
  const compiled = compileGuards(guards);
  // The first decision is by far the slowest.
  decide(compiled, { tool: 'Bash', input: { command: 'git status' } });
  return (call) => decide(compiled, call, maxInlineScannedCharacters);
}
