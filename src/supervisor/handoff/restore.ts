import { existsSync } from 'node:fs';
import type { Event } from '../../engine/core/events.ts';
import { chooseForResend, type HandoffRecord, type RecordHead } from '../../engine/handoff/content/record.ts';
import { hasTurnAfter } from '../../engine/handoff/machine/tail.ts';
import { offload } from '../jobs/offload.ts';
import type { RunnerContext } from '../session/runner.ts';
import { isRunning } from '../system/process.ts';
import { recordsFolder } from './folders.ts';

const recentRows = 300;

/** The away summary of a resumed conversation, if no turn has come since it was written. */
export async function findUnusedAway(context: RunnerContext, sessionId: string) {
  const away = (await listHeads(context)).find(
    (record) => record.kind === 'away' && record.state === 'undelivered' && record.sessionId === sessionId,
  );
  if (!away) return undefined;
  const { markId } = await offload('handoff', 'readRecord', context.workspace, away.id);
  const isUnused = hasTurnAfter(await context.bridge.readTranscript(recentRows), markId) === false;
  return isUnused ? { recordId: away.id, handoffTokens: away.handoffTokens } : undefined;
}

export async function loadRecord(
  { bridge, workspace, conversation }: RunnerContext,
  runId: number,
  recordId: string,
): Promise<Event> {
  const record = await offload('handoff', 'readRecord', workspace, recordId);
  const rows = record.sessionId === conversation().id ? await bridge.readTranscript(recentRows) : [];
  return { type: 'handoff/loaded', runId, record, hasTurnSince: hasTurnAfter(rows, record.markId) };
}

export async function findRecord(
  context: RunnerContext,
  chainId: string,
  recordId?: string,
): Promise<HandoffRecord | undefined> {
  const id = recordId ?? resendable(context, await listHeads(context), chainId)?.id;
  return id === undefined ? undefined : offload('handoff', 'readRecord', context.workspace, id);
}

/** A handoff that was meant to be delivered, by a process that died first. */
export async function hasOrphan(context: RunnerContext): Promise<boolean> {
  const newest = (await listHeads(context)).find((record) => record.folder === context.workspace.cwd);
  return (
    newest !== undefined &&
    newest.kind !== 'preview' &&
    newest.kind !== 'away' &&
    resendable(context, [newest], '') !== undefined
  );
}

async function listHeads({ workspace, dispatch }: RunnerContext): Promise<RecordHead[]> {
  // Most launches have nothing to list, and should not start a worker to learn that.
  if (!existsSync(recordsFolder(workspace))) return [];
  const { records, problems } = await offload('handoff', 'pruneRecords', workspace);
  for (const text of problems) dispatch({ type: 'noticed', tone: 'warning', text });
  return records;
}

function resendable({ workspace }: RunnerContext, records: RecordHead[], chainId: string): RecordHead | undefined {
  return chooseForResend(records, { chainId, folder: workspace.cwd, pid: process.pid, isRunning });
}
