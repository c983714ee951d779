import type { On } from 'claude-code';
import { restorePoint } from '../compaction/arming.ts';
import { tell } from '../link/link.ts';
import { longTextCharacters, toolTextCharacters, trimText } from '../link/trim.ts';
import { measure } from '../measure.ts';
import { judgeAnsweredTurn } from '../policy/state.ts';
import type { Report } from '../protocol.ts';
import { survey } from '../survey.ts';
import { beginSteps, endResponse } from './steps.ts';

/** A fork's denied tool calls come with an agent id too, but with no turn. */
const runningAgents = new Set<string>();
let reportingEnd = Promise.resolve();

export function isAgentRunning(agentId: string): boolean {
  return runningAgents.has(agentId);
}

/** Claude Code does not wait for `turn.complete`. A turn or a command that was queued must not be reported before it. */
export function turnEndReported(): Promise<void> {
  return reportingEnd;
}

export function hookTurns(on: On): void {
  on('turn.start', async ($, e, next) => {
    if (e.agentId) {
      runningAgents.add(e.agentId);
    } else {
      await turnEndReported();
      beginSteps($);
    }
    // A plan approved with "clear context" arrives here, and nowhere as a prompt.
    const text = trimText(e.text, e.agentId ? toolTextCharacters : longTextCharacters);
    tell({ type: 'turn-started', turnId: e.turnId, text, agentId: e.agentId });
    return next(e);
  });

  on('turn.complete', async ($, e, next) => {
    const { reason, agentId } = e;
    const report: Report = {
      type: 'turn-ended',
      reason,
      answer: trimText(e.answer, longTextCharacters),
      agentId,
      cacheWriteTokens: e.usage?.cache_creation_input_tokens,
    };
    if (agentId) {
      runningAgents.delete(agentId);
      tell(report);
    } else {
      if (reason === 'answer') judgeAnsweredTurn();
      reportingEnd = Promise.all([endResponse($, reason), restorePoint($), survey($)])
        .then(() => measure($, 'full'))
        .then(() => tell(report));
      await reportingEnd;
    }
    return next(e);
  });
}
