import type { Scope } from '../../core/scope.ts';
import type { DraftScope } from '../events.ts';
import type { Guard } from '../guard.ts';

/** An entry to draft from. Its guard is proposed for the same projects. */
export interface Candidate {
  id: string;
  title: string;
  body: string;
  count: number;
  scope?: Scope;
}

type StoredEntry = Candidate & { kind: string; state: string };

/** Unasked, we spend a request only on a rule that keeps coming back. */
const minCounts = { automatic: 3, suggest: 2 };
export const maxCandidates = 8;

/** `triedCounts` holds each entry's count when a guard was last drafted from it. */
export function pickCandidates(
  entries: StoredEntry[],
  guards: Guard[],
  triedCounts: Record<string, number>,
  scope: DraftScope,
): Candidate[] {
  const isWanted = (entry: StoredEntry) => {
    if (scope.kind === 'entry') return entry.id === scope.entryId;
    if (entry.kind !== 'rule' || entry.state !== 'active' || entry.count < minCounts[scope.kind]) return false;
    return scope.kind === 'suggest' || triedCounts[entry.id] !== entry.count;
  };
  return entries
    .filter((entry) => isWanted(entry) && !guards.some((guard) => guard.entryId === entry.id))
    .sort((first, second) => second.count - first.count)
    .slice(0, maxCandidates)
    .map((entry) => ({ id: entry.id, title: entry.title, body: entry.body, count: entry.count, scope: entry.scope }));
}
