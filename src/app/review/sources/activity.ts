import type { ActivityLine } from '../../../engine/core/notice.ts';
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
import { errorMessage } from '../../../engine/text/errors.ts';
import { formatDuration, formatTokens } from '../../../engine/text/figures.ts';
import { formatClock, formatMoment, localDate } from '../../../engine/text/moments.ts';
import { keptDays, listHappenings } from '../../../supervisor/activity/store.ts';
import { readDays } from '../../../supervisor/ledger/store.ts';
import type { AppText } from '../../messages/table.ts';
import { withToneMark } from '../../ui/rows.ts';
import type { DetailLine, Entry, ReviewContext, Source } from '../source.ts';
import { problemEntry } from './problem.ts';

type Timed = Omit<Entry, 'commands' | 'note'> & { atMs: number };

export const activitySources: Source[] = [
  {
    view: 'activity',
    revision: ({ idle, activity, notices }) => [idle.ledger.revision, activity.revision, notices.at(-1)?.atMs],
    async load(context) {
      const { workspace, snapshot, text, nowMs } = context;
      const { days, problems } = await readDays(workspace, periodStartMs(nowMs, keptDays));
      const stored = await listHappenings(workspace).catch((error) => {
        problems.push(errorMessage(error));
        return [];
      });
      const unsaved = snapshot.notices.filter(({ atMs }) => !stored.some((saved) => saved.atMs === atMs));
      const week = mergeDays([...days.values()]);
      const timed = [
        ...week.requests.map((request) => requestEntry(request, text)),
        ...week.keptWarm.map((entry) => keptWarmEntry(entry, text)),
        ...[...stored, ...unsaved].map((happening, index) => happeningEntry(happening, index, text)).reverse(),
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
    title: text.ledger.weekTitle(report.total.requests, keptDays),
    note: text.ledger.todayShort(automaticRequests(today), dailyRequests),
    detail: () => [
      { text: text.ledger.title(keptDays, undefined), style: 'heading' },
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

function requestEntry(request: RequestRecord, text: AppText): Timed {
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
    tone: isFine ? undefined : 'warning',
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

function keptWarmEntry(entry: KeptWarm, text: AppText): Timed {
  const title = text.ledger.keptWarm(entry.tokens, entry.awayMs);
  return {
    id: `kept-warm ${entry.sessionId} ${entry.atMs}`,
    atMs: entry.atMs,
    badge: text.ledger.keptWarmBadge,
    tone: 'good',
    title,
    searchText: entry.workspace,
    detail: () => [
      { text: title, style: 'heading' },
      { text: text.ledger.estimatedSaving(savingOf(entry)) },
      ...originLines(entry),
    ],
  };
}

function happeningEntry({ atMs, tone, topic, text: line }: ActivityLine, index: number, text: AppText): Timed {
  return {
    id: `event ${atMs} ${index}`,
    atMs,
    badge: text.review.topic(topic),
    tone: tone === 'info' ? undefined : tone,
    title: withToneMark(tone, line),
    detail: () => [{ text: line }, { text: formatMoment(atMs), style: 'muted' }],
  };
}

function usageLine(usage: Usage, text: AppText): string {
  return usageKinds
    .filter((kind) => usage[kind] > 0)
    .map((kind) => `${text.ledger.usageName(kind).toLowerCase()} ${formatTokens(usage[kind])}`)
    .join(', ');
}

function originLines({ workspace, sessionId }: Pick<KeptWarm, 'workspace' | 'sessionId'>): DetailLine[] {
  return ['', workspace, sessionId].map((line) => ({ text: line, style: 'path' }));
}

function shortMoment(atMs: number, nowMs: number): string {
  return localDate(atMs) === localDate(nowMs) ? formatClock(atMs) : formatMoment(atMs).slice('2026-'.length);
}
