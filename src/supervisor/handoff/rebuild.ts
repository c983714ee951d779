import { type Chain, newChain } from '../../engine/handoff/content/chain.ts';
import { gatherEntries, rebuildChain, turnsAfter } from '../../engine/handoff/content/rebuild.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { errorCode } from '../storage/error.ts';
import type { Workspace } from '../storage/workspace.ts';
import { loadConversation } from '../transcript/load.ts';
import { chainSavedMs, readChain } from './chains.ts';

export interface Source {
  sessionId: string;
  transcriptPath: string;
  checkCommands: readonly string[];
  /** The engine has heard for itself whatever came later. */
  untilMs: number;
}

/** A resumed conversation's chain: the stored one, with the turns that its transcript gained without us. */
export async function resumedChain(
  workspace: Workspace,
  { sessionId, transcriptPath, checkCommands, untilMs }: Source,
) {
  const problems: string[] = [];
  const note = (error: unknown) => void (errorCode(error) === 'ENOENT' || problems.push(errorMessage(error)));
  const stored = await readChain(workspace, sessionId).catch(note);
  const all = (await loadConversation(transcriptPath).catch(note))?.entries ?? [];
  const entries = all.filter((entry) => entry.atMs < untilMs && !entry.isRewound);
  const missed = stored ? turnsAfter(entries, await chainSavedMs(workspace, sessionId).catch(() => untilMs)) : entries;
  const last = entries.findLast((entry) => entry.kind === 'reply' && !entry.agentId);
  return {
    chain: gatherEntries(stored ?? newChain(sessionId), missed, checkCommands),
    lastReply: last?.kind === 'reply' ? last.text : undefined,
    problems,
  };
}

/**
 * The chain after a rewind that kept the rows up to `keptRowId`, or none. The transcript still holds the later ones.
 * Undefined if the transcript cannot tell.
 */
export async function rewoundChain(chain: Chain, source: Source, keptRowId?: string): Promise<Chain | undefined> {
  if (keptRowId === undefined) return rebuildChain(chain, [], source.checkCommands);
  let isFound = false;
  const { entries } = await loadConversation(source.transcriptPath, (line) => {
    if (isFound) return false;
    isFound = line.includes(`"uuid":"${keptRowId}"`);
    return true;
  });
  const kept = entries.slice(0, entries.findLastIndex((entry) => !entry.agentId) + 1);
  return isFound ? rebuildChain(chain, kept, source.checkCommands) : undefined;
}
