import type { Text } from '../messages/table.ts';
import { formatTokens } from '../text/figures.ts';
import { plainLine } from '../text/plain.ts';
import { automaticRequests, type LedgerDay, type RequestRecord } from './day.ts';
import { rates } from './prices.ts';
import type { Report } from './report.ts';
import type { Usage } from './request.ts';

/** In the order of the tables' columns. */
export const usageKinds = ['inputTokens', 'cacheReadTokens', 'cacheWriteTokens', 'outputTokens'] as const;

export function usageCells(usage: Usage | undefined): string[] {
  return usageKinds.map((kind) => (usage ? formatTokens(usage[kind]) : '?'));
}

export function describeOutcome({ outcome, status }: RequestRecord, text: Text): string {
  return text.ledger.outcome({ reason: outcome, status });
}

/** The sentences under the table. */
export function describeSavings({ rewritesAvoided, estimate, total, readRates }: Report, text: Text): string[] {
  const hasEstimate = estimate.saved > 0 || estimate.spent > 0;
  const assumed = readRates.filter(({ isAssumed }) => isAssumed).map(({ model }) => model && plainLine(model));
  return [
    ...(total.unknownUsage > 0 ? [text.ledger.unknownUsage(total.unknownUsage)] : []),
    text.ledger.avoided(rewritesAvoided.count, rewritesAvoided.tokens),
    ...(hasEstimate ? [text.ledger.net(estimate.net), text.ledger.netParts(estimate.saved, estimate.spent)] : []),
    ...(hasEstimate ? assumed.map((model) => text.ledger.assumedRate(model, rates.cacheRead)) : []),
  ];
}

export function describeCap(today: LedgerDay, dailyRequests: number, text: Text): string[] {
  return [
    text.ledger.today(automaticRequests(today), dailyRequests),
    ...(today.refused > 0 ? [text.ledger.refused(today.refused)] : []),
  ];
}
