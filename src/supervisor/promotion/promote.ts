import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { type Candidate, isSameItem } from '../../engine/promotion/candidates.ts';
import { promotionMessages } from '../../engine/promotion/messages.ts';
import { createPlanner, type FileChange, type Plan, planRemoval, Refusal } from '../../engine/promotion/plan.ts';
import type { Workspace } from '../storage/workspace.ts';
import { listCandidates, setStanding } from './items.ts';
import { type Journal, journalFile, type PromotionRecord } from './journal.ts';
import { explain } from './offers.ts';
import { applyChanges, openRepository } from './repository.ts';

/** Registers the way to take a step back, should a later one fail. */
type OnFailure = (undo: () => void | Promise<void>) => void;

/** Writes exactly the plan that the user was shown, or nothing. Our own copy stays on, since other worktrees lack it. */
export async function promote(
  workspace: Workspace,
  item: Candidate,
  shown: Plan,
  atMs: number,
): Promise<PromotionRecord> {
  const root = workspace.worktree ?? workspace.root;
  const { kind, id, title } = item;
  const record = { kind, id, title, atMs, root, path: shown.path, written: shown.written, hasTurnedOff: false };
  await transact(workspace, async ({ records, createdPaths }, onFailure) => {
    const current = (await listCandidates(workspace)).find((each) => isSameItem(each, item));
    const plan = current?.isSettled === item.isSettled ? createPlanner(openRepository(root))(current) : undefined;
    if (!isDeepStrictEqual(plan, shown)) throw new Refusal(promotionMessages.changedMeanwhile(shown.path));

    onFailure(applyChanges(root, shown.changes));
    await setStanding(workspace, item, { status: 'promoted', path: shown.path });
    onFailure(() => setStanding(workspace, item, undefined));
    const created = shown.changes.filter((change) => change.before === undefined).map((change) => change.path);
    const others = records.filter((each) => !isSameItem(each, item) || each.root !== root);
    return { records: [...others, record], createdPaths: [...new Set([...createdPaths, ...created])] };
  });
  return record;
}

/** What taking a promotion out would change now. */
export function removalOf(workspace: Workspace, record: PromotionRecord, journal: Journal): FileChange[] {
  return planRemoval(record, journal.createdPaths, openRepository(rootOf(workspace, record)));
}

/**
 * Takes a promotion out and puts our own copy back in use. Given `shown`, it makes exactly those changes or none;
 * without, the item must still stand in its file as it was written.
 */
export async function takeBack(workspace: Workspace, record: PromotionRecord, shown?: FileChange[]): Promise<void> {
  await transact(workspace, async (journal, onFailure) => {
    const records = journal.records.filter((each) => !isDeepStrictEqual(each, record));
    const changes = removalOf(workspace, record, journal);
    if (records.length === journal.records.length || (shown && !isDeepStrictEqual(changes, shown))) {
      throw new Refusal(promotionMessages.changedMeanwhile(record.path));
    }
    if (!shown && changes.length === 0) throw new Refusal(promotionMessages.editedSince(record.path));

    onFailure(applyChanges(rootOf(workspace, record), changes));
    const item = (await listCandidates(workspace)).find((each) => isSameItem(each, record));
    if (item?.standing === 'promoted') {
      await setStanding(workspace, record, undefined, record.hasTurnedOff ? 'on' : undefined);
      const promoted = { status: 'promoted', path: record.path } as const;
      onFailure(() => setStanding(workspace, record, promoted, record.hasTurnedOff ? 'off' : undefined));
    }
    const removed = changes.filter((change) => change.after === undefined).map((change) => change.path);
    return { records, createdPaths: journal.createdPaths.filter((path) => !removed.includes(path)) };
  });
}

/** A worktree is often removed once its branch is merged, and the item is then in this one. */
function rootOf(workspace: Workspace, record: PromotionRecord): string {
  return existsSync(record.root) ? record.root : (workspace.worktree ?? workspace.root);
}

/** The journal's lock also keeps two conversations from changing the repository at once. */
async function transact(
  workspace: Workspace,
  work: (journal: Journal, onFailure: OnFailure) => Promise<Journal>,
): Promise<void> {
  const undos: Parameters<OnFailure>[0][] = [];
  try {
    await journalFile(workspace).update((journal) => work(journal, (undo) => undos.push(undo)));
  } catch (error) {
    // The first failure is the one to report, and one undo that fails must not stop the others.
    await Promise.allSettled(undos.map(async (undo) => undo()));
    throw new Error(explain(error), { cause: error });
  }
}
