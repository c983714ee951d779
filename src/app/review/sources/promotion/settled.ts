import type { Candidate } from '../../../../engine/promotion/candidates.ts';
import type { FileChange } from '../../../../engine/promotion/plan.ts';
import { formatMoment } from '../../../../engine/text/moments.ts';
import { listCandidates, setStanding } from '../../../../supervisor/promotion/items.ts';
import { type Journal, journalFile, type PromotionRecord } from '../../../../supervisor/promotion/journal.ts';
import { explain } from '../../../../supervisor/promotion/offers.ts';
import { removalOf, takeBack } from '../../../../supervisor/promotion/promote.ts';
import type { Command, Entry, ReviewContext, Source } from '../../source.ts';
import { announcing } from './announce.ts';
import { diffLines, wholeDiffCommands } from './diff.ts';

/** What was promoted or declined, at the end of its own tab, where either can be reversed at any time. */
export function settledSource(view: 'memories' | 'rules' | 'guards'): Source {
  return {
    view,
    revision: (snapshot) => snapshot.promotion.revision,
    async load(context) {
      const journal = await journalFile(context.workspace).read();
      // Reading every entry again is slow in a large store, and only the Rules tab lists what was declined.
      if (view !== 'rules' && journal.records.length === 0) return [];
      const candidates = await listCandidates(context.workspace);
      const memoryIds = new Set(candidates.flatMap((each) => (each.kind !== 'guard' && each.isMemory ? each.id : [])));
      const belongs = ({ kind, id }: Pick<Candidate, 'kind' | 'id'>) =>
        view === (kind === 'guard' ? 'guards' : memoryIds.has(id) ? 'memories' : 'rules');
      const declined = candidates.filter(
        (each) => view === 'rules' && belongs(each) && each.standing === 'declined' && each.isSettled,
      );
      return [
        ...journal.records.filter(belongs).map((record) => promotedEntry(record, journal, context)),
        ...declined.map((candidate) => declinedEntry(candidate, context)),
      ];
    },
  };
}

function promotedEntry(record: PromotionRecord, journal: Journal, context: ReviewContext): Entry {
  const { text, workspace } = context;
  const { kind, id, title, path, atMs } = record;
  const head = {
    id: `promoted:${kind}:${id}:${atMs}`,
    badge: text.promotion.promotedBadge,
    title,
    note: path.split('/').at(-1),
    searchText: path,
  };
  let changes: FileChange[];
  try {
    changes = removalOf(workspace, record, journal);
  } catch (error) {
    return { ...head, detail: () => [{ text: explain(error), style: 'warning' }], commands: () => [] };
  }
  const takeOut: Command = {
    key: 'x',
    label: text.promotion.takeBack,
    async run() {
      await announcing(context, kind, takeBack(workspace, record, changes));
      return { message: changes.length > 0 ? text.promotion.tookBack(path) : text.promotion.backInUse };
    },
  };
  const lead =
    changes.length > 0 ? text.promotion.promotedOn(path, formatMoment(atMs)) : text.promotion.notAsWritten(path);
  return {
    ...head,
    detail: () => [{ text: lead }, ...diffLines(changes, text)],
    commands: () => [takeOut, ...wholeDiffCommands(title, changes, text)],
  };
}

function declinedEntry(candidate: Candidate, context: ReviewContext): Entry {
  const { text, workspace } = context;
  const offerAgain: Command = {
    key: 'o',
    label: text.promotion.offerAgain,
    isBatchable: true,
    async run() {
      await announcing(context, candidate.kind, setStanding(workspace, candidate, undefined));
      return {
        message: text.promotion.reoffered,
        undo: () => announcing(context, candidate.kind, setStanding(workspace, candidate, { status: 'declined' })),
      };
    },
  };
  return {
    id: `declined:${candidate.kind}:${candidate.id}`,
    badge: text.promotion.declinedBadge,
    title: candidate.title,
    detail: () => [{ text: text.promotion.wasDeclined }],
    commands: () => [offerAgain],
  };
}
