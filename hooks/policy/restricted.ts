// The hooks that a policy skips. Claude Code tells the model of each skip, so under one they are never registered.
import type { On, StopHookInput } from 'claude-code';
import { askForOpening, beginPart } from '../beginning.ts';
import { hookCompaction } from '../compaction/hook.ts';
import { takeStart } from '../compaction/restoring.ts';
import { ask, confirmApplied, tell } from '../link/link.ts';
import { longTextCharacters, toolTextCharacters, trimText } from '../link/trim.ts';
import type { FieldsOf } from '../protocol.ts';
import { noteRun } from '../turn/dialogs.ts';
import { endResponse, noteFork } from '../turn/steps.ts';
import { noteHeard } from './state.ts';

const finishedStatuses = new Set(['completed', 'failed', 'killed', 'stopped', 'cancelled', 'canceled', 'error']);

export function hookRestricted(on: On): void {
  on('classic.SessionStart', async ($, e, next) => {
    if (e.agent_id) return next(e);
    if (e.source === 'compact' && takeStart() === 'stray') return {};
    noteHeard();
    const start: FieldsOf<'session-started'> = {
      source: e.source,
      transcriptPath: e.transcript_path,
      title: e.session_title,
      contextTokens: e.context_tokens,
      idleMs: e.seconds_since_last_response === undefined ? undefined : e.seconds_since_last_response * 1000,
      isCacheCold: e.prompt_cache_likely_expired,
    };
    await beginPart($, e.session_id, start, next.signal);
    return next(e);
  });

  on('classic.UserPromptSubmit', async ($, e, next) => {
    noteHeard();
    const result = await next(e);
    const { title } = await ask($, { type: 'titling', title: result.sessionTitle ?? e.session_title }, next.signal);
    return title === undefined ? result : { ...result, sessionTitle: title };
  });

  on('prompt.context', async ($, e, next) => {
    const result = await next(e);
    const answer = await askForOpening($, result.instructionFiles ?? e.instructionFiles ?? [], next.signal);
    if (!answer.context?.length) return result;
    confirmApplied(answer);
    return { ...result, blocks: [...result.blocks, { name: 'ctxClaude', text: answer.context.join('\n\n') }] };
  });

  on('prompt.attachment', { type: ['plan_mode', 'plan_mode_reentry', 'plan_mode_exit'] }, (_$, e, next) => {
    const isAbandoned = e.type === 'plan_mode_exit' && e.detail?.hasPlan === false;
    if (e.detail && !e.agentId) tell({ type: 'planning', planFile: isAbandoned ? undefined : e.detail.planFilePath });
    return next(e);
  });

  on('classic.PostToolUseFailure', (_$, e, next) => {
    noteRun(e.tool_name, e.tool_use_id);
    return next(e);
  });

  on('classic.Stop', async ($, e, next) => {
    if (e.agent_id) return next(e);
    noteHeard();
    const [result] = await Promise.all([next(e), endResponse($, 'answer')]);
    const answer = await ask(
      $,
      {
        type: 'stopping',
        lastReply: trimText(e.last_assistant_message ?? '', longTextCharacters),
        isContinued: e.stop_hook_active || result.block !== undefined,
        hookFeedback: result.block === undefined ? undefined : trimText(result.block, toolTextCharacters),
        permissionMode: e.permission_mode,
        background: backgroundOf(e),
      },
      next.signal,
    );
    if (!answer.context?.length) return result;
    confirmApplied(answer);
    // The ledger lists the request that this causes.
    noteFork();
    return { ...result, additionalContext: [...(result.additionalContext ?? []), ...answer.context] };
  });

  hookCompaction(on);
}

function backgroundOf(
  stop: Pick<StopHookInput, 'background_tasks' | 'session_crons'>,
): FieldsOf<'stopping'>['background'] {
  const tasks = (stop.background_tasks ?? [])
    .filter((task) => !finishedStatuses.has(task.status))
    .map((task) => ({
      id: task.id,
      kind: task.type,
      description: task.command ?? task.description,
      isRecurring: false,
    }));
  const jobs = (stop.session_crons ?? []).map((job) => ({
    id: job.id,
    kind: 'scheduled',
    description: job.prompt,
    isRecurring: job.recurring,
  }));
  return [...tasks, ...jobs];
}
