import type { Command } from 'commander';
import { automaticRequests, emptyDay, type RequestRecord } from '../../engine/ledger/day.ts';
import { describeCap, describeOutcome, describeSavings, usageCells, usageKinds } from '../../engine/ledger/describe.ts';
import { rates } from '../../engine/ledger/prices.ts';
import { mergeDays, periodStartMs, type Report, reportOn, type Totals } from '../../engine/ledger/report.ts';
import { purposes } from '../../engine/ledger/request.ts';
import type { Text } from '../../engine/messages/table.ts';
import { foldTyped } from '../../engine/settings/quantities.ts';
import { formatMoment, localDate } from '../../engine/text/moments.ts';
import { clip, plainLine } from '../../engine/text/plain.ts';
import { readDays } from '../../supervisor/ledger/store.ts';
import type { CommandContext } from './context.ts';

const mostDays = 3650;

interface Options {
  days: string;
  project?: boolean;
  list?: boolean;
  json?: boolean;
}

export function addReportCommand(program: Command, context: CommandContext): void {
  const { ledger, commands } = context.text;
  program
    .command('report')
    .description(ledger.command)
    .option('--days <count>', ledger.daysOption, '30')
    .option('--project', ledger.projectOption)
    .option('--list', ledger.listOption)
    .option('--json', commands.jsonOption)
    .action((options: Options) => report(context, options));
}

async function report(context: CommandContext, options: Options): Promise<void> {
  const { workspace, text, settings } = context;
  const nowMs = Date.now();
  const dayCount = parseDays(options.days, text);
  const fromMs = periodStartMs(nowMs, dayCount);
  const { days, problems } = await readDays(workspace, fromMs);
  const only = options.project ? workspace.root : undefined;
  const entries = mergeDays([...days.values()], only);
  const summary = reportOn(entries);
  const today = days.get(localDate(nowMs)) ?? emptyDay();
  const dailyRequests = settings['spend.dailyRequests'];

  if (options.json) {
    context.printJson({
      from: localDate(fromMs),
      to: localDate(nowMs),
      workspace: only ?? null,
      ...summary,
      estimate: { ...summary.estimate, unit: 'input-token equivalents', rates },
      today: { automaticRequests: automaticRequests(today), dailyRequests, refused: today.refused },
      requests: entries.requests,
      keptWarm: entries.keptWarm,
      problems,
    });
  } else {
    context.print(`${text.ledger.title(dayCount, only)}\n`);
    if (entries.requests.length === 0) context.print(text.ledger.nothingYet);
    else context.printTable(options.list ? requestRows(entries.requests, text) : totalRows(summary, text));
    context.print(['', ...describeSavings(summary, text), '', ...describeCap(today, dailyRequests, text)].join('\n'));
  }
  problems.forEach(context.warn);
  if (problems.length > 0) process.exitCode = 1;
}

function parseDays(typed: string, text: Text): number {
  const days = Number(foldTyped(typed).match(/^(\d+) ?(?:d|days?)?$/)?.[1]);
  if (days >= 1 && days <= mostDays) return days;
  throw new Error(text.ledger.badDays(clip(plainLine(typed), 40), mostDays));
}

function totalRows({ purposes: byPurpose, total }: Report, text: Text): string[][] {
  const row = (name: string, totals: Totals) => [name, `${totals.requests}`, `${totals.failed}`, ...usageCells(totals)];
  return [
    [
      text.ledger.purposeHeading,
      text.ledger.requestsHeading,
      text.ledger.failedHeading,
      ...usageKinds.map(text.ledger.usageName),
    ],
    ...purposes.map((purpose) => row(text.ledger.purpose(purpose), byPurpose[purpose])),
    row(text.ledger.total, total),
  ];
}

function requestRows(requests: RequestRecord[], text: Text): string[][] {
  return [
    [
      text.ledger.timeHeading,
      text.ledger.purposeHeading,
      ...usageKinds.map(text.ledger.usageName),
      text.ledger.outcomeHeading,
    ],
    ...requests.map((request) => [
      formatMoment(request.atMs),
      text.ledger.purpose(request.purpose),
      ...usageCells(request.usage),
      describeOutcome(request, text),
    ]),
  ];
}
