import type { ListedGuard } from './hook-script.ts';

/** An entry or a guard, as far as promotion needs to know it. */
export type Candidate = {
  id: string;
  title: string;
  standing?: 'promoted' | 'declined';
  /** Approved, and with no change waiting for the user. */
  isSettled: boolean;
} & (
  | {
      kind: 'rule' | 'procedure';
      body: string;
      count: number;
      /** A memory is written as a rule is. */
      isMemory: boolean;
      /** It holds in all of the user's projects. */
      isShared: boolean;
    }
  | { kind: 'guard'; guard: ListedGuard }
);

export type CandidateKind = Candidate['kind'];

export const leastCount = 3;

/** Only a project's rule or procedure that is proven by use is offered unasked. Anything is promoted on request. */
export function isDue(candidate: Candidate): boolean {
  if (candidate.kind === 'guard' || candidate.isMemory || candidate.isShared) return false;
  return candidate.standing === undefined && candidate.isSettled && candidate.count >= leastCount;
}

/** Whether two things, each a candidate or the record of one, are about the same entry or guard. */
export function isSameItem(a: { kind: CandidateKind; id: string }, b: { kind: CandidateKind; id: string }): boolean {
  return a.id === b.id && (a.kind === 'guard') === (b.kind === 'guard');
}
