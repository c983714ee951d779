import { type KeptWarm, type LedgerDay, type RequestRecord, wasSent } from './day.ts';
import { knownReadRate, rates, readRateOf } from './prices.ts';
import { type Purpose, purposes, type Usage } from './request.ts';

export interface Totals extends Usage {
  requests: number;
  /** Missed the cache, failed, or was cancelled. */
  failed: number;
  /** Requests whose tokens are in no total, because the API reported none. */
  unknownUsage: number;
}

export interface Report {
  purposes: Record<Purpose, Totals>;
  total: Totals;
  rewritesAvoided: { count: number; tokens: number };
  /** In input-token equivalents. `spent` is every refresh and away summary, and a negative `net` is a loss. */
  estimate: { saved: number; spent: number; net: number };
  /** The cache-read rate of each model in that estimate. */
  readRates: { model: string | null; rate: number; isAssumed: boolean }[];
}

export function reportOn({ requests, keptWarm }: Pick<LedgerDay, 'requests' | 'keptWarm'>): Report {
  const sent = requests.filter(wasSent);
  const totalsFor = (wanted: Purpose) => totalsOf(sent.filter(({ purpose }) => purpose === wanted));
  const whileAway = sent.filter(({ purpose }) => purpose === 'refresh' || purpose === 'away');
  const saved = Math.round(sum(keptWarm, savingOf));
  const spent = Math.round(sum(whileAway, costOf));
  return {
    purposes: Object.fromEntries(purposes.map((purpose) => [purpose, totalsFor(purpose)])) as Report['purposes'],
    total: totalsOf(sent),
    rewritesAvoided: { count: keptWarm.length, tokens: sum(keptWarm, ({ tokens }) => tokens) },
    estimate: { saved, spent, net: saved - spent },
    readRates: [...new Set([...whileAway, ...keptWarm].map(({ model }) => model))].map((model) => ({
      model: model ?? null,
      rate: readRateOf(model),
      isAssumed: knownReadRate(model) === undefined,
    })),
  };
}

export function mergeDays(days: LedgerDay[], workspace?: string): LedgerDay {
  const isWanted = (entry: { workspace: string }) => workspace === undefined || entry.workspace === workspace;
  return {
    requests: days.flatMap((day) => day.requests).filter(isWanted),
    keptWarm: days.flatMap((day) => day.keptWarm).filter(isWanted),
    refused: sum(days, (day) => day.refused),
  };
}

/** Local midnight at the start of a period of this many days, the last of which is today. */
export function periodStartMs(nowMs: number, days: number): number {
  const now = new Date(nowMs);
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - days + 1).getTime();
}

/** A request with no reported usage is priced as one read of its conversation, so that it cannot flatter the net. */
export function costOf({ usage, ttl = '5m', contextTokens = 0, outcome, model }: RequestRecord): number {
  const readRate = readRateOf(model);
  if (!usage) return outcome === 'api-error' || outcome === 'unavailable' ? 0 : contextTokens * readRate;
  return (
    usage.inputTokens +
    usage.cacheReadTokens * readRate +
    usage.cacheWriteTokens * rates.cacheWrite[ttl] +
    usage.outputTokens * rates.output
  );
}

/** The returning request read these tokens where it would have written them. */
export function savingOf({ tokens, ttl, model }: KeptWarm): number {
  return tokens * (rates.cacheWrite[ttl] - readRateOf(model));
}

function totalsOf(requests: RequestRecord[]): Totals {
  const tokens = (kind: keyof Usage) => sum(requests, ({ usage }) => usage?.[kind] ?? 0);
  return {
    requests: requests.length,
    failed: requests.filter(({ outcome }) => outcome !== 'answered' && outcome !== 'unfinished').length,
    unknownUsage: requests.filter(({ usage }) => !usage).length,
    inputTokens: tokens('inputTokens'),
    outputTokens: tokens('outputTokens'),
    cacheReadTokens: tokens('cacheReadTokens'),
    cacheWriteTokens: tokens('cacheWriteTokens'),
  };
}

function sum<Item>(items: Item[], figureOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + figureOf(item), 0);
}
