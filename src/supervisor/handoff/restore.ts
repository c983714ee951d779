import { existsSync } from 'node:fs';
import type { Event } from '../../engine/core/events.ts';
import { newChain } from '../../engine/handoff/content/chain.ts';
import { chainFromTranscript } from '../../engine/handoff/content/gather.ts';
import { chooseForResend, type HandoffRecord, type RecordHead } from '../../engine/handoff/content/record.ts';
import { hasTurnAfter } from '../../engine/handoff/machine/tail.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { offload } from '../jobs/offload.ts';
import type { RunnerContext } from '../session/runner.ts';
import { isRunning } from '../system/process.ts';
import { recordsFolder } from './folders.ts';

/** All that Claude Code lists. */
const allRows = 4096;
const recentRows = 300;

/** The stored chain of a resumed conversation, or one made from its transcript, and its unused away summary. */
export async function restoreChain(context: RunnerContext, sessionId: string): Promise<Event> {
  const { bridge, workspace } = context;
  const warn = (error: unknown) =>
    void context.dispatch({ type: 'noticed', tone: 'warning', text: errorMessage(error) });
  const stored = await offload('handoff', 'readChain', workspace, sessionId).catch(warn);
  const rows = (await bridge.readTranscript(stored ? recentRows : allRows).catch(warn)) ?? [];
  const chain = stored ?? (rows.length > 0 ? chainFromTranscript(sessionId, rows) : newChain(sessionId));
  const lastReply = rows.findLast((row) => row.role === 'assistant' && row.text !== '')?.text;

  const records = (await listHeads(context).catch(warn)) ?? [];
  const away = records.find(
    (record) => record.kind === 'away' && record.state === 'undelivered' && record.sessionId === sessionId,
  );
  const markId = away && (await offload('handoff', 'readRecord', workspace, away.id).catch(warn))?.markId;
  const offered =
    away && hasTurnAfter(rows, markId) === false ? { recordId: away.id, handoffTokens: away.handoffTokens } : undefined;
  return { type: 'handoff/restored', sessionId, chain, lastReply, away: offered };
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
  const { records, problems } = await offload('handoff', 'listRecords', workspace);
  for (const text of problems) dispatch({ type: 'noticed', tone: 'warning', text });
  return records;
}

function resendable({ workspace }: RunnerContext, records: RecordHead[], chainId: string): RecordHead | undefined {
  return chooseForResend(records, { chainId, folder: workspace.cwd, pid: process.pid, isRunning });
}
