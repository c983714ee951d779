import type { Candidate } from '../../../../engine/promotion/candidates.ts';
import type { Plan } from '../../../../engine/promotion/plan.ts';
import { ignoredAmong } from '../../../../supervisor/promotion/ignored.ts';
import { setStanding } from '../../../../supervisor/promotion/items.ts';
import { listOffers, type Offer } from '../../../../supervisor/promotion/offers.ts';
import { promote, takeBack } from '../../../../supervisor/promotion/promote.ts';
import type { Command, DetailLine, Entry, ReviewContext, Source } from '../../source.ts';
import { announcing } from './announce.ts';
import { diffLines, wholeDiffCommands } from './diff.ts';

export const offersSource: Source = {
  view: 'inbox',
  revision: (snapshot) => snapshot.promotion.revision,
  async load(context) {
    const { workspace, snapshot } = context;
    const offers = await listOffers(workspace);
    // The repository can change with no event of ours, as when a teammate's promotion is pulled.
    if (offers.length !== snapshot.promotion.waiting) context.dispatch({ type: 'promotion/outdated' });
    const paths = offers.flatMap((offer) => ('plan' in offer ? offer.plan.changes.map(({ path }) => path) : []));
    const ignored = await ignoredAmong(workspace.worktree ?? workspace.root, [...new Set(paths)]);
    return offers.map((offer) => entryOf(offer, ignored, context));
  },
};

function entryOf(offer: Offer, ignored: string[], context: ReviewContext): Entry {
  const { text } = context;
  const { candidate } = offer;
  const why: DetailLine = {
    text: text.promotion.why(candidate.kind, candidate.kind === 'guard' ? 0 : candidate.count),
  };
  const head = {
    id: `promotion:${candidate.kind}:${candidate.id}`,
    badge: text.promotion.offerBadge,
    title: candidate.title,
  };
  if ('problem' in offer) {
    return {
      ...head,
      detail: () => [why, { text: '' }, { text: offer.problem, style: 'warning' }],
      commands: () => [declineCommand(candidate, context)],
    };
  }
  const { plan } = offer;
  const warnings = plan.changes
    .filter(({ path }) => ignored.includes(path))
    .map(({ path }): DetailLine => ({ text: text.promotion.ignored(path), style: 'warning' }));
  return {
    ...head,
    note: plan.path.split('/').at(-1),
    searchText: plan.path,
    detail: () => [why, ...warnings, ...diffLines(plan.changes, text)],
    commands: () => [
      writeCommand(candidate, plan, context),
      declineCommand(candidate, context),
      ...wholeDiffCommands(candidate.title, plan.changes, text),
    ],
  };
}

/** Not on the key that approves the Inbox's other entries, and never in a batch: each diff gets its own yes. */
function writeCommand(candidate: Candidate, plan: Plan, { text }: ReviewContext): Command {
  return {
    key: 'w',
    label: text.promotion.write,
    async run(context) {
      const record = await announcing(
        context,
        candidate.kind,
        promote(context.workspace, candidate, plan, context.nowMs),
      );
      return {
        message: text.promotion.wrote(plan.path),
        undo: () => announcing(context, candidate.kind, takeBack(context.workspace, record)),
      };
    },
  };
}

function declineCommand(candidate: Candidate, { text }: ReviewContext): Command {
  return {
    key: 'r',
    label: text.promotion.decline,
    isBatchable: true,
    async run(context) {
      await announcing(context, candidate.kind, setStanding(context.workspace, candidate, { status: 'declined' }));
      return {
        message: text.promotion.declined,
        undo: () => announcing(context, candidate.kind, setStanding(context.workspace, candidate, undefined)),
      };
    },
  };
}
