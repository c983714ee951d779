import { daysBetween } from '../../text/moments.ts';
import { type EntryWording, type MemoryEntry, type MemoryType, withEvidence } from './entry.ts';

export type EntryChange = (entry: MemoryEntry, today: string) => MemoryEntry;

/** Facts go out of date quickly. A correction that is obeyed is never repeated, so it gets longer. */
const staleAfterDays: Partial<Record<MemoryType, number>> = { project: 30, reference: 30, feedback: 90 };
const newForDays = 7;

const settled = { pending: undefined, waitReason: undefined, isNew: false, isStale: false };

/** Says yes to whatever waits on the entry. With nothing waiting, it puts the entry to use. */
export function approved(entry: MemoryEntry, today: string): MemoryEntry {
  const { pending } = entry;
  if (pending?.change === 'archive') return archived(withEvidence(entry, pending.evidence));
  if (pending?.change === 'widen') return { ...restored(entry, today), scope: 'user' };
  if (pending?.change !== 'edit') return restored(entry, today);
  return restored({ ...withEvidence(entry, pending.evidence), title: pending.title, body: pending.body }, today);
}

export function rejected(entry: MemoryEntry): MemoryEntry {
  // Turning down the wider scope says nothing about the entry itself.
  if (entry.state === 'proposed')
    return entry.pending?.change === 'widen' ? { ...entry, pending: undefined } : deleted(entry);
  return { ...entry, pending: undefined, waitReason: undefined };
}

export function restored(entry: MemoryEntry, today: string): MemoryEntry {
  return { ...entry, ...settled, state: 'active', updated: today };
}

export function archived(entry: MemoryEntry): MemoryEntry {
  return { ...entry, ...settled, state: 'archived', pinned: false };
}

export function deleted(entry: MemoryEntry): MemoryEntry {
  return { ...entry, ...settled, state: 'deleted', pinned: false };
}

/** The user's own rewording. It takes the place of a rewording that waits, and approves nothing else. */
export function edited(entry: MemoryEntry, wording: EntryWording, today: string): MemoryEntry {
  const current = entry.pending?.change === 'edit' ? rejected(entry) : entry;
  return { ...current, ...wording, isNew: false, updated: today };
}

/** A rewording that the model may have made. */
export function editRequested(entry: MemoryEntry, wording: EntryWording): MemoryEntry {
  if (entry.state === 'proposed') return { ...entry, ...wording, pending: undefined, waitReason: 'hosted' };
  return { ...entry, pending: { change: 'edit', ...wording }, waitReason: 'hosted' };
}

/** An approval or a restoring that the model may have asked for. */
export function useRequested(entry: MemoryEntry): MemoryEntry {
  if (entry.pending || entry.state === 'proposed' || entry.state === 'active') return entry;
  return { ...entry, pending: { change: 'restore' }, waitReason: 'hosted' };
}

/** Moving an entry approves nothing else. */
export function inOtherScope(entry: MemoryEntry): MemoryEntry {
  const settledOffer = entry.pending?.change === 'widen' ? rejected(entry) : entry;
  return { ...settledOffer, scope: entry.scope === 'user' ? 'project' : 'user' };
}

/** It stays as it is in this project, and the Inbox asks about the others. */
export function widenOffered(entry: MemoryEntry): MemoryEntry {
  const isOpen = entry.scope === 'project' && !entry.pending && ['active', 'proposed'].includes(entry.state);
  return isOpen ? { ...entry, pending: { change: 'widen' } } : entry;
}

/** A removal that the model may have asked for. It reaches other projects only with the user's key. */
export function removalRequested(entry: MemoryEntry): MemoryEntry {
  const isShared = entry.scope === 'user' && entry.state === 'active';
  return isShared ? { ...entry, pending: { change: 'archive' }, waitReason: 'hosted' } : deleted(entry);
}

/** Takes back the change from `before` to `after`, field by field, and keeps whatever has changed since. */
export function reverted(entry: MemoryEntry, before: MemoryEntry, after: MemoryEntry): MemoryEntry {
  const isSame = (first: unknown, second: unknown) => JSON.stringify(first) === JSON.stringify(second);
  const fields = Object.keys({ ...before, ...after }) as (keyof MemoryEntry)[];
  const undone = fields.filter((field) => isSame(entry[field], after[field]));
  return { ...entry, ...Object.fromEntries(undone.map((field) => [field, before[field]])) };
}

/** What time does to an entry. Returns the entry itself when that is nothing. */
export function aged(entry: MemoryEntry, today: string): MemoryEntry {
  if (entry.state !== 'active') return entry;
  // Only an edit of its file leaves a stale entry active.
  if (entry.isStale) return { ...entry, isStale: false, updated: today };
  const days = ageInDays(entry, today) ?? 0;
  if (days > lifeInDays(entry)) return { ...entry, state: 'archived', isStale: true, isNew: false };
  return entry.isNew && days > newForDays ? { ...entry, isNew: false } : entry;
}

export function lastSeen(entry: MemoryEntry): string | undefined {
  const dates = [entry.updated, ...entry.evidence.map((evidence) => evidence.date)];
  return dates.filter(Boolean).sort().at(-1);
}

export function ageInDays(entry: MemoryEntry, today: string): number | undefined {
  const date = lastSeen(entry);
  return date === undefined ? undefined : daysBetween(date, today);
}

function lifeInDays(entry: MemoryEntry): number {
  const isKept = entry.pinned || entry.origin === 'manual' || entry.kind !== 'memory' || entry.pending;
  const isRepeatedCorrection = entry.type === 'feedback' && entry.count > 1;
  if (isKept || isRepeatedCorrection || !entry.type || !entry.evidence.some(({ date }) => date)) return Infinity;
  return staleAfterDays[entry.type] ?? Infinity;
}
