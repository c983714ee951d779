// The handoff for a conversation that was left. Nothing here asks a model: that would rewrite the cache it is to spare.
import { randomBytes } from 'node:crypto';
import { composeUnsummarised, goalOf } from '../../engine/handoff/content/compose.ts';
import { type HandoffRecord, recordId } from '../../engine/handoff/content/record.ts';
import { ttlMs } from '../../engine/idle/warmth.ts';
import type { Work } from '../../engine/recall/work.ts';
import type { HandoffOffer } from '../../engine/resume/events.ts';
import { estimateTokens } from '../../engine/text/figures.ts';
import { describePlace } from '../handoff/place.ts';
import { resumedChain } from '../handoff/rebuild.ts';
import { listRecords, readRecord } from '../handoff/records.ts';
import type { Workspace } from '../storage/workspace.ts';
import type { HandoffOptions } from './options.ts';

/** Below this a rewrite costs too little to give up the conversation for a handoff that has no new summary. */
const largeTokens = 100_000;

export function coldAtMs({ lastActiveMs, cacheTtl = '1h' }: Work): number {
  return lastActiveMs + ttlMs[cacheTtl];
}

/** Undefined where the whole conversation is the plain choice: it is small, or may still be cached. */
export async function offerHandoff(
  workspace: Workspace,
  work: Work,
  options: HandoffOptions,
): Promise<HandoffOffer | undefined> {
  const { contextTokens = 0 } = work;
  if (Date.now() < coldAtMs(work)) return undefined;
  const { away, latest } = await storedFor(workspace, work);
  const record = away ?? (contextTokens >= largeTokens ? await assemble(workspace, work, latest, options) : undefined);
  const tokens = record && estimateTokens(record.text + (record.afterClear ?? ''));
  return tokens && tokens < contextTokens ? { tokens, awayId: away?.id } : undefined;
}

/** The conversation's away summary if that covers all of it, or else a new record, not yet stored. */
export async function handoffFor(workspace: Workspace, work: Work, options: HandoffOptions) {
  const { away, latest } = await storedFor(workspace, work);
  return { record: away ?? (await assemble(workspace, work, latest, options)), isStored: away !== undefined };
}

/** `latest` is the newest summary of any kind: one of this part, or the one that it began with. */
async function storedFor(workspace: Workspace, work: Work) {
  const { records } = await listRecords(workspace);
  const head = records.find(
    ({ id, sessionId, state }) => id === work.recordId || (sessionId === work.sessionId && state === 'undelivered'),
  );
  // It may have been pruned since it was listed.
  const latest = head && (await readRecord(workspace, head.id).catch(() => undefined));
  const isCurrent = latest?.kind === 'away' && latest.state === 'undelivered' && latest.createdMs >= work.lastActiveMs;
  return { latest, away: isCurrent ? latest : undefined };
}

async function assemble(
  workspace: Workspace,
  work: Work,
  earlier: HandoffRecord | undefined,
  { checkCommands, ...options }: HandoffOptions,
): Promise<HandoffRecord> {
  const { sessionId, transcriptPath, contextTokens, nextStep } = work;
  const createdMs = Date.now();
  const read = await resumedChain(workspace, { sessionId, transcriptPath, checkCommands, untilMs: createdMs });
  // What it had running ended with its process.
  const chain = { ...read.chain, running: undefined };
  const lastReply = read.lastReply ?? '';
  const facts = { ...options, atMs: work.lastActiveMs, chain, sessionId, transcriptPath, lastReply };
  const place = await describePlace(workspace.cwd, transcriptPath, { files: chain.files, planFile: chain.planFile });
  const goal = goalOf(`HANDOFF: ${work.goal}`);
  return {
    id: recordId(createdMs, randomBytes(2).toString('hex')),
    kind: 'forced',
    state: 'undelivered',
    createdMs,
    sessionId,
    folder: workspace.cwd,
    pid: process.pid,
    contextTokens,
    goal,
    lastReply,
    text: composeUnsummarised({ goal, nextStep, earlier: earlier?.text }, facts, place),
    chain,
  };
}
