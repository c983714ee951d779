import { describeCheck } from '../../../engine/guards/describe.ts';
import { type Guard, isWaiting } from '../../../engine/guards/guard.ts';
import { listGuards } from '../../../supervisor/guards/store.ts';
import type { Entry, ReviewContext, Source } from '../source.ts';
import { guardCommands, tabCommands } from './guards/commands.ts';
import { loadDetails } from './guards/detail.ts';
import { promoteCommand } from './promotion/request.ts';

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

async function loadEntries(context: ReviewContext, isInbox: boolean): Promise<Entry[]> {
  const { text } = context;
  const words = text.guards;
  const guards = (await listGuards(context.workspace)).filter((guard) => !isInbox || isWaiting(guard));
  if (guards.length === 0) return [];
  const details = await loadDetails(context);
  const title = (guard: Guard) => {
    const check = describeCheck(guard, text);
    return guard.request ? words.requestTitle(guard.id, guard.request, check) : `${guard.id}. ${check}`;
  };
  return guards.map((guard) => ({
    id: `guard-${guard.id}`,
    badge: isInbox ? words.badge : words.state(guard.state),
    title: title(guard),
    note: [words.mode(guard.mode), ...(isInbox ? [] : [words.hitCount(details.hitCount(guard))])].join(' · '),
    searchText: [guard.tool, guard.name, guard.message].join(' '),
    detail: () => details.lines(guard),
    commands: () => [
      ...guardCommands(guard, text),
      ...(isInbox ? [] : [promoteCommand({ kind: 'guard', id: String(guard.id) }, text)]),
    ],
  }));
}
