import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { held, until } from '../../../support/wait.ts';
import { showUi } from '../../ui/harness.ts';
import { listSource, numbered } from './fixtures.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

async function openInbox(titles, extra) {
  const source = listSource('inbox', titles, extra);
  const ui = showUi({ sources: [source] });
  ui.open('inbox');
  await ui.waitFor('q close');
  await ui.waitFor((screen) => !screen.includes('Loading'));
  return { ui, source };
}

test('keys typed in a burst each act on the next entry, and u undoes them newest first', async () => {
  const { ui, source } = await openInbox(numbered(3));
  ui.type('aa');
  expect(await ui.waitFor('Approved entry 2')).toContain('u undo');
  expect(source.titles()).toEqual(['entry 3']);
  ui.type('uuu');
  await ui.waitFor('Nothing to undo');
  expect(source.titles()).toEqual(numbered(3));
});

test('a key that must be given entry by entry does not run on to the next when pressed twice', async () => {
  const written = [];
  const entryOf = (title) => {
    const run = async () => ({ message: `Wrote ${written.push(title)}` });
    return { id: title, badge: '', title, detail: () => [], commands: () => [{ key: 'w', label: 'write', run }] };
  };
  const load = async () => numbered(3).slice(written.length).map(entryOf);
  const { ui } = await openInbox([], { load });
  ui.type('wwj');
  await ui.waitFor('2 of 2');
  expect(written).toEqual(['entry 1']);
});

test('a key typed before the entries are on screen moves the cursor but approves nothing', async () => {
  const gate = held();
  const source = listSource('inbox', numbered(3));
  const ui = showUi({ sources: [{ ...source, load: () => gate.promise.then(source.load) }] });
  ui.open();
  ui.type('aj');
  await ui.waitFor('Opening');
  gate.release();
  await ui.waitFor('2 of 3');
  expect(source.approved).toEqual([]);
});

test('a batch acts on the marked entries, carries on past a failure, and is undone by one key', async () => {
  const { ui, source } = await openInbox(['one', 'locked', 'three', 'four']);
  ui.type('   ');
  const marked = await ui.waitFor('3 marked');
  expect(marked).toContain('a approve 3');
  expect(marked).not.toContain('rename');
  ui.type('a');
  await ui.waitFor('Done for 2 of the 3 marked. 1 failed: locked cannot be written');
  expect(source.titles()).toEqual(['locked', 'four']);
  ui.type('u');
  await ui.waitFor('Undone for 2');
  expect(source.titles()).toEqual(['one', 'locked', 'three', 'four']);
});

test('* marks only what the search shows, and Esc clears the marks before it closes', async () => {
  const { ui, source } = await openInbox(['red one', 'blue', 'red two']);
  ui.type('/red\r*a');
  await ui.waitFor('Done for all 2');
  expect(source.titles()).toEqual(['blue']);
  ui.press('escape', '*');
  await ui.waitFor('1 marked');
  ui.press('escape');
  await ui.waitFor((screen) => screen.includes('blue') && !screen.includes('marked'));
  ui.press('escape');
  await until(() => !ui.isViewOpen());
});

test('a slow batch shows its progress, and Esc stops it', async () => {
  const gate = held();
  const ran = [];
  const entries = numbered(5).map((title) => {
    const run = async () => {
      if (ran.push(title) === 2) await gate.promise;
      return {};
    };
    const commands = () => [{ key: 'a', label: 'approve', isBatchable: true, run }];
    return { id: title, badge: '', title, detail: () => [], commands };
  });
  const { ui } = await openInbox([], { load: async () => entries });
  ui.type('*a');
  await ui.waitFor('1 of 5 done… Esc stops.');
  ui.press('escape');
  await nextTurn();
  gate.release();
  await ui.waitFor('Done for 2 of the 5 marked.');
  expect(ran).toEqual(numbered(2));
});

test('what a command throws is shown, and the view carries on', async () => {
  const { ui } = await openInbox(['locked', 'free']);
  ui.type('a');
  await ui.waitFor('✗ locked cannot be written');
  ui.type('ja');
  await ui.waitFor('Approved free');
});

test('a question takes a line typed ahead, with editing keys and CJK text, and Esc gives no answer', async () => {
  const { ui, source } = await openInbox(['old name']);
  ui.type('n\x17quick 測試');
  await ui.waitFor(/New title\?\n > old quick 測試/);
  ui.press('left', 'backspace', '重', 'home', 'delete', 'O', 'enter');
  await ui.waitFor('Now Old quick 重試');
  ui.type('nxyz\x1b');
  await ui.waitFor('Now Old quick 重試');
  expect(source.titles()).toEqual(['Old quick 重試']);
});

test('a paste too long for a line is refused whole', async () => {
  const { ui } = await openInbox(['name']);
  ui.type('n');
  ui.paste('x'.repeat(20_000));
  expect(await ui.waitFor('at most 10000 characters')).toContain(' > name\n');
});

test('an edit comes back from the editor, and a failed editor is explained', async () => {
  const { ui } = await openInbox(['draft']);
  vi.stubEnv('VISUAL', 'printf edited >');
  ui.type('e');
  await ui.waitFor('Now edited');
  vi.stubEnv('VISUAL', 'false');
  ui.type('e');
  await ui.waitFor('The editor "false" failed (1)');
});

test('a tab’s own commands can show a page, dispatch an event and close the view', async () => {
  const event = { type: 'action', name: 'pause', args: '', source: 'view' };
  const leave = async (context) => {
    context.dispatch(event);
    return { closesView: true, message: 'On its way' };
  };
  const { ui } = await openInbox([], {
    commands: () => [
      { key: 'v', label: 'show', run: async () => ({ page: { title: 'Next', lines: [{ text: 'Exactly this' }] } }) },
      { key: 's', label: 'send', run: leave },
    ],
  });
  ui.type('v');
  await ui.waitFor(/^ Next\n.*\n Exactly this/);
  ui.type('qs');
  await ui.waitFor('On its way');
  expect(ui.isViewOpen()).toBe(false);
  expect(ui.dispatched).toContainEqual(event);
});

test('an edit that is refused is what the editor opens the next time', async () => {
  const { ui } = await openInbox(['draft']);
  vi.stubEnv('VISUAL', 'printf " with much work?" >>');
  ui.type('e');
  await ui.waitFor(/not a question.\n Your text is kept/);
  vi.stubEnv('VISUAL', 'printf " Yes" >>');
  ui.type('e');
  await ui.waitFor('Now draft with much work? Yes');
});

test('a view that a tool opens under the user’s fingers approves nothing until the typing pauses', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const source = listSource('inbox', numbered(3));
  const ui = showUi({ sources: [source] });
  ui.change((sim) => sim.startTurn());
  ui.open();
  await ui.waitFor('1 of 3');
  for (const key of 'aaaj') {
    vi.advanceTimersByTime(300);
    ui.press(key);
  }
  await ui.waitFor('2 of 3');
  vi.advanceTimersByTime(1000);
  ui.press('a');
  await ui.waitFor('Approved');
  expect(source.approved).toEqual(['entry 2']);
});

test('one that the user opens with its key during a turn takes commands at once', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const ui = showUi({ sources: [listSource('inbox', ['first'])] });
  ui.change((sim) => sim.startTurn());
  ui.hostEvents.emit('shortcut', 'm');
  ui.open();
  await ui.waitFor('1 of 1');
  ui.press('a');
  await ui.waitFor('Approved first');
});
