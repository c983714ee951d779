import type { BackgroundWork, Report } from '../conversation/reports.ts';
import type { Entry, EntryOf } from './entry.ts';

export interface TimedReport {
  atMs: number;
  report: Report;
}

/** A transcript does not say which calls Claude Code took to be read-only, so a shell command never counts as one. */
const readOnlyTools = /^(Read|Grep|Glob|LS|WebFetch|WebSearch|ToolSearch|Task(Get|List|Output)|BashOutput)$/;

interface Turn {
  /** The latest response's text, until it is reported. */
  step?: { responseId: string; text: string; toolCalls: number; contextTokens?: number };
  /** The latest response that called tools. Its rows may lie between their results. */
  batch?: { responseId: string; toolCalls: number };
  lastReply: string;
  /** Whether the latest response called no tool, so that the turn can stop there. */
  isAnswered: boolean;
  isContinued: boolean;
}

/**
 * What the bridge would have reported while these entries were written. To get the conversation as it stands now,
 * leave the rewound entries out.
 */
export function reportsOf(entries: Entry[]): TimedReport[] {
  const reports: TimedReport[] = [];
  const calls = new Map<string, EntryOf<'call'>>();
  const background = new Map<string, BackgroundWork>();
  let turn: Turn | undefined;
  let lastResult: EntryOf<'result'> | undefined;
  let permissionMode: string | undefined;
  let rewoundPrompts: string[] = [];
  let atMs = entries[0]?.atMs ?? 0;

  const tell = (report: Report) => reports.push({ atMs, report });

  function startTurn(text: string): Turn {
    tell({ type: 'turn-started', turnId: `turn-${reports.length}`, text });
    return { lastReply: '', isAnswered: false, isContinued: false };
  }

  function endStep(): void {
    if (!turn?.step) return;
    const { responseId: _id, ...step } = turn.step;
    tell({ type: 'step', ...step });
    turn = { ...turn, step: undefined, lastReply: step.text || turn.lastReply, isAnswered: step.toolCalls === 0 };
  }

  function stop({ lastReply, isContinued }: Turn, hookFeedback?: string): void {
    tell({
      type: 'stopping',
      lastReply,
      isContinued,
      hookFeedback,
      permissionMode,
      background: [...background.values()],
    });
  }

  function endTurn(stated?: EntryOf<'turn-end'>['reason']): void {
    endStep();
    if (!turn) return;
    const reason = stated ?? (turn.isAnswered ? 'answer' : 'aborted');
    if (reason === 'answer') stop(turn);
    tell({ type: 'turn-ended', reason, answer: turn.isAnswered ? turn.lastReply : '' });
    turn = undefined;
  }

  function onPrompt(entry: EntryOf<'prompt'>): void {
    const { text, origin, command, attachments, isQueued } = entry;
    forgetFinished(background, text);
    permissionMode = entry.permissionMode ?? permissionMode;
    if (entry.isRewound) rewoundPrompts.push(text);
    tell({ type: 'prompt', text, origin, command, attachments, isQueued });
    // Words in the same row as a result were typed on approving its call.
    const call = entry.rowId && lastResult?.rowId === entry.rowId ? calls.get(lastResult.callId) : undefined;
    const approved = call && { tool: call.tool, input: call.input };
    tell({ type: 'prompt-entered', text, origin, command, attachments, isQueued, approved });
    turn ??= startTurn(text);
  }

  function onResponse(entry: EntryOf<'reply' | 'call'>): void {
    const { responseId, contextTokens } = entry;
    if (turn?.step?.responseId !== responseId) endStep();
    turn ??= startTurn('');
    if (turn.batch && turn.batch.responseId !== responseId) {
      tell({ type: 'batch-ended' });
      turn.batch = undefined;
    }
    turn.step ??= { responseId, text: '', toolCalls: turn.batch?.toolCalls ?? 0, contextTokens };
    if (entry.kind === 'reply') turn.step.text += entry.text;
    else turn.batch = { responseId, toolCalls: ++turn.step.toolCalls };
  }

  function onResult(result: EntryOf<'result'>): void {
    const { callId, text, isError, agentId } = result;
    lastResult = result;
    const call = calls.get(callId);
    if (!call) return;
    const { tool, input, cwd } = call;
    const taskId = input.run_in_background === true && /(?:with ID|agentId): (\w+)/.exec(text)?.[1];
    const description = `${input.command ?? input.description}`;
    if (taskId)
      background.set(taskId, {
        id: taskId,
        kind: tool === 'Bash' ? 'shell' : 'subagent',
        description,
        isRecurring: false,
      });
    else forgetFinished(background, text);
    tell({
      type: 'tool-result',
      callId,
      tool,
      input,
      cwd,
      agentId,
      text,
      isError,
      hasRun: result.hasRun,
      isReadOnly: readOnlyTools.test(tool),
    });
  }

  function onStopFeedback({ text }: EntryOf<'stop-feedback'>): void {
    if (!turn) return;
    turn.isContinued = true;
    stop(turn, text.replace(/^Stop hook feedback:\s*/, ''));
  }

  function onCompaction({ isAutomatic }: EntryOf<'compaction'>): void {
    if (!isAutomatic || turn?.isAnswered) endTurn();
    tell({ type: 'session-started', source: 'compact', transcriptPath: '' });
  }

  function onMainEntry(entry: Entry): void {
    if (entry.kind === 'reply' || entry.kind === 'call') onResponse(entry);
    else endStep();
    if (entry.kind === 'prompt') onPrompt(entry);
    if (entry.kind === 'result') onResult(entry);
    if (entry.kind === 'stop-feedback') onStopFeedback(entry);
    if (entry.kind === 'turn-end') endTurn(entry.reason);
    if (entry.kind === 'planning') tell({ type: 'planning', planFile: entry.planFile });
    if (entry.kind === 'compaction') onCompaction(entry);
  }

  for (const entry of entries) {
    if (entry.kind === 'prompt' && !entry.isQueued && !entry.agentId) endTurn();
    atMs = Math.max(atMs, entry.atMs);
    if (rewoundPrompts.length > 0 && !entry.isRewound && !entry.agentId) {
      tell({ type: 'rewound', droppedPrompts: rewoundPrompts });
      rewoundPrompts = [];
    }
    if (entry.kind === 'call') calls.set(entry.callId, entry);
    // The response that started a subagent was written before anything that the subagent does.
    if (entry.agentId && turn?.step?.toolCalls) endStep();
    if (!entry.agentId) onMainEntry(entry);
    else if (entry.kind === 'result') onResult(entry);
  }
  endTurn();
  return reports;
}

function forgetFinished(background: Map<string, BackgroundWork>, text: string): void {
  if (background.size === 0 || !/<status>(completed|failed|killed|stopped)|Successfully (stopped|killed)/.test(text))
    return;
  for (const taskId of background.keys()) if (text.includes(taskId)) background.delete(taskId);
}
