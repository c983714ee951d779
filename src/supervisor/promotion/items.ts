import { type Candidate, type CandidateKind, candidatesOf } from '../../engine/promotion/candidates.ts';
import { listGuards, updateGuard } from '../guards/store.ts';
import { listEntries, updateEntry } from '../memory/entry/store.ts';
import type { Workspace } from '../storage/workspace.ts';

export type Standing = { status: 'promoted'; path: string } | { status: 'declined' } | undefined;

/** A store that cannot be read offers nothing. Its own feature reports the cause. */
export async function listCandidates(workspace: Workspace): Promise<Candidate[]> {
  const [entries, guards] = await Promise.all([
    listEntries(workspace).catch(() => []),
    listGuards(workspace).catch(() => []),
  ]);
  return candidatesOf(entries, guards);
}

/** Notes on the rule, procedure or guard what became of its offer. */
export async function setStanding(
  workspace: Workspace,
  { kind, id }: { kind: CandidateKind; id: string },
  standing: Standing,
  guardState?: 'on' | 'off',
): Promise<void> {
  const path = standing?.status === 'promoted' ? standing.path : undefined;
  if (kind === 'guard') {
    const promotion = standing && (path ? { state: 'promoted' as const, path } : { state: 'declined' as const });
    await updateGuard(workspace, Number(id), (guard) => ({ ...guard, promotion, state: guardState ?? guard.state }));
    return;
  }
  await updateEntry(workspace, id, (entry) => ({
    ...entry,
    promotion: standing && (path ? { status: 'promoted', path, atCount: entry.count } : { status: 'declined' }),
  }));
}
