import type { Tone } from '../../../engine/core/notice.ts';
import type { Command, Entry, Page } from '../source.ts';
import type { ViewName } from '../tabs.ts';
import type { LineInput } from './line-input.ts';
import { searchEntries } from './search.ts';

export interface Tab {
  isLoaded: boolean;
  entries: Entry[];
  commands: Command[];
  emptyTexts: string[];
  /** One for each source that failed to load. */
  problems: string[];
  query: string;
  /** What the tab's own search has found so far. Without one, the query filters the entries. */
  found?: Entry[];
  isSearching?: boolean;
  /** The cursor's place among the entries that match the query. */
  index: number;
  markedIds: ReadonlySet<string>;
}

export interface ViewState {
  current: ViewName;
  tabs: Partial<Record<ViewName, Tab>>;
  /** The first row shown of the page, or else of the selected entry's detail. */
  textTop: number;
  /** The selected entry's detail fills the screen. */
  isReading: boolean;
  page?: Page;
  search?: LineInput;
  question?: { text: string; input: LineInput; resolve(answer: string | undefined): void };
  message?: { tone: Tone; text: string };
  /** What a slow command is doing. */
  activity?: string;
  canUndo: boolean;
  showsPaths?: boolean;
  /** A turn of Claude Code's has ended behind the view. */
  hasReplied?: boolean;
}

const emptyTab: Tab = {
  isLoaded: false,
  entries: [],
  commands: [],
  emptyTexts: [],
  problems: [],
  query: '',
  index: 0,
  markedIds: new Set(),
};

export function tabOf(state: ViewState, name = state.current): Tab {
  return state.tabs[name] ?? emptyTab;
}

export function withTab(state: ViewState, changes: Partial<Tab>, name = state.current): Pick<ViewState, 'tabs'> {
  return { tabs: { ...state.tabs, [name]: { ...tabOf(state, name), ...changes } } };
}

export function shownEntries(tab: Tab): Entry[] {
  return tab.found ?? searchEntries(tab.entries, tab.query);
}

export function selectedEntry(tab: Tab): Entry | undefined {
  return shownEntries(tab)[tab.index];
}

/** Changes what a tab lists. The cursor stays on its entry, or in its place if that entry has gone. */
export function relist(state: ViewState, changes: Partial<Tab>, name = state.current): Partial<ViewState> {
  const before = tabOf(state, name);
  const after = { ...before, ...changes };
  const shown = shownEntries(after);
  const selectedId = selectedEntry(before)?.id;
  const found = shown.findIndex((entry) => entry.id === selectedId);
  const index = found >= 0 ? found : Math.max(0, Math.min(after.index, shown.length - 1));
  const markedIds = new Set(after.entries.filter(({ id }) => after.markedIds.has(id)).map(({ id }) => id));
  const hasLostEntry = name === state.current && found < 0 && !state.page;
  return {
    ...withTab(state, { ...after, index, markedIds }, name),
    ...(hasLostEntry && { textTop: 0, isReading: false }),
  };
}
