import { dayMs } from '../../text/moments.ts';

export const progressStates = ['in_progress', 'blocked', 'done'] as const;

/** Where a conversation's work stood, in the notes model's words. */
export interface Progress {
  task: string;
  state: (typeof progressStates)[number];
  next: string;
  verified: string;
  decisions: string[];
  files: string[];
}

/** Each working tree and branch has a memo of its own. */
export interface Checkout {
  folder: string;
  branch?: string;
}

export interface Memo extends Progress {
  conversation: string;
  /** The time of the last message that it takes in. */
  asOfMs: number;
  isOffered: boolean;
}

export interface MemoRecord {
  memo?: Memo;
  /** When a handoff last covered each conversation. Its memo may be written after that. */
  coveredAtMs: Record<string, number>;
}

export interface MemoOffer {
  /** The conversation started empty, and neither a handoff nor a memo has said where things stand. */
  isBlank: boolean;
  /** What an earlier launch left has been read, and the memo that it may have written is being loaded. */
  isReloading: boolean;
  memo?: Memo;
  /** It is in an answer that Claude Code has not applied yet. */
  offering?: Memo;
  passedOn?: Memo;
}

export const memoLifeMs = 7 * dayMs;

/** A conversation that is read late does not replace what a later one left. */
export function withMemo(record: MemoRecord, memo: Memo): MemoRecord {
  return record.memo && record.memo.asOfMs >= memo.asOfMs ? record : { ...record, memo };
}

export function withCover(record: MemoRecord, conversation: string, nowMs: number): MemoRecord {
  const recent = Object.entries(record.coveredAtMs).filter(([, atMs]) => nowMs - atMs <= memoLifeMs);
  return { ...record, coveredAtMs: { ...Object.fromEntries(recent), [conversation]: nowMs } };
}

/** The memo, if a conversation other than its own should be told of it. */
export function memoOnOffer({ memo, coveredAtMs }: MemoRecord, nowMs: number): Memo | undefined {
  if (!memo || memo.isOffered || nowMs - memo.asOfMs > memoLifeMs) return undefined;
  const isCovered =
    Object.hasOwn(coveredAtMs, memo.conversation) && (coveredAtMs[memo.conversation] ?? 0) >= memo.asOfMs;
  return isCovered ? undefined : memo;
}
