import type { Text } from '../../messages/table.ts';
import type { RunFailure, RunOutcome } from '../events.ts';
import type { Verdict } from './learn.ts';

export const emptyOutcome: RunOutcome = { conversations: 0, tally: {}, rejected: 0 };

const reported = ['added', 'updated', 'confirmed', 'waiting', 'refused'] as const;
/** Statuses with which a provider turns down one request's text. */
const refusalsOfText = [400, 413];

export function sumOutcomes(first: RunOutcome, second: RunOutcome): RunOutcome {
  const tally = { ...first.tally };
  for (const [verdict, count] of Object.entries(second.tally) as [Verdict, number][]) {
    tally[verdict] = (tally[verdict] ?? 0) + count;
  }
  return {
    conversations: first.conversations + second.conversations,
    tally,
    rejected: first.rejected + second.rejected,
    failure: second.failure ?? first.failure,
  };
}

/** A failure that lies in one conversation's text must not keep the others from being read. */
export function endsRun(failure: RunFailure | undefined): boolean {
  if (!failure) return false;
  return !(failure.reason === 'unusable' || failure.reason === 'empty' || refusalsOfText.includes(failure.status ?? 0));
}

export function isNews({ failure, tally }: RunOutcome): boolean {
  return failure ? failure.reason !== 'cancelled' : reported.some((verdict) => tally[verdict]);
}

export function describeOutcome({ failure, conversations, tally, rejected }: RunOutcome, text: Text): string {
  const { memory } = text;
  if (failure) return memory.failed(causeOf(failure, text));
  if (conversations === 0) return memory.nothingNew;
  const parts = reported.flatMap((verdict) => (tally[verdict] ? [memory.verdict(verdict, tally[verdict])] : []));
  const dropped = rejected + (tally.unknown ?? 0);
  if (dropped > 0) parts.push(memory.dropped(dropped));
  return parts.length > 0 ? memory.learned(parts) : memory.nothingLearned;
}

function causeOf({ reason, status, explanation }: RunFailure, text: Text): string {
  return explanation ?? (reason === 'unusable' ? text.memory.unusableReply : text.ledger.outcome({ reason, status }));
}
