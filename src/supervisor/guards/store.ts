import { type Scope, scopes } from '../../engine/core/scope.ts';
import { applyChange, type ChangeResult, isAsShown, isSameCheck } from '../../engine/guards/authoring/changes.ts';
import {
  type Guard,
  type GuardChange,
  type GuardId,
  guardId,
  numberOf,
  scopeOfGuard,
} from '../../engine/guards/guard.ts';
import { checkMessages } from '../../engine/guards/messages/checks.ts';
import { type JsonFile, jsonFile } from '../storage/json-file.ts';
import { inUserLanguage } from '../storage/language.ts';
import type { Workspace } from '../storage/workspace.ts';
import { copyHits } from './history.ts';
import { guardsPath } from './path.ts';
import { bookShape } from './shapes.ts';

export interface GuardBook {
  /** An id is never used twice, so a late `on 3` cannot approve another guard. */
  lastId: number;
  guards: Guard[];
  /** By memory entry: its count when a guard was last drafted from it. */
  triedCounts: Record<string, number>;
  /** The starter set was added or declined, so the Guards tab no longer offers it. */
  isStarterSettled?: boolean;
}

export type NewGuard = Omit<Guard, 'id' | 'state' | 'createdAtMs'>;

const maxGuards = 500;

export function guardsFile(workspace: Workspace, scope: Scope = 'project'): JsonFile<GuardBook> {
  return jsonFile<GuardBook>(guardsPath(workspace, scope), {
    version: 1,
    schema: bookShape,
    empty: () => ({ lastId: 0, guards: [], triedCounts: {} }),
  });
}

/** The project's own, then those for all projects. */
export async function listGuards(workspace: Workspace): Promise<Guard[]> {
  const books = await Promise.all(scopes.map((scope) => guardsFile(workspace, scope).read()));
  return books.flatMap(({ guards }) => guards);
}

/** Whoever wrote it, a new guard is proposed. */
export async function addGuard(workspace: Workspace, guard: NewGuard, scope: Scope = 'project'): Promise<Guard> {
  const { guards } = await guardsFile(workspace, scope).update((book) =>
    withGuard(book, { state: 'proposed', ...guard, createdAtMs: Date.now() }, scope),
  );
  return guards.at(-1) as Guard;
}

/** Gives the guard the book's next number, and puts it last. */
export function withGuard(book: GuardBook, guard: Omit<Guard, 'id'>, scope: Scope): GuardBook {
  const twin = book.guards.find((other) => other.mode === guard.mode && isSameCheck(other, guard));
  if (twin) throw new Error(inUserLanguage(checkMessages.duplicate(twin.id)));
  if (book.guards.length >= maxGuards) throw new Error(inUserLanguage(checkMessages.full(maxGuards)));
  const lastId = highestId(book) + 1;
  return { ...book, lastId, guards: [...book.guards, { id: guardId(lastId, scope), ...guard }] };
}

/** Returning `undefined` deletes the guard. */
export async function updateGuard(
  workspace: Workspace,
  id: GuardId,
  change: (guard: Guard) => Guard | undefined,
): Promise<void> {
  await guardsFile(workspace, scopeOfGuard(id)).update((book) => {
    const before = book.guards.find((guard) => guard.id === id);
    if (!before) throw new Error(inUserLanguage(checkMessages.noSuchGuard(String(id))));
    const after = change(before);
    if (after === before) return book;
    const guards = book.guards.flatMap((guard) => (guard === before ? (after ?? []) : guard));
    return { ...book, lastId: highestId(book), guards };
  });
}

/** Resolves to the guard's number afterwards, which a move changes. With `shown`, the guard must still be that one. */
export async function changeGuard(
  workspace: Workspace,
  id: GuardId,
  change: GuardChange,
  isUsers: boolean,
  shown?: Guard,
): Promise<{ id: GuardId; outcome: ChangeResult['outcome'] }> {
  if (isUsers && change.kind === 'move' && change.scope !== scopeOfGuard(id)) {
    return { id: await moveGuard(workspace, id, change.scope, shown), outcome: 'done' };
  }
  let outcome: ChangeResult['outcome'] = 'unchanged';
  await updateGuard(workspace, id, (guard) => {
    const result = applyChange(asShown(guard, shown), change, isUsers);
    outcome = result.outcome;
    return result.guard;
  });
  return { id, outcome };
}

/** The copy is written first, so that no call finds the guard in neither file. */
async function moveGuard(workspace: Workspace, id: GuardId, scope: Scope, shown?: Guard): Promise<GuardId> {
  const stored = (await listGuards(workspace)).find((guard) => guard.id === id);
  if (!stored) throw new Error(inUserLanguage(checkMessages.noSuchGuard(String(id))));
  const { id: _id, request: _request, ...guard } = asShown(stored, shown);
  const { lastId } = await guardsFile(workspace, scope).update((book) => withGuard(book, guard, scope));
  await updateGuard(workspace, id, () => undefined);
  // A broken history file must not undo the move, and is reported wherever hits are shown.
  await copyHits(workspace, id, guardId(lastId, scope)).catch(() => {});
  return guardId(lastId, scope);
}

/** Refuses when the stored guard is no longer the one that the user was looking at. */
export function asShown(guard: Guard, shown = guard): Guard {
  if (!isAsShown(guard, shown)) throw new Error(inUserLanguage(checkMessages.changedMeanwhile(shown.id)));
  return guard;
}

/** Puts a guard back as it was, deleted or not. */
export async function restoreGuard(workspace: Workspace, guard: Guard): Promise<void> {
  await guardsFile(workspace, scopeOfGuard(guard.id)).update((book) => {
    const guards = [...book.guards.filter(({ id }) => id !== guard.id), guard];
    return { ...book, guards: guards.sort((first, second) => numberOf(first.id) - numberOf(second.id)) };
  });
}

function highestId({ lastId, guards }: GuardBook): number {
  return guards.reduce((highest, { id }) => Math.max(highest, numberOf(id)), lastId);
}
