import { redact, redactDeep } from '../redaction/redact.ts';
import { clip, plainLine } from '../text/plain.ts';
import type { GuardId, GuardMode, ToolCall } from './guard.ts';

export interface PastCall extends ToolCall {
  atMs: number;
}

export interface PastHit {
  guardId: GuardId;
  mode: GuardMode;
  atMs: number;
  subject: string;
  isSubagent: boolean;
}

export interface HitRecord {
  guardId: GuardId;
  count: number;
  /** Oldest first. */
  recent: PastHit[];
}

const keptCalls = 1000;
const keptCallCharacters = 600_000;
const keptHitsPerGuard = 20;
const maxSubjectLength = 200;
/** A command must stay whole to be parsed again. Of a file's content, the start is enough to judge a guard by. */
const maxCommandLength = 4000;
const maxValueLength = 400;
/** Redaction reads this far past a cut, so that a secret which straddles it is still recognised. */
const redactedLength = 4000;

/** Redacts and shortens the new calls, and forgets the oldest. */
export function withCalls(earlier: PastCall[], calls: PastCall[]): PastCall[] {
  const added = calls.map((call) => ({ ...call, input: shorten(redactDeep(call.input), '') as ToolCall['input'] }));
  const kept = [...earlier, ...added.filter((call) => sizeOf(call) < keptCallCharacters / 20)].slice(-keptCalls);
  let characters = 0;
  const tooOld = kept.findLastIndex((call) => {
    characters += sizeOf(call);
    return characters > keptCallCharacters;
  });
  return kept.slice(tooOld + 1);
}

export function withHit(records: HitRecord[], hit: PastHit): HitRecord[] {
  const { count = 0, recent = [] } = records.find(({ guardId }) => guardId === hit.guardId) ?? {};
  const record = { guardId: hit.guardId, count: count + 1, recent: [...recent, hit].slice(-keptHitsPerGuard) };
  return [...records.filter(({ guardId }) => guardId !== hit.guardId), record];
}

/** What a guard matched, fit to show and to store. */
export function shownSubject(subject: string): string {
  return clip(plainLine(redact(subject.slice(0, redactedLength))), maxSubjectLength);
}

function shorten(value: unknown, key: string): unknown {
  if (typeof value === 'string') return clip(value, key === 'command' ? maxCommandLength : maxValueLength);
  if (Array.isArray(value)) return value.map((item) => shorten(item, key));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, shorten(item, name)]));
}

function sizeOf(call: PastCall): number {
  return JSON.stringify(call).length;
}
