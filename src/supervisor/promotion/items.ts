import { readGuardId } from '../../engine/guards/authoring/changes.ts';
import { type Guard, isOn } from '../../engine/guards/guard.ts';
import type { MemoryEntry } from '../../engine/memory/entry/entry.ts';
import type { Candidate, CandidateKind } from '../../engine/promotion/candidates.ts';
import { listGuards, updateGuard } from '../guards/store.ts';
import { listEntries, updateEntry } from '../memory/entry/store.ts';
import type { Workspace } from '../storage/workspace.ts';

export type Standing = { status: 'promoted'; path: string } | { status: 'declined' } | undefined;

/**
 * Guards, then rules, then procedures, the most often seen first. A store that cannot be read offers nothing: its own
 * feature reports the cause.
 */
export async function listCandidates(workspace: Workspace): Promise<Candidate[]> {
  const [entries, guards] = await Promise.all([
    listEntries(workspace).catch(() => []),
    listGuards(workspace).catch(() => []),
  ]);
  const ofKind = (kind: 'rule' | 'procedure') =>
    entries
      .filter((entry) => entry.state !== 'deleted' && (entry.kind === 'procedure') === (kind === 'procedure'))
      .sort((a, b) => b.count - a.count || a.id.localeCompare(b.id))
      .map((entry) => entryCandidate(entry, kind));
  return [...guards.map(guardCandidate), ...ofKind('rule'), ...ofKind('procedure')];
}

function entryCandidate(entry: MemoryEntry, kind: 'rule' | 'procedure'): Candidate {
  const { id, title, body, count, state, pending, promotion } = entry;
  const traits = { isMemory: entry.kind === 'memory', isShared: entry.scope === 'user' };
  return {
    kind,
    id,
    title,
    body,
    count,
    ...traits,
    standing: promotion?.status,
    isSettled: state === 'active' && !pending,
  };
}

function guardCandidate(guard: Guard): Candidate {
  const { id, name, message, request, promotion } = guard;
  const isSettled = isOn(guard) && !request;
  return { kind: 'guard', id: String(id), title: name ?? message, guard, standing: promotion?.state, isSettled };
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
    await updateGuard(workspace, readGuardId(id) ?? 0, (guard) => ({
      ...guard,
      promotion,
      state: guardState ?? guard.state,
    }));
    return;
  }
  const mark = (entry: MemoryEntry): MemoryEntry => ({
    ...entry,
    promotion: standing && (path ? { status: 'promoted', path, atCount: entry.count } : { status: 'declined' }),
  });
  const stored = (await listEntries(workspace)).find((entry) => entry.id === id);
  await updateEntry(workspace, id, mark, stored?.scope);
}
