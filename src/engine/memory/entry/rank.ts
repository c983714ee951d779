import type { MemoryEntry, MemoryType } from './entry.ts';
import { ageInDays } from './lifecycle.ts';

/** What it costs to be without it: repeating a corrected mistake is worst, looking a link up again is least. */
const worthOfType: Record<MemoryType, number> = { feedback: 4, user: 3.5, project: 2, reference: 1 };
const worthOfKind = { rule: 4, memory: 2, procedure: 1.5 };
const halfLifeDays = 30;

/** The review view ranks every entry again after each change to one. */
const knownWorths = new WeakMap<MemoryEntry, { today: string; worth: number }>();

/** Pinned entries, then by kind, how often it came up, whether the user said it, and how lately. */
export function byValue(entries: MemoryEntry[], today: string): MemoryEntry[] {
  return entries
    .map((entry) => ({ entry, value: worthOf(entry, today) }))
    .sort((a, b) => Number(b.entry.pinned) - Number(a.entry.pinned) || b.value - a.value)
    .map(({ entry }) => entry);
}

function worthOf(entry: MemoryEntry, today: string): number {
  const known = knownWorths.get(entry);
  if (known?.today === today) return known.worth;
  const base = entry.type ? worthOfType[entry.type] : worthOfKind[entry.kind];
  const isUsersWord = entry.origin === 'manual' || entry.evidence.some((evidence) => evidence.quote);
  const freshness = 0.5 ** (Math.max(0, ageInDays(entry, today) ?? halfLifeDays) / halfLifeDays);
  const worth = base + Math.log2(entry.count) + Number(isUsersWord) + freshness;
  knownWorths.set(entry, { today, worth });
  return worth;
}
