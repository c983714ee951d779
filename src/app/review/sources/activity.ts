import type { Notice } from '../../../engine/core/notice.ts';
import {
  automaticRequests,
  emptyDay,
  type KeptWarm,
  type LedgerDay,
  type RequestRecord,
} from '../../../engine/ledger/day.ts';
import { describeCap, describeOutcome, describeSavings, usageKinds } from '../../../engine/ledger/describe.ts';
import { costOf, mergeDays, periodStartMs, reportOn, savingOf } from '../../../engine/ledger/report.ts';
import { purposes, type Usage } from '../../../engine/ledger/request.ts';
import type { Text } from '../../../engine/messages/table.ts';
import { formatDuration, formatTokens } from '../../../engine/text/figures.ts';
import { formatMoment, localDate } from '../../../engine/text/moments.ts';
import { readDays } from '../../../supervisor/ledger/store.ts';
import type { DetailLine, Entry, ReviewContext, Source } from '../source.ts';
import { problemEntry } from './problem.ts';

/** `ctx report` reaches further back. */
const shownDays = 7;

type Timed = Omit<Entry, 'commands' | 'note'> & { atMs: number };

export const activitySources: Source[] = [
  {
    view: 'activity',
    revision: ({ idle, notices }) => `${idle.ledger.revision} ${notices.length} ${notices.at(-1)?.atMs}`,
    async load(context) {
      const { workspace, snapshot, text, nowMs } = context;
      const { days, problems } = await readDays(workspace, periodStartMs(nowMs, shownDays));
      const week = mergeDays([...days.values()]);
      const timed = [
        ...week.requests.map((request) => requestEntry(request, text)),
        ...week.keptWarm.map((entry) => keptWarmEntry(entry, text)),
        ...snapshot.notices.map((notice, index) => noticeEntry(notice, index, text)),
      ];
      const entries = [
        totalsEntry(week, days.get(localDate(nowMs)) ?? emptyDay(), context),
        ...problems.map((problem) => problemEntry(problem, text.ledger.problemBadge, problem)),
        ...timed
          .sort((first, second) => second.atMs - first.atMs)
          .map(({ atMs, ...entry }) => ({ ...entry, note: shortMoment(atMs, nowMs) })),
      ];
      return entries.map((entry) => ({ ...entry, commands: () => [] }));
    },
  },
];

function totalsEntry(week: LedgerDay, today: LedgerDay, { text, snapshot }: ReviewContext): Omit<Entry, 'commands'> {
  const report = reportOn(week);
  const dailyRequests = snapshot.settings['spend.dailyRequests'];
  const used = purposes.filter((purpose) => report.purposes[purpose].requests > 0);
  return {
    id: 'totals',
    badge: text.ledger.total,
    title: text.ledger.weekTitle(report.total.requests, shownDays),
    note: text.ledger.todayShort(automaticRequests(today), dailyRequests),
    detail: () => [
      { text: text.ledger.title(shownDays, undefined), style: 'heading' },
      ...used.map((purpose) => {
        const totals = report.purposes[purpose];
        return {
          text: text.idle.labelled(`${text.ledger.purpose(purpose)} ×${totals.requests}`, usageLine(totals, text)),
        };
      }),
      ...['', ...describeSavings(report, text), '', ...describeCap(today, dailyRequests, text)].map((line) => ({
        text: line,
      })),
    ],
  };
}

function requestEntry(request: RequestRecord, text: Text): Timed {
  const { usage, durationMs } = request;
  const outcome = describeOutcome(request, text);
  const isFine = request.outcome === 'answered';
  const facts = [
    formatMoment(request.atMs),
    request.isUserAsked ? text.ledger.userAsked : text.ledger.automatic,
    request.model,
    durationMs === undefined ? undefined : formatDuration(durationMs),
  ];
  return {
    id: request.id,
    atMs: request.atMs,
    badge: text.ledger.purpose(request.purpose),
    title: [isFine && usage ? '' : outcome, usage && usageLine(usage, text)].filter(Boolean).join(' · '),
    searchText: `${text.ledger.purpose(request.purpose)} ${request.workspace} ${request.sessionId} ${request.model ?? ''}`,
    detail: () => [
      {
        text: text.idle.labelled(text.ledger.purpose(request.purpose), outcome),
        style: isFine ? 'heading' : 'warning',
      },
      { text: facts.filter(Boolean).join(' · ') },
      { text: usage ? usageLine(usage, text) : text.ledger.noUsage },
      ...(usage ? [{ text: text.ledger.estimatedCost(costOf(request)) }] : []),
      ...originLines(request),
    ],
  };
}

function keptWarmEntry(entry: KeptWarm, text: Text): Timed {
  const title = text.ledger.keptWarm(entry.tokens, entry.awayMs);
  return {
    id: `kept-warm ${entry.sessionId} ${entry.atMs}`,
    atMs: entry.atMs,
    badge: text.ledger.keptWarmBadge,
    title,
    searchText: entry.workspace,
    detail: () => [
      { text: title, style: 'heading' },
      { text: text.ledger.estimatedSaving(savingOf(entry)) },
      ...originLines(entry),
    ],
  };
}

/** The pane cuts a long event short, and soon drops it. */
function noticeEntry({ atMs, tone, text: line }: Notice, index: number, text: Text): Timed {
  const isTrouble = tone === 'warning' || tone === 'error';
  return {
    id: `event ${atMs} ${index}`,
    atMs,
    badge: isTrouble ? text.ledger.problemBadge : text.ledger.eventBadge,
    title: line,
    detail: () => [{ text: line, style: isTrouble ? 'warning' : undefined }],
  };
}

function usageLine(usage: Usage, text: Text): string {
  return usageKinds
    .filter((kind) => usage[kind] > 0)
    .map((kind) => `${text.ledger.usageName(kind).toLowerCase()} ${formatTokens(usage[kind])}`)
    .join(', ');
}

function originLines({ workspace, sessionId }: Pick<KeptWarm, 'workspace' | 'sessionId'>): DetailLine[] {
  return ['', workspace, sessionId].map((line) => ({ text: line, style: 'muted' }));
}

function shortMoment(atMs: number, nowMs: number): string {
  return formatMoment(atMs).slice(localDate(atMs) === localDate(nowMs) ? '2026-01-05 '.length : '2026-'.length);
}
