import { type Guard, isOn } from '../guards/guard.ts';
import type { MemoryEntry } from '../memory/entry/entry.ts';

export type Candidate = { id: string; title: string } & (
  | { kind: 'rule' | 'procedure'; entry: MemoryEntry }
  | { kind: 'guard'; guard: Guard }
);

export type CandidateKind = Candidate['kind'];

export const leastCount = 3;

/** Everything that could be promoted: guards, then rules, then procedures, the most often seen first. */
export function candidatesOf(entries: MemoryEntry[], guards: Guard[]): Candidate[] {
  const ofKind = (kind: 'rule' | 'procedure') =>
    entries
      .filter((entry) => entry.kind === kind)
      .sort((a, b) => b.count - a.count || a.id.localeCompare(b.id))
      .map((entry): Candidate => ({ kind, id: entry.id, title: entry.title, entry }));
  return [
    ...guards.map(
      (guard): Candidate => ({ kind: 'guard', id: String(guard.id), title: guard.name ?? guard.message, guard }),
    ),
    ...ofKind('rule'),
    ...ofKind('procedure'),
  ];
}

/** Approved, settled, proven by use, and neither promoted nor declined. */
export function isDue(candidate: Candidate): boolean {
  if (standingOf(candidate) !== undefined) return false;
  if (candidate.kind === 'guard') return isOn(candidate.guard) && candidate.guard.request === undefined;
  const { state, count, pending } = candidate.entry;
  return state === 'active' && count >= leastCount && pending === undefined;
}

export function standingOf(candidate: Candidate): 'promoted' | 'declined' | undefined {
  return candidate.kind === 'guard' ? candidate.guard.promotion?.state : candidate.entry.promotion?.status;
}

/** Whether two things, each a candidate or the record of one, are about the same rule, procedure or guard. */
export function isSameItem(a: { kind: CandidateKind; id: string }, b: { kind: CandidateKind; id: string }): boolean {
  return a.id === b.id && (a.kind === 'guard') === (b.kind === 'guard');
}
