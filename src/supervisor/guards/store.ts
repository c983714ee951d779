import { join } from 'node:path';
import * as z from 'zod/mini';
import { applyChange, type ChangeResult, isAsShown, isSameCheck } from '../../engine/guards/changes.ts';
import type { Guard, GuardChange } from '../../engine/guards/guard.ts';
import { checkMessages } from '../../engine/guards/messages/checks.ts';
import { type JsonFile, jsonFile } from '../storage/json-file.ts';
import { inUserLanguage } from '../storage/language.ts';
import type { Workspace } from '../storage/workspace.ts';

export interface GuardBook {
  /** An id is never used twice, so a late `on 3` cannot approve another guard. */
  lastId: number;
  guards: Guard[];
  /** By memory entry: its count when a guard was last drafted from it. */
  triedCounts: Record<string, number>;
}

export type NewGuard = Omit<Guard, 'id' | 'state' | 'createdAtMs'>;

const maxGuards = 500;

const optionalText = z.optional(z.string());
const texts = z._default(z.array(z.string()), []);
export const modeShape = z.enum(['deny', 'remind']);

const guardShape = z.object({
  id: z.int().check(z.positive()),
  state: z.enum(['proposed', 'on', 'off']),
  tool: z.string(),
  mode: modeShape,
  message: z.string(),
  match: optionalText,
  command: optionalText,
  flags: z.optional(z.array(z.array(z.string()))),
  unless: optionalText,
  field: optionalText,
  examples: z._default(z.object({ bad: texts, good: texts }), { bad: [], good: [] }),
  name: optionalText,
  entryId: optionalText,
  createdAtMs: z._default(z.number(), 0),
  request: z.optional(
    z.union([
      z.object({ kind: z.enum(['on', 'off', 'drop']) }),
      z.object({ kind: z.literal('mode'), mode: modeShape }),
    ]),
  ),
  promotion: z.optional(
    z.union([z.object({ state: z.literal('promoted'), path: z.string() }), z.object({ state: z.literal('declined') })]),
  ),
});

const bookShape = z.object({
  lastId: z._default(z.int(), 0),
  guards: z.array(guardShape).check(z.refine((guards) => new Set(guards.map(({ id }) => id)).size === guards.length)),
  triedCounts: z._default(z.record(z.string(), z.number()), {}),
});

export function guardsFile(workspace: Workspace): JsonFile<GuardBook> {
  return jsonFile<GuardBook>(join(workspace.dataDir, 'guards.json'), {
    version: 1,
    schema: bookShape,
    empty: () => ({ lastId: 0, guards: [], triedCounts: {} }),
  });
}

export async function listGuards(workspace: Workspace): Promise<Guard[]> {
  return (await guardsFile(workspace).read()).guards;
}

/** Whoever wrote it, a new guard is proposed. */
export async function addGuard(workspace: Workspace, guard: NewGuard): Promise<Guard> {
  const { guards } = await guardsFile(workspace).update((book) => {
    const twin = book.guards.find((other) => other.mode === guard.mode && isSameCheck(other, guard));
    if (twin) throw new Error(inUserLanguage(checkMessages.duplicate(twin.id)));
    if (book.guards.length >= maxGuards) throw new Error(inUserLanguage(checkMessages.full(maxGuards)));
    const id = highestId(book) + 1;
    return {
      ...book,
      lastId: id,
      guards: [...book.guards, { id, state: 'proposed', ...guard, createdAtMs: Date.now() }],
    };
  });
  return guards.at(-1) as Guard;
}

/** Returning `undefined` deletes the guard. */
export async function updateGuard(
  workspace: Workspace,
  id: number,
  change: (guard: Guard) => Guard | undefined,
): Promise<void> {
  await guardsFile(workspace).update((book) => {
    const before = book.guards.find((guard) => guard.id === id);
    if (!before) throw new Error(inUserLanguage(checkMessages.noSuchGuard(String(id))));
    const after = change(before);
    if (after === before) return book;
    const guards = book.guards.flatMap((guard) => (guard === before ? (after ?? []) : guard));
    return { ...book, lastId: highestId(book), guards };
  });
}

export async function changeGuard(
  workspace: Workspace,
  id: number,
  change: GuardChange,
  isUsers: boolean,
): Promise<ChangeResult['outcome']> {
  let outcome: ChangeResult['outcome'] = 'unchanged';
  await updateGuard(workspace, id, (guard) => {
    const result = applyChange(guard, change, isUsers);
    outcome = result.outcome;
    return result.guard;
  });
  return outcome;
}

/** Refuses when the stored guard is no longer the one that the user was looking at. */
export function updateShownGuard(
  workspace: Workspace,
  shown: Guard,
  change: (guard: Guard) => Guard | undefined,
): Promise<void> {
  return updateGuard(workspace, shown.id, (guard) => {
    if (!isAsShown(guard, shown)) throw new Error(inUserLanguage(checkMessages.changedMeanwhile(shown.id)));
    return change(guard);
  });
}

/** Puts a guard back as it was, deleted or not. */
export async function restoreGuard(workspace: Workspace, guard: Guard): Promise<void> {
  await guardsFile(workspace).update((book) => {
    const guards = [...book.guards.filter(({ id }) => id !== guard.id), guard];
    return { ...book, guards: guards.sort((first, second) => first.id - second.id) };
  });
}

function highestId({ lastId, guards }: GuardBook): number {
  return guards.reduce((highest, { id }) => Math.max(highest, id), lastId);
}
