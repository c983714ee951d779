import { describeCheck, replayLines } from '../../../../engine/guards/describe.ts';
import { type Guard, scopeOfGuard } from '../../../../engine/guards/guard.ts';
import { errorMessage } from '../../../../engine/text/errors.ts';
import { formatMoment } from '../../../../engine/text/moments.ts';
import { listCalls, listHits, whereabouts } from '../../../../supervisor/guards/history.ts';
import { guardsPath } from '../../../../supervisor/guards/path.ts';
import type { DetailLine, ReviewContext } from '../../source.ts';

export type Details = Awaited<ReturnType<typeof loadDetails>>;

const shownReplayHits = 20;

/** Reads the history once for a whole tab. A guard is replayed only when it is first looked at. */
export async function loadDetails({ workspace, text }: ReviewContext) {
  const words = text.guards;
  const warnings: DetailLine[] = [];
  const warn = (error: unknown) => {
    warnings.push({ text: errorMessage(error), style: 'warning' });
    return [];
  };
  const [records, calls, { replay }] = await Promise.all([
    listHits(workspace).catch(warn),
    listCalls(workspace).catch(warn),
    import('../../../../engine/guards/authoring/replay.ts'),
  ]);
  const recordOf = (guard: Guard) => records.find(({ guardId }) => guardId === guard.id);
  const known = new Map<Guard, DetailLine[]>();

  function describe(guard: Guard): DetailLine[] {
    const { request, promotion, examples } = guard;
    const scope = scopeOfGuard(guard.id);
    const { count = 0, recent = [] } = recordOf(guard) ?? {};
    const hits = recent.toReversed().map(({ atMs, mode, subject, isSubagent }) => {
      return `${formatMoment(atMs)} ${words.outcome(mode)}  ${subject}${isSubagent ? words.bySubagent : ''}`;
    });
    const lines: DetailLine[] = request ? [{ text: words.requestDetail(request), style: 'warning' }] : [];
    lines.push({ text: words.effect(guard.mode, guard.tool, describeCheck(guard, text)) });
    lines.push({ text: words.holdsIn(scope), style: 'muted' });
    if (guard.name && guard.entryId) lines.push({ text: words.draftedFrom(guard.name), style: 'muted' });
    if (promotion?.state === 'promoted') lines.push({ text: words.promotedTo(promotion.path), style: 'muted' });
    return [
      ...lines,
      ...section(words.messageHeading, [guard.message]),
      ...section(words.hitCount(count), hits),
      ...section(
        words.replayHeading,
        replayLines(replay(guard, calls, whereabouts(workspace).place), shownReplayHits, text),
      ),
      ...section(words.examplesHeading, [
        ...examples.bad.map(words.badExample),
        ...examples.good.map(words.goodExample),
      ]),
      ...warnings,
      { text: guardsPath(workspace, scope), style: 'path' },
    ];
  }

  return {
    hitCount: (guard: Guard) => recordOf(guard)?.count ?? 0,
    lines(guard: Guard): DetailLine[] {
      const lines = known.get(guard) ?? describe(guard);
      known.set(guard, lines);
      return lines;
    },
  };
}

function section(heading: string, lines: string[]): DetailLine[] {
  return lines.length === 0
    ? []
    : [{ text: '' }, { text: heading, style: 'heading' }, ...lines.map((text) => ({ text }))];
}
