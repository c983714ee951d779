import type { StoreApi } from 'zustand/vanilla';
import { errorMessage } from '../../../engine/text/errors.ts';
import type { ReviewContext, Source } from '../source.ts';
import { relist, type Tab, tabOf, type ViewState, withTab } from './state.ts';

/** Runs a source's own search as its tab's query changes. Each new key cancels the search under way. */
export function followQueries(sources: Source[], store: StoreApi<ViewState>, context: ReviewContext): () => void {
  let running = new AbortController();

  async function search(source: Source, query: string): Promise<void> {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    const show = (changes: Partial<Tab>) => {
      if (!signal.aborted) store.setState((state) => relist(state, changes, source.view));
    };
    if (query === '') return show({ found: undefined, isSearching: false, problems: [] });
    // The last query's hits go at once, so that no key acts on one of them.
    show({ found: [], isSearching: true, problems: [] });
    try {
      await source.search?.(query, context, signal, (found, problems = []) => {
        // A cursor that was not moved stays on the best hit, whichever that is by now.
        const isAtTop = tabOf(store.getState(), source.view).index === 0;
        show({ found, problems });
        if (isAtTop && !signal.aborted) store.setState((state) => withTab(state, { index: 0 }, source.view));
      });
    } catch (error) {
      show({ problems: [errorMessage(error)] });
    }
    show({ isSearching: false });
  }

  store.subscribe((now, before) => {
    for (const source of sources.filter((candidate) => candidate.search)) {
      const query = tabOf(now, source.view).query.trim();
      if (query !== tabOf(before, source.view).query.trim()) void search(source, query);
    }
  });
  return () => running.abort();
}
