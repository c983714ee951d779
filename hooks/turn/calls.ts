import type { On } from 'claude-code';
import { ask, confirmApplied, isWatched, mayHaveNews, tellSoon } from '../link/link.ts';
import { longTextCharacters, toolTextCharacters, trimInput, trimText } from '../link/trim.ts';
import type { Answer, FieldsOf, Report } from '../protocol.ts';
import { noteTool } from '../survey.ts';
import { hasServerRun, watchForDialog } from './dialogs.ts';
import { directoryOf, noteDirectory } from './directory.ts';
import { noteQuestion } from './questions.ts';
import { reportResponseSoFar } from './steps.ts';
import { isAgentRunning } from './turns.ts';

/** More than the repeat nudge looks back, with several agents at work. */
const rememberedCalls = 200;
const recentCalls = new Set<string>();

export function hookCalls(on: On): void {
  on('tool.call', async ($, e, next) => {
    const { tool, tool_use_id: callId, agentId, requestMeta: _requestMeta, ...input } = e;
    if (agentId && !isAgentRunning(agentId)) return next(e);
    const call: Omit<FieldsOf<'tool-call'>, 'input'> = { callId, tool, agentId };
    const reportingStep = agentId ? undefined : reportResponseSoFar($);

    // A command may change the directory, so it is asked for now. Only a guarded call waits for it.
    const startingDirectory = tool === 'Bash' ? directoryOf($, agentId) : undefined;
    let before: Answer = {};
    if (isWatched(tool)) {
      const cwd = await (startingDirectory ?? directoryOf($, agentId));
      before = await ask(
        $,
        { type: 'tool-call', ...call, input: trimInput(input, longTextCharacters), cwd },
        next.signal,
      );
    }
    confirmApplied(before);
    if (before.veto !== undefined) return { deny: before.veto };
    noteQuestion(callId, before.question);

    const wasDialogShown = watchForDialog(callId, tool, input);
    const result = await next(e).finally(() => agentId || noteDirectory(undefined));
    if (result.deny !== undefined) return result;
    // After a dialog the result may hold the user's own words, or the plan.
    const isKeptWhole = wasDialogShown() && (result.isError || /^(AskUserQuestion|ExitPlanMode)$/.test(tool));
    if (!agentId && result.isError !== true) noteTool(tool);
    await reportingStep;
    const report = {
      type: 'tool-result',
      ...call,
      input: trimInput(input, toolTextCharacters),
      cwd: await startingDirectory,
      text: trimText(result.text ?? '', isKeptWhole ? longTextCharacters : toolTextCharacters),
      isError: result.isError === true,
      isReadOnly: result.isReadOnly === true,
      hasRun: hasServerRun(callId) || undefined,
    } satisfies Report;
    // Waiting would delay every call, and only these can bring text for the model.
    const isWorthAsking = isRepeat(tool, report.input) || report.isError || (!agentId && mayHaveNews());
    if (!isWorthAsking) tellSoon(report);
    const after = isWorthAsking ? await ask($, report, next.signal) : {};
    const context = [...(before.context ?? []), ...(after.context ?? [])];
    if (context.length === 0) return result;
    confirmApplied(after);
    return { ...result, context: [...(result.context ?? []), ...context] };
  });
}

/** The model rewords a call's description, and raises its timeout, without changing what it does. */
function isRepeat(
  tool: string,
  { description: _description, timeout: _timeout, ...essence }: Record<string, unknown>,
): boolean {
  const key = JSON.stringify([tool, essence]);
  const wasSeen = recentCalls.delete(key);
  recentCalls.add(key);
  const [oldest = ''] = recentCalls;
  if (recentCalls.size > rememberedCalls) recentCalls.delete(oldest);
  return wasSeen;
}
