import { type Guard, isOn, type ToolCall } from '../../engine/guards/guard.ts';
import type { Decision } from '../../engine/guards/matcher/decide.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { offload } from '../jobs/offload.ts';
import type { RunnerContext } from '../session/runner.ts';
import { fileStamp } from '../storage/stamp.ts';
import { guardsFile } from './store.ts';

export interface Judge {
  /** Reads the guards again if their file has changed, and tells the engine. */
  refresh(): void;
  decide(call: ToolCall): Promise<Decision>;
}

/** Past either of these a decision could delay a keystroke, so it is made off the main thread. */
const maxInlineInputCharacters = 4000;
const maxInlineScannedCharacters = 30_000;

export function createJudge({ workspace, dispatch }: Pick<RunnerContext, 'workspace' | 'dispatch'>): Judge {
  const file = guardsFile(workspace);
  let seenStamp: string | undefined;
  let active: Guard[] = [];
  let inline: Promise<(call: ToolCall) => Decision> | undefined;

  function refresh(): void {
    const stamp = fileStamp(file.path);
    if (stamp === seenStamp) return;
    seenStamp = stamp;
    try {
      const { guards } = file.readSync();
      active = guards.filter(isOn);
      inline = undefined;
      dispatch({ type: 'guards/loaded', guards });
    } catch (error) {
      dispatch({ type: 'guards/unreadable', problem: errorMessage(error) });
    }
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

/** The parser and RE2 load with the first guarded call, so a launch never pays for them. */
async function loadMatcher(guards: Guard[]): Promise<(call: ToolCall) => Decision> {
  const { compileGuards, decide } = await import('../../engine/guards/matcher/decide.ts');
  const compiled = compileGuards(guards);
  return (call) => decide(compiled, call, maxInlineScannedCharacters);
}
