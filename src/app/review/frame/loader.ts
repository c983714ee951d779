import type { StoreApi } from 'zustand/vanilla';
import { errorMessage } from '../../../engine/text/errors.ts';
import { createQueue } from '../../../supervisor/system/queue.ts';
import type { ReviewContext, Source } from '../source.ts';
import type { ViewName } from '../tabs.ts';
import { relist, type Tab, type ViewState } from './state.ts';

type Listing = Pick<Tab, 'entries' | 'commands' | 'emptyTexts' | 'problems'>;

/** Fills the named tabs from their sources, and knows which of them are out of date. */
export function createLoader(names: ViewName[], sources: Source[], store: StoreApi<ViewState>, context: ReviewContext) {
  const loadedRevisions = new Map<ViewName, string>();
  const inTurn = createQueue();
  let isRefreshing = false;

  const sourcesOf = (name: ViewName) => sources.filter((source) => source.view === name);
  const isStale = (name: ViewName) => loadedRevisions.get(name) !== revisionOf(name);

  function revisionOf(name: ViewName): string {
    const { snapshot } = context;
    return JSON.stringify([snapshot.language, ...sourcesOf(name).map((source) => source.revision?.(snapshot))]);
  }

  /** Resolves once the tab is up to date. Loads of one tab run in turn, so an older one never lands last. */
  function load(name: ViewName): Promise<void> {
    return inTurn(async () => {
      if (!isStale(name)) return;
      loadedRevisions.set(name, revisionOf(name));
      const parts = await Promise.all(sourcesOf(name).map((source) => listingOf(source, context)));
      const listing: Listing = {
        entries: parts.flatMap((part) => part.entries ?? []),
        commands: parts.flatMap((part) => part.commands ?? []),
        emptyTexts: parts.flatMap((part) => part.emptyTexts ?? []),
        problems: parts.flatMap((part) => part.problems ?? []),
      };
      store.setState((state) => relist(state, { ...listing, isLoaded: true }, name));
    }, name);
  }

  /** Brings every tab up to date, the visible one first, for as long as `shouldGoOn`. */
  async function refresh(shouldGoOn: () => boolean): Promise<void> {
    if (isRefreshing) return;
    isRefreshing = true;
    while (shouldGoOn()) {
      const stale = [store.getState().current, ...names].find(isStale);
      if (!stale) break;
      await load(stale);
    }
    isRefreshing = false;
  }

  return { load, refresh, expireAll: () => loadedRevisions.clear() };
}

export type Loader = ReturnType<typeof createLoader>;

async function listingOf(source: Source, context: ReviewContext): Promise<Partial<Listing>> {
  try {
    return {
      entries: await source.load(context),
      commands: source.commands?.(context),
      emptyTexts: source.emptyText && [source.emptyText(context.text)],
    };
  } catch (error) {
    return { problems: [errorMessage(error)] };
  }
}
