import { partsOf } from '../../text/parts.ts';
import { folded, likeness, termsOf } from '../../text/terms.ts';
import { type MemoryEntry, wordingOf } from '../entry/entry.ts';

/** The share of terms that two entries must have in common to be taken for one subject. */
const alikeAbove = 0.6;

export function saysTheSame(first: MemoryEntry, second: MemoryEntry): boolean {
  const isSame = (one: string, other: string) => one !== '' && termsOf(one).join() === termsOf(other).join();
  return isSame(first.title, second.title) || isSame(partsOf(first.body).text, partsOf(second.body).text);
}

export function resembles(first: MemoryEntry, second: MemoryEntry): boolean {
  const quote = first.evidence[0]?.quote;
  return (
    saysTheSame(first, second) ||
    likeness(termsOf(first.title), termsOf(second.title)) >= alikeAbove ||
    likeness(termsOf(wordingOf(first)), termsOf(wordingOf(second))) >= alikeAbove ||
    second.evidence.some((evidence) => quote && evidence.quote && folded(evidence.quote) === folded(quote))
  );
}
