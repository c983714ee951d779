import type { Snapshot } from '../../../../engine/core/snapshot.ts';
import type { Plan } from '../../../../engine/memory/delivery/plan.ts';
import type { ReadOptions } from '../../../../supervisor/memory/entry/entry-files.ts';
import { readStore, type Stored, writesTried } from '../../../../supervisor/memory/entry/store.ts';
import { planFor } from '../../../../supervisor/memory/survey.ts';
import type { ReviewContext } from '../../source.ts';

/** One reading of the store, which the three tabs share. */
export interface Shelf extends Stored {
  plan(): Promise<Plan>;
}

const shelves = new WeakMap<ReviewContext, { key: string; writes: number; shelf: Promise<Shelf> }>();

export function revision({ memory, settings }: Snapshot): unknown {
  return [memory.revision, memory.unreadable, memory.canImport, memory.instructionPaths, settings['notes.budget']];
}

/** The last reading stands until this view writes, or the conversation sees the files change. */
export function shelfOf(context: ReviewContext): Promise<Shelf> {
  const key = JSON.stringify(revision(context.snapshot));
  const writes = writesTried();
  const known = shelves.get(context);
  if (known?.key === key && known.writes === writes) return known.shelf;
  // The next key waits for this reading. What others have changed comes with the next revision.
  const reread = () => readShelf(context, { ignoresOutsideEdits: true });
  const shelf = known?.key === key ? known.shelf.then(reread, () => readShelf(context)) : readShelf(context);
  shelves.set(context, { key, writes, shelf });
  return shelf;
}

export async function readShelf({ workspace, snapshot }: ReviewContext, reading?: ReadOptions): Promise<Shelf> {
  const stored = await readStore(workspace, reading);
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
