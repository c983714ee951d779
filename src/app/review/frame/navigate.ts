import type { Key } from '../../../supervisor/terminal/types.ts';
import { isTab, tabNames } from '../tabs.ts';
import { editLine, inputText, lineInput } from './line-input.ts';
import { relist, selectedEntry, shownEntries, tabOf, type ViewState, withTab } from './state.ts';

/** How much is on screen, which decides how far a key scrolls. */
export interface Extent {
  listRows: number;
  textRows: number;
  maxTextTop: number;
}

type ViewChange = Partial<ViewState> | undefined;

const wheelRows = 3;

/** `ctrl+d`, `shift+tab`, `J`. */
export function chordOf({ name, text, ctrl, alt, shift }: Key): string {
  const isCharacter = [...name].length === 1;
  const base = isCharacter && !ctrl && !alt ? (text ?? name) : name;
  return `${ctrl ? 'ctrl+' : ''}${alt ? 'alt+' : ''}${shift && !isCharacter ? 'shift+' : ''}${base}`;
}

/** What a key does to the view itself. `undefined` leaves the key to the commands. */
export function navigate(state: ViewState, key: Key, extent: Extent): ViewChange | 'close' {
  const chord = chordOf(key);
  if (state.search) return typeSearch(state, chord, key);
  if (chord === 'escape' || chord === 'q') return goBack(state, chord);
  if (state.page) return scrollText(state, readingStep(chord, extent), extent);
  if (chord === '.') return { showsPaths: !state.showsPaths };
  if (state.isReading) return read(state, chord, extent);
  return (
    switchTab(state, chord) ??
    scrollText(state, detailStep(state, chord, extent), extent) ??
    browse(state, chord, extent)
  );
}

function goBack(state: ViewState, chord: string): ViewChange | 'close' {
  const tab = tabOf(state);
  if (state.current === 'help') return 'close';
  if (state.page) return { page: undefined, textTop: 0 };
  if (state.isReading) return { isReading: false, textTop: 0 };
  if (chord === 'escape' && tab.markedIds.size > 0) return withTab(state, { markedIds: new Set() });
  if (chord === 'escape' && tab.query) return relist(state, { query: '' });
  return 'close';
}

function typeSearch(state: ViewState, chord: string, key: Key): ViewChange {
  if (chord === 'enter') return { search: undefined };
  if (chord === 'escape') return { search: undefined, ...relist(state, { query: '' }) };
  if (chord === 'up' || chord === 'down') return moveCursor(state, chord === 'up' ? -1 : 1);
  const search = editLine(state.search ?? lineInput(), chord, key);
  const query = inputText(search);
  return query === tabOf(state).query ? { search } : { search, textTop: 0, ...withTab(state, { query, index: 0 }) };
}

function read(state: ViewState, chord: string, extent: Extent): ViewChange {
  if (chord === 'enter') return { isReading: false, textTop: 0 };
  const sideways = sidewaysStep(chord);
  return sideways ? moveCursor(state, sideways) : scrollText(state, readingStep(chord, extent), extent);
}

function switchTab(state: ViewState, chord: string): ViewChange {
  if (!isTab(state.current)) return undefined;
  const place = tabNames.indexOf(state.current);
  const step = sidewaysStep(chord);
  const current = step ? tabNames.at((place + step) % tabNames.length) : tabNames[Number(chord) - 1];
  return current ? { current, textTop: 0 } : undefined;
}

function browse(state: ViewState, chord: string, { listRows }: Extent): ViewChange {
  const tab = tabOf(state);
  const entry = selectedEntry(tab);
  if (chord === '/') return { search: lineInput(tab.query) };
  if (chord === 'enter') return { isReading: entry !== undefined, textTop: 0 };
  if (chord === '*') return toggleMarks(state, shownEntries(tab));
  if (chord === ' ') return moveCursor({ ...state, ...toggleMarks(state, entry ? [entry] : []) }, 1);
  const step = verticalStep(chord, listRows, 1);
  return step ? moveCursor(state, step) : undefined;
}

function moveCursor(state: ViewState, step: number): ViewChange {
  const tab = tabOf(state);
  const index = Math.max(0, Math.min(shownEntries(tab).length - 1, tab.index + step));
  return { ...withTab(state, { index }), textTop: index === tab.index ? state.textTop : 0 };
}

/** Marks them all, unless they all are marked. */
function toggleMarks(state: ViewState, entries: { id: string }[]): Pick<ViewState, 'tabs'> {
  const markedIds = new Set(tabOf(state).markedIds);
  const areAllMarked = entries.every(({ id }) => markedIds.has(id));
  for (const { id } of entries) {
    if (areAllMarked) markedIds.delete(id);
    else markedIds.add(id);
  }
  return withTab(state, { markedIds });
}

function scrollText(state: ViewState, step: number | undefined, { maxTextTop }: Extent): ViewChange {
  if (!step) return undefined;
  return { textTop: Math.max(0, Math.min(maxTextTop, Math.min(state.textTop, maxTextTop) + step)) };
}

/** Beside a list the text has keys of its own. A preview is there to be read, so it gets the wheel and the pages too. */
function detailStep(state: ViewState, chord: string, extent: Extent): number | undefined {
  const isPaging = ['pageup', 'pagedown', 'wheelup', 'wheeldown'].includes(chord);
  if (isPaging && state.current === 'preview' && extent.maxTextTop > 0) return readingStep(chord, extent);
  const halfPage = Math.ceil(extent.textRows / 2);
  if (['J', 'shift+down', 'ctrl+d'].includes(chord)) return halfPage;
  return ['K', 'shift+up', 'ctrl+u'].includes(chord) ? -halfPage : undefined;
}

function readingStep(chord: string, { textRows }: Extent): number | undefined {
  const pageRows = Math.max(1, textRows - 1);
  if ([' ', 'J', 'ctrl+d'].includes(chord)) return pageRows;
  return ['K', 'ctrl+u'].includes(chord) ? -pageRows : verticalStep(chord, pageRows, wheelRows);
}

function verticalStep(chord: string, pageRows: number, rowsPerNotch: number): number | undefined {
  const steps: Record<string, number> = {
    j: 1,
    down: 1,
    k: -1,
    up: -1,
    wheeldown: rowsPerNotch,
    wheelup: -rowsPerNotch,
    pagedown: pageRows,
    pageup: -pageRows,
    end: Infinity,
    home: -Infinity,
  };
  return steps[chord];
}

function sidewaysStep(chord: string): number | undefined {
  if (['l', 'right', 'tab'].includes(chord)) return 1;
  return ['h', 'left', 'shift+tab'].includes(chord) ? -1 : undefined;
}
