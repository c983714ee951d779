import type { On } from 'claude-code';
import { restorePoint } from './arming.ts';
import { hasServerRun, watchForDialog } from './dialogs.ts';
import { ask, confirmApplied, isWatched, tell } from './link.ts';
import { measure } from './measure.ts';
import { noticeCompaction } from './policy/stand-ins.ts';
import { judgeAnsweredTurn } from './policy/state.ts';
import type { Answer, FieldsOf, Report } from './protocol.ts';
import { endResponse, reportResponseSoFar } from './steps.ts';
import { noteTool, survey } from './survey.ts';
import { longTextCharacters, toolTextCharacters, trimInput, trimText } from './trim.ts';

/** A fork's denied tool calls come with an agent id too, but with no turn. */
const runningAgents = new Set<string>();
/** Claude Code does not wait for `turn.complete`, so a queued turn could be reported before the last one's end. */
let reportingEnd: Promise<void> | undefined;

export function hookTurns(on: On): void {
  on('turn.start', async (_$, e, next) => {
    if (e.agentId) runningAgents.add(e.agentId);
    else await reportingEnd;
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
      reportingEnd = Promise.all([endResponse($), restorePoint($), survey($), noticeCompaction($)])
        .then(() => measure($, 'full'))
        .then(() => tell(report));
      await reportingEnd;
    }
    return next(e);
  });

  on('tool.call', async ($, e, next) => {
    const { tool, tool_use_id: callId, agentId, requestMeta: _requestMeta, ...input } = e;
    if (agentId && !runningAgents.has(agentId)) return next(e);
    const call: Omit<FieldsOf<'tool-call'>, 'input'> = { callId, tool, agentId };
    const reportingStep = agentId ? undefined : reportResponseSoFar($);

    let before: Answer = {};
    if (isWatched(tool)) {
      // Only a path is relative to it, and asking delays the call.
      const cwd = tool === 'Bash' ? undefined : await $.session.cwd();
      before = await ask(
        $,
        { type: 'tool-call', ...call, input: trimInput(input, longTextCharacters), cwd },
        next.signal,
      );
    }
    confirmApplied(before);
    if (before.veto !== undefined) return { deny: before.veto };

    // A command may change the directory, so it is asked for now and awaited later.
    const startingDirectory = tool === 'Bash' ? $.session.cwd().catch(() => undefined) : undefined;
    const wasDialogShown = watchForDialog(callId, tool, input);
    const result = await next(e);
    if (result.deny !== undefined) return result;
    // After a dialog the result may hold the user's own words, or the plan.
    const isKeptWhole = wasDialogShown() && (result.isError || /^(AskUserQuestion|ExitPlanMode)$/.test(tool));
    if (!agentId && result.isError !== true) noteTool(tool);
    await reportingStep;
    const after = await ask(
      $,
      {
        type: 'tool-result',
        ...call,
        input: trimInput(input, toolTextCharacters),
        cwd: await startingDirectory,
        text: trimText(result.text ?? '', isKeptWhole ? longTextCharacters : toolTextCharacters),
        isError: result.isError === true,
        isReadOnly: result.isReadOnly === true,
        hasRun: hasServerRun(callId) || undefined,
      },
      next.signal,
    );
    const context = [...(before.context ?? []), ...(after.context ?? [])];
    if (context.length === 0) return result;
    confirmApplied(after);
    return { ...result, context: [...(result.context ?? []), ...context] };
  });
}
