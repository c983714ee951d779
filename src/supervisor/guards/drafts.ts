import { type Candidate, pickCandidates } from '../../engine/guards/drafting/candidates.ts';
import { draftRequest } from '../../engine/guards/drafting/prompt.ts';
import type { DraftScope } from '../../engine/guards/events.ts';
import type { GuardId } from '../../engine/guards/guard.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { listEntries } from '../memory/entry/store.ts';
import { inUserLanguage } from '../storage/language.ts';
import type { Workspace } from '../storage/workspace.ts';
import { listCalls } from './history.ts';
import { addGuard, type GuardBook, guardsFile } from './store.ts';

export type SavedDraft = { title: string } & ({ id: GuardId } | { problem: string });

/** Picks the rules and marks them as tried under the lock, so that two conversations never both ask about one. */
export async function prepareDraft(workspace: Workspace, scope: DraftScope) {
  const entries = await listEntries(workspace);
  const shared = (await guardsFile(workspace, 'user').read()).guards;
  const pick = (book: GuardBook) => pickCandidates(entries, [...book.guards, ...shared], book.triedCounts, scope);
  const file = guardsFile(workspace);
  if (pick(await file.read()).length === 0) return undefined;

  let candidates: Candidate[] = [];
  await file.update((book) => {
    candidates = pick(book);
    const tried = Object.fromEntries(candidates.map(({ id, count }) => [id, count]));
    return { ...book, triedCounts: { ...book.triedCounts, ...tried } };
  });
  if (candidates.length === 0) return undefined;
  // The tool names are only a hint, and saving calls reports a file that cannot be read.
  const toolsUsed = (await listCalls(workspace).catch(() => [])).map((call) => call.tool);
  return { candidates, request: draftRequest(candidates, toolsUsed) };
}

/** For a request that never went out. */
export async function releaseCandidates(workspace: Workspace, candidates: Candidate[]): Promise<void> {
  await guardsFile(workspace).update((book) => {
    const kept = Object.entries(book.triedCounts).filter(([id]) => !candidates.some((entry) => entry.id === id));
    return { ...book, triedCounts: Object.fromEntries(kept) };
  });
}

/** Undefined when the reply cannot be read. A bad draft costs only itself. */
export async function saveDrafts(
  workspace: Workspace,
  candidates: Candidate[],
  reply: string,
): Promise<SavedDraft[] | undefined> {
  // Checking a draft needs the parser and RE2, which the other jobs should not pay for.
  const { readDrafts } = await import('../../engine/guards/drafting/drafts.ts');
  const drafts = readDrafts(reply, candidates);
  if (!drafts) return undefined;
  const saved: SavedDraft[] = [];
  for (const draft of drafts) {
    const { id: entryId, title, scope } = draft.candidate;
    const outcome =
      'problem' in draft
        ? { problem: inUserLanguage(draft.problem) }
        : await addGuard(workspace, { ...draft.guard, name: title, entryId }, scope).then(
            ({ id }) => ({ id }),
            (error) => ({ problem: errorMessage(error) }),
          );
    saved.push({ title, ...outcome });
  }
  return saved;
}
