import type { Found, Gaps } from '../../engine/recall/hit.ts';
import { recallMessages } from '../../engine/recall/messages.ts';
import { maxQueryCharacters, maxWords, readQuery } from '../../engine/recall/search/query.ts';
import { createRanking } from '../../engine/recall/search/ranking.ts';
import { formatAddress } from '../../engine/transcript/address.ts';
import { inUserLanguage } from '../storage/language.ts';
import { handoffsOf, partOf } from './parts.ts';
import { scanConversation } from './scan.ts';
import { conversationsIn, type SearchScope, workspaceOf } from './scope.ts';

export interface SearchOptions {
  limit: number;
  /** Where few hits hold every word, they are followed by some that lack one, and say which. */
  hasNearMisses?: boolean;
  /** A search that is aborted resolves early, to what it had found. */
  signal?: AbortSignal;
  /** Gets the best hits so far: the first at once, and then now and then. */
  onFound?(found: Found): void;
}

const progressGapMs = 200;

/** Reads the newest conversations first, and gives way to other work after each megabyte. */
export async function search(scope: SearchScope, query: string, options: SearchOptions): Promise<Found> {
  const { limit, hasNearMisses, signal, onFound } = options;
  const words = query.length > maxQueryCharacters ? [] : readQuery(query);
  if (words.length === 0 || words.length > maxWords) {
    throw new Error(inUserLanguage(recallMessages.badQuery(maxWords, maxQueryCharacters)));
  }
  const ranking = createRanking(words, limit, hasNearMisses);
  const { files, deletedIds } = await conversationsIn(scope);
  const gaps: Gaps = { badRows: 0, unreadFiles: 0, deletedTranscripts: deletedIds.length };
  let shownAtMs = 0;

  async function foundSoFar(): Promise<Found> {
    const hits = ranking.hits();
    for (const hit of hits) {
      const file = files.find(({ sessionId }) => sessionId === hit.sessionId);
      hit.part = (await partOf(file ? await workspaceOf(file, scope) : scope.workspace, hit.sessionId))?.number;
    }
    return { hits, hasMore: ranking.hasMore(), gaps };
  }

  async function onProgress(): Promise<void> {
    if (!onFound || Date.now() - shownAtMs < progressGapMs) return;
    const found = await foundSoFar();
    if (found.hits.length === 0 || signal?.aborted) return;
    onFound(found);
    shownAtMs = Date.now();
  }

  for (const file of files) {
    if (signal?.aborted || ranking.wants(file.changedMs) === 'nothing') break;
    await scanConversation(file, { words, gaps, signal, ranking, onProgress });
  }
  for await (const { id, sessionId, text, createdMs } of handoffsOf(
    scope.workspace,
    signal?.aborted ? [] : deletedIds,
  )) {
    const place = () => ({ sessionId, address: formatAddress({ sessionId, file: id, page: 1 }) });
    ranking.offer({ identity: id, said: { role: 'summary', text }, atMs: createdMs, isSubagent: false, place });
  }
  return foundSoFar();
}
