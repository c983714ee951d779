import type { CandidateKind } from '../../../../engine/promotion/candidates.ts';
import type { ReviewContext } from '../../source.ts';

/** Does the work, then tells the running conversation that a rule, procedure or guard changed. */
export async function announcing<Value>(
  context: ReviewContext,
  kind: CandidateKind,
  work: Promise<Value>,
): Promise<Value> {
  const value = await work;
  context.dispatch({ type: kind === 'guard' ? 'guards/changed' : 'memory/changed' });
  return value;
}
