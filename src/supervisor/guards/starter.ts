import { type Scope, scopes } from '../../engine/core/scope.ts';
import { applyChange, isSameCheck } from '../../engine/guards/authoring/changes.ts';
import type { Guard } from '../../engine/guards/guard.ts';
import { starterGuards } from '../../engine/guards/starter/set.ts';
import { inUserLanguage } from '../storage/language.ts';
import type { Workspace } from '../storage/workspace.ts';
import { guardsFile, withGuard } from './store.ts';

/** Proposes those of the starter set that the scope lacks, and resolves to the whole set as it then stands. */
export async function addStarter(
  workspace: Workspace,
  scope: Scope,
  { turnsOn, isUsers }: { turnsOn: boolean; isUsers: boolean },
): Promise<Guard[]> {
  const set = starterGuards(inUserLanguage);
  // The name finds one whose check the user has edited since.
  const isCopy = (guard: Guard, starter: (typeof set)[number]) =>
    isSameCheck(guard, starter) || (guard.isStarter === true && guard.name === starter.name);
  const isOfSet = (guard: Guard) => set.some((starter) => isCopy(guard, starter));
  const turnedOn = (guard: Guard) => applyChange(guard, { kind: 'on' }, isUsers).guard ?? guard;
  const { guards } = await guardsFile(workspace, scope).update((before) => {
    const added = { state: 'proposed', isStarter: true, createdAtMs: Date.now() } as const;
    const book = set
      .filter((starter) => !before.guards.some((guard) => isCopy(guard, starter)))
      .reduce((grown, starter) => withGuard(grown, { ...starter, ...added }, scope), before);
    const changed = book.guards.map((guard) => (turnsOn && isOfSet(guard) ? turnedOn(guard) : guard));
    return { ...book, guards: changed, isStarterSettled: true };
  });
  return guards.filter(isOfSet);
}

export async function isStarterOffered(workspace: Workspace): Promise<boolean> {
  const books = await Promise.all(scopes.map((scope) => guardsFile(workspace, scope).read()));
  return !books.some((book) => book.isStarterSettled);
}

/** Declined for `user`, the offer is made in no project again. */
export async function settleStarterOffer(workspace: Workspace, scope: Scope, isSettled: boolean): Promise<void> {
  await guardsFile(workspace, scope).update((book) => ({ ...book, isStarterSettled: isSettled || undefined }));
}
