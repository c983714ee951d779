import type { Scope } from '../../core/scope.ts';

export const entryKinds = ['memory', 'rule', 'procedure'] as const;
/** Only `active` is approved. A `deleted` entry stays on disk, so that it can be restored and is not learned again. */
export const entryStates = ['active', 'proposed', 'archived', 'deleted'] as const;
/** A preference, a correction, a fact about the project, or where to find something. */
export const memoryTypes = ['user', 'feedback', 'project', 'reference'] as const;
export const origins = ['distilled', 'manual', 'imported'] as const;
/** Why something waits for the user instead of being used. */
export const waitReasons = [
  'no-quote',
  'weak-quote',
  'outside-text',
  'like-deleted',
  'users-choice',
  'setting',
  'hosted',
  'not-typed',
  'all-projects',
] as const;

export type EntryKind = (typeof entryKinds)[number];
export type EntryState = (typeof entryStates)[number];
export type MemoryType = (typeof memoryTypes)[number];
export type WaitReason = (typeof waitReasons)[number];

export interface Evidence {
  /** `YYYY-MM-DD`, local time. */
  date?: string;
  /** Claude Code's session id. */
  conversation?: string;
  text?: string;
  /** The user's own words, found in one of their messages. */
  quote?: string;
  /** The stretch of conversation that it came from, which counts only once. */
  slice?: string;
}

export type Promotion = { status: 'promoted'; path: string; atCount: number } | { status: 'declined' };

/** A change that waits in the Inbox. Until it is approved the entry stays as it is. */
export type PendingChange =
  | { change: 'edit'; title: string; body: string; evidence?: Evidence }
  | { change: 'archive'; evidence?: Evidence }
  | { change: 'restore' }
  /** The offer to make it hold in all of the user's projects. */
  | { change: 'widen' };

export interface MemoryEntry {
  /** The name of its file, without `.md`. */
  id: string;
  /** Which folder its file is in. The file itself does not say. */
  scope: Scope;
  kind: EntryKind;
  /** Memories only. */
  type?: MemoryType;
  title: string;
  /** Markdown, as the user may have edited it. `partsOf` picks it apart. */
  body: string;
  state: EntryState;
  /** How often it has come up. */
  count: number;
  /** Oldest first. */
  evidence: Evidence[];
  pinned: boolean;
  /** Put to use without a review, and not looked at since. */
  isNew: boolean;
  /** Archived by age and not by choice, so new evidence brings it back. */
  isStale: boolean;
  origin: (typeof origins)[number];
  /** When it was last confirmed, edited or approved: `YYYY-MM-DD`. */
  updated?: string;
  promotion?: Promotion;
  pending?: PendingChange;
  waitReason?: WaitReason;
}

export type EntryWording = Pick<MemoryEntry, 'title' | 'body'>;
export type EntryDraft = Pick<MemoryEntry, 'kind' | 'title'> & Partial<Omit<MemoryEntry, 'id'>>;

export const maxTitleLength = 200;
export const maxBodyLength = 20_000;
export const maxEvidence = 5;
/** How much of a conversation's id is shown beside evidence. */
export const shortIdLength = 8;

export function newEntry(id: string, draft: EntryDraft): MemoryEntry {
  const flags = { pinned: false, isNew: false, isStale: false };
  return {
    scope: 'project',
    body: '',
    state: 'active',
    count: 1,
    evidence: [],
    origin: 'manual',
    ...flags,
    ...draft,
    id,
  };
}

export function wordingOf(entry: EntryWording): string {
  return `${entry.title}\n${entry.body}`;
}

export function isWaiting(entry: MemoryEntry): boolean {
  return entry.state === 'proposed' || entry.pending !== undefined;
}

export function withEvidence(entry: MemoryEntry, evidence: Evidence | undefined): MemoryEntry {
  return evidence ? { ...entry, evidence: [...entry.evidence, evidence].slice(-maxEvidence) } : entry;
}
