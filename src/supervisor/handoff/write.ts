import { randomBytes } from 'node:crypto';
import type { Event } from '../../engine/core/events.ts';
import { composeHandoff, type Facts, goalOf, type Place } from '../../engine/handoff/content/compose.ts';
import { type HandoffRecord, recordId } from '../../engine/handoff/content/record.ts';
import type { HandoffEffect } from '../../engine/handoff/events.ts';
import { markOf } from '../../engine/handoff/machine/tail.ts';
import { plainSummaryPrompt, secondTry, summaryPrompt } from '../../engine/handoff/summary/prompts.ts';
import { wholeSummary } from '../../engine/handoff/summary/whole.ts';
import type { ModelResult } from '../../engine/ledger/request.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { offload } from '../jobs/offload.ts';
import type { Metering } from '../model/types.ts';
import type { RunnerContext } from '../session/runner.ts';

type Write = HandoffEffect & { type: 'handoff/write' };

const markRows = 50;
const plainSummaryRows = 400;
const plainSummaryTokens = 16_000;

/** Gets the summary, composes the handoff and stores it. Resolves to the event that says how it went. */
export async function writeHandoff(context: RunnerContext, effect: Write, signal: AbortSignal): Promise<Event> {
  const { runId, kind, facts, contextTokens } = effect;
  const mark = markOf(await context.bridge.readTranscript(markRows));
  let { result, isPlain } = await summarise(context, effect, signal, '');
  if (result.isAnswered ? !wholeSummary(result.text) : result.reason === 'empty')
    ({ result, isPlain } = await summarise(context, effect, signal, `\n\n${secondTry}`));
  if (!result.isAnswered) {
    const detail = [result.status, result.detail].filter(Boolean).join(' ') || undefined;
    return { type: 'handoff/failed', runId, reason: result.reason, detail };
  }
  const summary = wholeSummary(result.text);
  if (!summary) return { type: 'handoff/failed', runId, reason: 'incomplete' };

  const place = await lookUpPlace(context, facts);
  const createdMs = Date.now();
  const record: HandoffRecord = {
    id: recordId(createdMs, randomBytes(2).toString('hex')),
    kind,
    state: 'undelivered',
    createdMs,
    sessionId: facts.sessionId,
    markId: mark?.id,
    folder: context.workspace.cwd,
    pid: process.pid,
    contextTokens,
    goal: goalOf(summary),
    activeGoal: place.activeGoal,
    lastReply: facts.lastReply,
    text: composeHandoff({ text: summary, isPlain }, facts, place),
    chain: facts.chain,
  };
  if (signal.aborted) return { type: 'handoff/failed', runId, reason: 'cancelled' };
  try {
    await offload('handoff', 'saveRecord', context.workspace, record);
  } catch (error) {
    return { type: 'handoff/failed', runId, reason: 'storage', detail: errorMessage(error) };
  }
  return { type: 'handoff/written', runId, record, isPlain };
}

export async function lookUpPlace({ bridge, workspace }: RunnerContext, facts: Facts): Promise<Place> {
  const directory = await bridge.readDirectory().catch(() => workspace.cwd);
  return offload('handoff', 'describePlace', directory, facts.transcriptPath);
}

async function summarise(
  { model, bridge, workspace, settings, conversation }: RunnerContext,
  { kind, facts }: Write,
  signal: AbortSignal,
  addition: string,
): Promise<{ result: ModelResult; isPlain: boolean }> {
  const metering: Metering = {
    purpose: kind === 'preview' || kind === 'away' ? kind : 'handoff',
    isUserAsked: kind === 'preview' || kind === 'forced',
    timeoutMs: settings()['handoff.timeout'],
    signal,
  };
  if (conversation().canFork) {
    const result = await model.fork(summaryPrompt() + addition, metering);
    if (result.isAnswered || result.reason !== 'nothing-to-fork') return { result, isPlain: false };
  }

  const rows = await bridge.readTranscript(plainSummaryRows);
  const { lastRecordId } = facts.chain;
  // The earlier record may have been pruned. The recent messages are then all there is.
  const previous = lastRecordId
    ? await offload('handoff', 'readRecord', workspace, lastRecordId).catch(() => undefined)
    : undefined;
  if (rows.length === 0 && !previous)
    return { result: { isAnswered: false, reason: 'nothing-to-fork' }, isPlain: true };
  const prompt = plainSummaryPrompt(previous?.text, rows) + addition;
  const request = { model: conversation().model ?? settings()['notes.model'], prompt, maxTokens: plainSummaryTokens };
  return { result: await model.complete(request, metering), isPlain: true };
}
