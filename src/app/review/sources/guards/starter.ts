import type { Scope } from '../../../../engine/core/scope.ts';
import { applyChange } from '../../../../engine/guards/authoring/changes.ts';
import type { CheckedGuard } from '../../../../engine/guards/authoring/check.ts';
import { describeCheck, guardName } from '../../../../engine/guards/describe.ts';
import { type Guard, scopeOfGuard } from '../../../../engine/guards/guard.ts';
import { starterGuards } from '../../../../engine/guards/starter/set.ts';
import type { Text } from '../../../../engine/messages/table.ts';
import { addStarter, isStarterOffered, settleStarterOffer } from '../../../../supervisor/guards/starter.ts';
import { asShown, guardsFile, listGuards } from '../../../../supervisor/guards/store.ts';
import { inUserLanguage } from '../../../../supervisor/storage/language.ts';
import type { Command, DetailLine, Entry, ReviewContext } from '../../source.ts';
import { announced, putBack } from './commands.ts';

export async function starterOffer({ workspace, text }: ReviewContext): Promise<Entry[]> {
  if (!(await isStarterOffered(workspace))) return [];
  const words = text.guards;
  const set = starterGuards(inUserLanguage);
  const accept = (key: string, scope: Scope): Command => ({
    key,
    label: words.starterOnKey(scope),
    async run(context) {
      const before = await listGuards(workspace);
      const after = await addStarter(workspace, scope, { turnsOn: true, isUsers: true });
      return announced(context, words.starterOn(scope), async () => {
        await putBack(workspace, before, after);
        await settleStarterOffer(workspace, scope, false);
      });
    },
  });
  const decline = async (context: ReviewContext) => {
    await settleStarterOffer(workspace, 'user', true);
    return announced(context, words.starterDeclined, () => settleStarterOffer(workspace, 'user', false));
  };
  const commands = [accept('a', 'project'), accept('p', 'user'), { key: 'r', label: words.rejectKey, run: decline }];
  return [{ ...setEntry(set, text), id: 'guard-starter', badge: words.starterBadge, commands: () => commands }];
}

/** The starter guards that a command has proposed for one scope. */
export function waitingStarterEntry(set: Guard[], isInbox: boolean, text: Text): Entry {
  const words = text.guards;
  const scope = scopeOfGuard(set[0]?.id ?? 0);
  const settle = (kind: 'on' | 'off', message: string) => async (context: ReviewContext) => {
    const settled = (guard: Guard) => {
      const shown = set.find(({ id }) => id === guard.id);
      return (shown && applyChange(asShown(guard, shown), { kind }, true).guard) ?? guard;
    };
    await guardsFile(context.workspace, scope).update((book) => ({ ...book, guards: book.guards.map(settled) }));
    return announced(context, message, () => putBack(context.workspace, set, set));
  };
  return {
    ...setEntry(set, text),
    id: `guard-starter-${scope}`,
    badge: isInbox ? words.badge : words.state('proposed'),
    tone: isInbox ? undefined : 'warning',
    note: words.scopeName(scope),
    commands: () => [
      { key: 'a', label: words.approveKey, isBatchable: true, run: settle('on', words.starterOn(scope)) },
      { key: 'r', label: words.rejectKey, isBatchable: true, run: settle('off', words.starterDeclined) },
    ],
  };
}

function setEntry(set: CheckedGuard[], text: Text): Pick<Entry, 'title' | 'detail'> {
  const words = text.guards;
  const linesOf = (guard: CheckedGuard): DetailLine[] => [
    { text: '' },
    { text: `${guardName(guard)} (${words.mode(guard.mode)})`, style: 'heading' },
    { text: guard.message },
    ...[...guard.examples.bad.map(words.badExample), ...guard.examples.good.map(words.goodExample)].map((line) => ({
      text: line,
    })),
    { text: describeCheck(guard, text), style: 'muted' },
  ];
  const summary = set.map((guard) => ({ text: `· ${guardName(guard)}` }));
  return {
    title: words.starterTitle(set.length),
    detail: () => [{ text: words.starterAbout }, { text: '' }, ...summary, ...set.flatMap(linesOf)],
  };
}
