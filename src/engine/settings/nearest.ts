import { distance } from 'fastest-levenshtein';

/** The candidate that a slip of the fingers could have turned into `typed`, if there is one. */
export function nearestName<Candidate extends string>(
  typed: string,
  candidates: Candidate[],
  spell: (candidate: Candidate) => string = String,
): Candidate | undefined {
  const maxEdits = Math.max(2, Math.floor(typed.length / 3));
  return candidates
    .map((candidate) => ({ candidate, edits: distance(typed, spell(candidate)) }))
    .filter(({ edits }) => edits <= maxEdits && edits < typed.length)
    .sort((a, b) => a.edits - b.edits)[0]?.candidate;
}
