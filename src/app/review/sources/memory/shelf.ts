import type { Snapshot } from '../../../../engine/core/snapshot.ts';
import type { Plan } from '../../../../engine/memory/plan.ts';
import { readStore, type Stored, writesTried } from '../../../../supervisor/memory/store.ts';
import { planFor } from '../../../../supervisor/memory/survey.ts';
import type { ReviewContext } from '../../source.ts';

/** One reading of the store, which the three tabs share. */
export interface Shelf extends Stored {
  plan(): Promise<Plan>;
}

const shelves = new WeakMap<ReviewContext, { key: string; shelf: Promise<Shelf> }>();

export function revision({ memory, settings }: Snapshot): unknown {
  return [memory.revision, memory.unreadable, memory.canImport, memory.instructionPaths, settings['notes.budget']];
}

/** The last reading stands until this view writes, or the conversation sees the files change. */
export function shelfOf(context: ReviewContext): Promise<Shelf> {
  const key = JSON.stringify([revision(context.snapshot), writesTried()]);
  const known = shelves.get(context);
  if (known?.key === key) return known.shelf;
  const shelf = readShelf(context);
  shelves.set(context, { key, shelf });
  return shelf;
}

export async function readShelf({ workspace, snapshot }: ReviewContext): Promise<Shelf> {
  const stored = await readStore(workspace);
  const options = {
    budgetTokens: snapshot.settings['notes.budget'],
    instructionPaths: snapshot.memory.instructionPaths,
  };
  let plan: Promise<Plan> | undefined;
  return {
    ...stored,
    plan: () => (plan ??= planFor(workspace, stored.entries, options).then((result) => result.plan)),
  };
}
