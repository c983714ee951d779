import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from '../../../../src/app/review/frame/layout.ts';
import { navigate } from '../../../../src/app/review/frame/navigate.ts';
import { relist, shownEntries, tabOf } from '../../../../src/app/review/frame/state.ts';
import { rowWidth } from '../../../../src/app/ui/rows.ts';
import { simulate } from '../../../engine/simulate.ts';
import { listSource, numbered } from './fixtures.ts';

const characters = [...'jkJKhl/ *12q測e'].map((name) => ({ name, text: name }));
const named = 'up down left right enter escape tab backspace pageup pagedown home end wheeldown'.split(' ');
const keys = fc.array(fc.constantFrom(...characters, ...named.map((name) => ({ name }))), { maxLength: 25 });
const sizes = fc.record({
  terminalColumns: fc.integer({ min: 2, max: 220 }),
  terminalRows: fc.integer({ min: 2, max: 60 }),
});

test('whatever is pressed, the view fills the terminal exactly and the cursor is on an entry', async () => {
  const source = listSource('inbox', numbered(40, 'entry 測試👍🏽 '.repeat(8)));
  for (const item of source.items) item.body = `${item.title}\n`.repeat(20);
  const entries = await source.load();
  const snapshot = simulate().snapshot();
  const empty = { current: 'inbox', tabs: {}, textTop: 0, isReading: false, canUndo: false };

  fc.assert(
    fc.property(keys, sizes, (pressed, layout) => {
      let state = { ...empty, ...relist(empty, { entries, problems: ['broken'], isLoaded: true }) };
      for (const key of pressed) {
        const change = navigate(state, key, layOut(state, { snapshot, layout }).extent);
        if (change !== 'close') state = { ...state, ...change };
      }
      const { frame } = layOut(state, { snapshot, layout });
      expect(frame).toHaveLength(layout.terminalRows);
      expect(Math.max(...frame.map((line) => rowWidth(line.flat())))).toBeLessThanOrEqual(layout.terminalColumns);
      const tab = tabOf(state);
      expect(tab.index).toBeLessThan(Math.max(1, shownEntries(tab).length));
    }),
    { seed: 3, numRuns: 150 },
  );
});
