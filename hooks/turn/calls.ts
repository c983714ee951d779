import type { EngineInterface, Next, On, ToolCallInput, ToolCallResult } from 'claude-code';
import { restorePoint } from '../compaction/arming.ts';
import { ask, confirmApplied, mayHaveNews, tellSoon, watchedCalls } from '../link/link.ts';
import { longTextCharacters, toolTextCharacters, trimInput, trimText } from '../link/trim.ts';
import type { Answer, FieldsOf, Report } from '../protocol.ts';
import { noteTool } from '../survey.ts';
import { hasServerRun, watchForDialog } from './dialogs.ts';
import { putQuestion } from './questions.ts';
import { endCall, startCall } from './steps.ts';
import { isAgentRunning } from './turns.ts';
import { isWatched } from './watched.ts';

/** More than the repeat nudge looks back, with several agents at work. */
const rememberedCalls = 200;
const recentCalls = new Set<string>();

export function hookCalls(on: On): void {
  on('tool.call', async ($, e, next) => {
    if (e.agentId && !isAgentRunning(e.agentId)) return next(e);
    // The response was not over after all, or its request went with no compaction. No command may inherit the variable.
    await restorePoint($);
    if (e.agentId || next.origin.plugin !== 'engine') return runReported($, e, next);
    return runReported($, e, next, startCall($)).finally(() => endCall($, e.tool_use_id, next.signal));
  });
}

async function runReported(
  $: EngineInterface,
  e: ToolCallInput,
  next: Next<'tool.call'>,
  reportingStep?: Promise<void>,
): Promise<ToolCallResult> {
  const { tool, tool_use_id: callId, agentId, requestMeta: _requestMeta, ...input } = e;
  const call: Omit<FieldsOf<'tool-call'>, 'input'> = { callId, tool, agentId };
  const mayMatch = isWatched(watchedCalls(), tool, input);
  // A command may change the directory, so it is asked for now. Only a guarded call waits for it.
  const startingDirectory = tool === 'Bash' || mayMatch ? $.session.cwd().catch(() => undefined) : undefined;
  let before: Answer = {};
  if (mayMatch) {
    const cwd = await startingDirectory;
    before = await ask(
      $,
      { type: 'tool-call', ...call, input: trimInput(input, longTextCharacters), cwd },
      next.signal,
    );
  }
  confirmApplied(before);
  if (before.veto !== undefined) return { deny: before.veto };
  const refusal = before.question && (await putQuestion($, { callId, tool, input }, before.question));
  if (refusal) return { deny: refusal };

  const wasDialogShown = watchForDialog(callId, tool, input);
  const result = await next(e);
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
