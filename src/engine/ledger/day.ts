import * as z from 'zod/mini';
import { isCacheMiss, type ModelResult, promptedPurposes, purposes } from './request.ts';

const count = z.number().check(z.nonnegative());
const ttl = z.enum(['5m', '1h']);
const origin = { atMs: count.check(z.lte(Date.UTC(9999, 0))), workspace: z.string(), sessionId: z.string() };

const requestRecord = z.object({
  id: z.string(),
  ...origin,
  purpose: z.enum(purposes),
  isUserAsked: z.boolean(),
  /** `unfinished` is still running, or its process ended first. */
  outcome: z.enum([
    'unfinished',
    'answered',
    'missed',
    'nothing-to-fork',
    'api-error',
    'empty',
    'timeout',
    'cancelled',
    'capped',
    'plan-limit',
    'unavailable',
  ]),
  /** The next two describe the conversation that a fork read. */
  contextTokens: z.optional(count),
  ttl: z.optional(ttl),
  model: z.optional(z.string()),
  durationMs: z.optional(count),
  status: z.optional(count),
  /** Absent where the API reported none, which is not the same as nothing spent. */
  usage: z.optional(
    z.object({ inputTokens: count, outputTokens: count, cacheReadTokens: count, cacheWriteTokens: count }),
  ),
});

const keptWarm = z.object({ ...origin, tokens: count, ttl, awayMs: count, model: z.optional(z.string()) });

/** One local calendar day, of every workspace and terminal. It holds figures and never a prompt or a reply. */
export const ledgerDay = z.object({
  requests: z.array(requestRecord),
  keptWarm: z.array(keptWarm),
  /** Requests that the cap stopped. They are only counted, so that a runaway cannot fill the disk either. */
  refused: count,
});

export type RequestRecord = z.infer<typeof requestRecord>;
export type PromptedRequest = Pick<RequestRecord, 'outcome' | 'usage'> & {
  purpose: (typeof promptedPurposes)[number];
  durationMs: number;
};
export type KeptWarm = z.infer<typeof keptWarm>;
export type LedgerDay = z.infer<typeof ledgerDay>;

export function emptyDay(): LedgerDay {
  return { requests: [], keptWarm: [], refused: 0 };
}

/** What `spend.dailyRequests` counts. */
export function automaticRequests(day: LedgerDay): number {
  const isPrompted = ({ purpose }: RequestRecord) => promptedPurposes.some((prompted) => prompted === purpose);
  return day.requests.filter((request) => !request.isUserAsked && !isPrompted(request) && wasSent(request)).length;
}

export function wasSent({ outcome }: RequestRecord): boolean {
  return outcome !== 'nothing-to-fork' && outcome !== 'capped' && outcome !== 'plan-limit';
}

/** This share of `spend.dailyRequests` is kept for handoffs, so that refreshes and notes stop first. */
const handoffShare = 0.1;

/** Where everything but handoffs stops, on a day without one. */
export function capBeforeHandoffs(dailyRequests: number): number {
  return dailyRequests - Math.ceil(dailyRequests * handoffShare);
}

export function admit(day: LedgerDay, request: RequestRecord, dailyRequests: number): LedgerDay {
  const keptRequests = dailyRequests - capBeforeHandoffs(dailyRequests);
  const handoffs = automaticRequests({ ...day, requests: day.requests.filter(({ purpose }) => purpose === 'handoff') });
  const unusedRequests = Math.max(0, keptRequests - handoffs);
  const leftRequests = dailyRequests - automaticRequests(day);
  // The kept share holds even where the cap was lowered below what the others have already used.
  const hasRoom =
    request.purpose === 'handoff' ? leftRequests > 0 || unusedRequests > 0 : leftRequests > unusedRequests;
  return request.isUserAsked || hasRoom ? withRequest(day, request) : { ...day, refused: day.refused + 1 };
}

/** Adds the record, or replaces the one with its id. */
export function withRequest(day: LedgerDay, request: RequestRecord): LedgerDay {
  const index = day.requests.findIndex(({ id }) => id === request.id);
  return { ...day, requests: index < 0 ? [...day.requests, request] : day.requests.with(index, request) };
}

export function finished(request: RequestRecord, result: ModelResult, nowMs: number): RequestRecord {
  const usage = result.usage && Object.values(result.usage).some(Boolean) ? result.usage : undefined;
  const ending = { ...request, usage, durationMs: Math.max(0, nowMs - request.atMs) };
  // A refresh allows one token, which may well hold no text.
  const isRefreshed = request.purpose === 'refresh' && usage && !result.isAnswered && result.reason === 'empty';
  if (!result.isAnswered && !isRefreshed) return { ...ending, outcome: result.reason, status: result.status };
  const isMiss = request.purpose === 'refresh' && usage && isCacheMiss(usage, request.contextTokens);
  return {
    ...ending,
    outcome: isMiss ? 'missed' : 'answered',
    model: (result.isAnswered && result.model) || request.model,
  };
}
