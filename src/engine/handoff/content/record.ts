import * as z from 'zod/mini';
import { estimateTokens } from '../../text/figures.ts';
import { dayMs } from '../../text/moments.ts';
import { chainSchema } from './chain.ts';

const text = z.string();

export const recordIdPattern = /^\d{8}-\d{6}-[0-9a-f]{4}$/;

/** `20260105-091500-3fa2`: the time in UTC, and four hex digits for two that are made in one second. */
export function recordId(createdMs: number, hexDigits: string): string {
  return `${new Date(createdMs).toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-${hexDigits}`;
}

/** A handoff as it is stored. */
export const recordSchema = z.object({
  id: text.check(z.regex(recordIdPattern)),
  kind: z.enum(['automatic', 'forced', 'preview', 'away', 'mid-turn']),
  /** `delivered` once a request has carried it; `superseded` when a later one was, or it was declined. */
  state: z.enum(['undelivered', 'delivered', 'superseded']),
  createdMs: z.number(),
  /** The conversation that it summarises, and the row that it covers up to. */
  sessionId: text,
  markId: z.optional(text),
  /** The folder and process that made it. */
  folder: text,
  pid: z.number(),
  contextTokens: z.optional(z.number()),
  goal: text,
  activeGoal: z.optional(text),
  lastReply: text,
  text,
  /** What follows `text` after a clear, and what Claude Code restores by itself in place. */
  afterClear: z.optional(text),
  chain: chainSchema,
});

export type HandoffRecord = z.infer<typeof recordSchema>;
export type Kind = HandoffRecord['kind'];

/** A record without its bulk. */
export type RecordHead = Omit<
  HandoffRecord,
  'text' | 'afterClear' | 'chain' | 'lastReply' | 'activeGoal' | 'markId'
> & {
  chainId: string;
  part: number;
  handoffTokens: number;
};

export function headOf({
  text,
  chain,
  afterClear: _afterClear,
  lastReply: _reply,
  activeGoal: _goal,
  markId: _mark,
  ...head
}: HandoffRecord): RecordHead {
  return { ...head, chainId: chain.id, part: chain.part, handoffTokens: estimateTokens(text) };
}

export interface Seeker {
  chainId: string;
  folder: string;
  pid: number;
  isRunning(pid: number): boolean;
}

/** Prefers our own handoff. One of another process is taken only after that has ended, since it may still deliver it. */
export function chooseForResend(newestFirst: RecordHead[], seeker: Seeker): RecordHead | undefined {
  const undelivered = newestFirst.filter((record) => record.state === 'undelivered');
  return (
    undelivered.find((record) => record.chainId === seeker.chainId) ??
    undelivered.find((record) => record.folder === seeker.folder && record.pid === seeker.pid) ??
    undelivered.find((record) => record.folder === seeker.folder && !seeker.isRunning(record.pid))
  );
}

export const keptRecords = 50;
export const keptDays = 90;

/** Of the finished ones, the newest 50 stay. Nothing stays past 90 days, and nothing undelivered goes before that. */
export function expiredRecords(newestFirst: RecordHead[], nowMs: number): RecordHead[] {
  const surplus = new Set(newestFirst.filter((record) => record.state !== 'undelivered').slice(keptRecords));
  return newestFirst.filter((record) => surplus.has(record) || nowMs - record.createdMs > keptDays * dayMs);
}
