import { describeCheck, guardName } from '../../../engine/guards/describe.ts';
import { type Guard, scopeOfGuard, waitingSets } from '../../../engine/guards/guard.ts';
import type { Text } from '../../../engine/messages/table.ts';
import { listGuards } from '../../../supervisor/guards/store.ts';
import type { Entry, ReviewContext, Source } from '../source.ts';
import { guardCommands, tabCommands } from './guards/commands.ts';
import { type Details, loadDetails } from './guards/detail.ts';
import { starterOffer, waitingStarterEntry } from './guards/starter.ts';
import { promoteCommand } from './promotion/request.ts';

const tones = { on: 'good', proposed: 'warning', off: undefined } as const;
const revision: Source['revision'] = ({ guards }) => guards.revision;

export const guardsSources: Source[] = [
  { view: 'inbox', revision, load: (context) => loadEntries(context, true) },
  {
    view: 'guards',
    revision,
    load: (context) => loadEntries(context, false),
    commands: tabCommands,
    emptyText: (text) => text.guards.emptyTab,
  },
];

export const starterOfferSource: Source = { view: 'guards', revision, load: starterOffer };

async function loadEntries(context: ReviewContext, isInbox: boolean): Promise<Entry[]> {
  const guards = await listGuards(context.workspace);
  const sets = waitingSets(guards);
  // A starter set that waits is one row, since it takes one approval.
  const starters = sets.filter((set) => set.length > 1);
  const alone = (isInbox ? sets.flat() : guards).filter((guard) => !starters.some((set) => set.includes(guard)));
  const details = alone.length > 0 ? await loadDetails(context) : undefined;
  return [
    ...starters.map((set) => waitingStarterEntry(set, isInbox, context.text)),
    ...(details ? alone.map((guard) => guardEntry(guard, details, isInbox, context.text)) : []),
  ];
}

function guardEntry(guard: Guard, details: Details, isInbox: boolean, text: Text): Entry {
  const words = text.guards;
  const { id, request } = guard;
  const scope = scopeOfGuard(id) === 'user' && words.scopeName('user');
  const hits = !isInbox && words.hitCount(details.hitCount(guard));
  return {
    id: `guard-${id}`,
    badge: isInbox ? words.badge : words.state(guard.state),
    tone: isInbox ? undefined : tones[guard.state],
    title: request ? words.requestTitle(id, request, guardName(guard)) : `${id}. ${guardName(guard)}`,
    note: [scope, words.mode(guard.mode), hits].filter(Boolean).join(' · '),
    searchText: [guard.tool, describeCheck(guard, text), guard.message].join(' '),
    detail: () => details.lines(guard),
    commands: () => [
      ...guardCommands(guard, text),
      ...(isInbox ? [] : [promoteCommand({ kind: 'guard', id: String(id) }, text)]),
    ],
  };
}
