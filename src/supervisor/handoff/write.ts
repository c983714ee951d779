import { randomBytes } from 'node:crypto';
import type { Event } from '../../engine/core/events.ts';
import { composeAfterClear, composeHandoff, goalOf } from '../../engine/handoff/content/compose.ts';
import type { DiskFacts, Facts } from '../../engine/handoff/content/facts.ts';
import { type HandoffRecord, recordId } from '../../engine/handoff/content/record.ts';
import type { HandoffEffect } from '../../engine/handoff/events.ts';
import { markOf } from '../../engine/handoff/machine/tail.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { offload } from '../jobs/offload.ts';
import type { RunnerContext } from '../session/runner.ts';
import { summarise } from './summarise.ts';

type Write = HandoffEffect & { type: 'handoff/write' };

const markRows = 50;

/** Gets the summary, composes the handoff and stores it. Resolves to the event that says how it went. */
export async function writeHandoff(context: RunnerContext, effect: Write, signal: AbortSignal): Promise<Event> {
  const { bridge, conversation } = context;
  const { runId, kind, facts, contextTokens } = effect;
  if (effect.needsEmptyBox && (await bridge.readDraft()) !== '')
    return { type: 'handoff/failed', runId, reason: 'draft' };
  const markId = effect.markId ?? markOf(await bridge.readTranscript(markRows))?.id;
  const summary = await summarise(context, effect, signal);
  if ('reason' in summary) return { type: 'handoff/failed', runId, ...summary };

  const place = await lookUpPlace(context, facts);
  const createdMs = Date.now();
  const record: HandoffRecord = {
    id: recordId(createdMs, randomBytes(2).toString('hex')),
    kind,
    state: 'undelivered',
    createdMs,
    sessionId: facts.sessionId,
    markId,
    folder: context.workspace.cwd,
    pid: process.pid,
    contextTokens,
    goal: goalOf(summary.text),
    activeGoal: place.activeGoal,
    lastReply: facts.lastReply,
    text: composeHandoff(summary, facts, place),
    afterClear: composeAfterClear(facts, place) || undefined,
    chain: facts.chain,
  };
  if (signal.aborted) return { type: 'handoff/failed', runId, reason: 'cancelled' };
  try {
    if (conversation().keepsHistory) await offload('handoff', 'saveRecord', context.workspace, record);
  } catch (error) {
    return { type: 'handoff/failed', runId, reason: 'storage', detail: errorMessage(error) };
  }
  return { type: 'handoff/written', runId, record, isPlain: summary.isPlain };
}

export async function lookUpPlace({ bridge, workspace }: RunnerContext, facts: Facts): Promise<DiskFacts> {
  const directory = await bridge.readDirectory().catch(() => workspace.cwd);
  const { files, planFile, openFiles } = facts.chain;
  return offload('handoff', 'describePlace', directory, facts.transcriptPath, { files, planFile, openFiles });
}
