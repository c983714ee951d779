// What our own store adds to Claude Code's transcripts: which conversations form a chain, and their handoffs.
import { basename } from 'node:path';
import type { HandoffRecord } from '../../engine/handoff/content/record.ts';
import { readChain } from '../handoff/chains.ts';
import { chainsFolder } from '../handoff/folders.ts';
import { listRecords, readRecord } from '../handoff/records.ts';
import { jsonFilesIn } from '../storage/folder.ts';
import { fileStamp } from '../storage/stamp.ts';
import type { Workspace } from '../storage/workspace.ts';

export interface Part {
  chainId: string;
  number: number;
  /** The handoff that it runs on. */
  recordId?: string;
  /** Not all of them in a chain that is very long, or was stored by 0.1.0: each of those names the next. */
  earlierSessionIds: string[];
}

const knownParts = new Map<string, { stamp: string; part?: Part }>();

/** Undefined for a conversation that we did not host, or whose file is damaged: it then stands alone. */
export async function partOf(workspace: Workspace, sessionId: string): Promise<Part | undefined> {
  const path = `${chainsFolder(workspace)}/${sessionId}.json`;
  const stamp = fileStamp(path);
  const known = knownParts.get(path);
  if (known?.stamp === stamp) return known.part;
  const chain = await readChain(workspace, sessionId).catch(() => undefined);
  const part = chain && {
    chainId: chain.id,
    number: chain.part,
    recordId: chain.lastRecordId,
    earlierSessionIds: [
      chain.id,
      chain.clearedSessionId ?? [],
      (chain.earlierParts ?? []).map((each) => each.sessionId),
    ].flat(),
  };
  knownParts.set(path, { stamp, part });
  return part;
}

export async function hostedSessions(workspace: Workspace): Promise<Set<string>> {
  return new Set((await jsonFilesIn(chainsFolder(workspace))).map((path) => basename(path, '.json')));
}

export async function sessionsOfChain(workspace: Workspace, sessionId: string): Promise<Set<string>> {
  const sessionIds = new Set([sessionId]);
  for (const each of sessionIds) {
    for (const earlier of (await partOf(workspace, each))?.earlierSessionIds ?? []) sessionIds.add(earlier);
  }
  return sessionIds;
}

/** The stored handoffs that summarise these conversations, newest first. */
export async function* handoffsOf(workspace: Workspace, sessionIds: string[]): AsyncGenerator<HandoffRecord> {
  const heads = sessionIds.length > 0 ? (await listRecords(workspace)).records : [];
  for (const { id, sessionId } of heads) {
    // It may have been pruned since it was listed.
    const record = sessionIds.includes(sessionId) ? await readRecord(workspace, id).catch(() => undefined) : undefined;
    if (record) yield record;
  }
}
