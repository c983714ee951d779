import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Work } from '../../../engine/recall/work.ts';
import { listWork } from '../../../supervisor/recall/listing.ts';
import { sessionsOfChain } from '../../../supervisor/recall/parts.ts';
import type { SearchScope } from '../../../supervisor/recall/scope.ts';
import { search } from '../../../supervisor/recall/search.ts';
import { findWorkspace, type Workspace } from '../../../supervisor/storage/workspace.ts';
import { readTerminals } from '../../../supervisor/terminals/store.ts';
import { holdsWords } from '../../review/frame/search.ts';

/** A piece of work, with what stands in the way of opening it. */
export interface Piece extends Work {
  /** The store that knows its handoffs, seen from the folder in which it would open. */
  workspace: Workspace;
  isFolderGone: boolean;
  isOpen: boolean;
}

/** Enough that one talkative conversation does not crowd out the others. */
const searchedHits = 500;

/** Newest first. Words that no row holds are looked for in all that was said, in any part. */
export async function findPieces(scope: SearchScope, query: string): Promise<Piece[]> {
  const openIds = (await readTerminals(scope.workspace)).map(({ sessionId }) => sessionId);
  const pieces = (await listWork(scope)).map((work): Piece => {
    const { directory } = work;
    const isFolderGone = directory !== undefined && !existsSync(directory);
    const workspace = directory && !isFolderGone ? findWorkspace(directory, process.env) : scope.workspace;
    return { ...work, workspace, isFolderGone, isOpen: openIds.includes(work.sessionId) };
  });
  const matching = filterPieces(pieces, query);
  if (matching.length > 0 || pieces.length === 0) return matching;

  const { hits } = await search(scope, query, { limit: searchedHits });
  const found = [];
  for (const piece of pieces) {
    const sessionIds = await sessionsOfChain(piece.workspace, piece.sessionId);
    if (hits.some(({ sessionId }) => sessionIds.has(sessionId))) found.push(piece);
  }
  return found;
}

export function filterPieces(pieces: Piece[], query: string): Piece[] {
  return pieces.filter(
    ({ goal, branch, nextStep, lastPrompt, directory = '', sessionId }) =>
      query === sessionId || holdsWords([goal, branch, nextStep, lastPrompt, basename(directory)].join('\n'), query),
  );
}
