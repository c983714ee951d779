import type { Candidate } from '../../../../engine/promotion/candidates.ts';
import { ignoredAmong } from '../../../../supervisor/promotion/ignored.ts';
import { setStanding } from '../../../../supervisor/promotion/items.ts';
import { listOffers, type Offer } from '../../../../supervisor/promotion/offers.ts';
import type { Command, Entry, ReviewContext, Source } from '../../source.ts';
import { announcing } from './announce.ts';
import { wholeDiffCommands } from './diff.ts';
import { editCommands, offerLines, whyLine, writeCommand } from './request.ts';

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
  const head = {
    id: `promotion:${candidate.kind}:${candidate.id}`,
    badge: text.promotion.offerBadge,
    title: candidate.title,
  };
  if ('problem' in offer) {
    return {
      ...head,
      detail: () => [whyLine(candidate, text), { text: '' }, { text: offer.problem, style: 'warning' }],
      commands: () => [declineCommand(candidate, context)],
    };
  }
  const { plan } = offer;
  return {
    ...head,
    note: plan.path.split('/').at(-1),
    searchText: plan.path,
    detail: () => offerLines(offer, ignored, text),
    commands: () => [
      writeCommand('w', offer, text),
      ...editCommands(candidate, text),
      declineCommand(candidate, context),
      ...wholeDiffCommands(candidate.title, plan.changes, text),
    ],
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
