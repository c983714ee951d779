import type { Snapshot } from '../../../../engine/core/snapshot.ts';
import type { Plan } from '../../../../engine/memory/delivery/plan.ts';
import type { ReadOptions } from '../../../../supervisor/memory/entry/entry-files.ts';
import { type Listed, readBothStores, writesTried } from '../../../../supervisor/memory/entry/store.ts';
import { planFor } from '../../../../supervisor/memory/survey.ts';
import type { ReviewContext } from '../../source.ts';

/** One reading of the store, which the three tabs share. */
export interface Listing extends Listed {
  plan(): Promise<Plan>;
}

const listings = new WeakMap<ReviewContext, { key: string; writes: number; listing: Promise<Listing> }>();

export function revision({ memory, settings }: Snapshot): unknown {
  return [memory.revision, memory.unreadable, memory.canImport, memory.instructionPaths, settings['notes.budget']];
}

/** The last reading stands until this view writes, or the conversation sees the files change. */
export function listingOf(context: ReviewContext): Promise<Listing> {
  const key = JSON.stringify(revision(context.snapshot));
  const writes = writesTried();
  const known = listings.get(context);
  if (known?.key === key && known.writes === writes) return known.listing;
  // The next key waits for this reading. What others have changed comes with the next revision.
  const reread = () => readListing(context, { ignoresOutsideEdits: true });
  const listing = known?.key === key ? known.listing.then(reread, () => readListing(context)) : readListing(context);
  listings.set(context, { key, writes, listing });
  return listing;
}

export async function readListing({ workspace, snapshot }: ReviewContext, reading?: ReadOptions): Promise<Listing> {
  const stored = await readBothStores(workspace, reading);
  const options = {
    budgetTokens: snapshot.settings['notes.budget'],
    instructionFiles: snapshot.memory.instructionPaths?.map((path) => ({ path })),
  };
  let plan: Promise<Plan> | undefined;
  return {
    ...stored,
    plan: () => (plan ??= planFor(workspace, stored.entries, options).then((result) => result.plan)),
  };
}
