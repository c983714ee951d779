import { expect, test } from 'vitest';
import { appTextFor } from '../../../../src/app/messages/table.ts';
import { actionList } from '../../../../src/engine/core/actions.ts';
import { simulate } from '../../../engine/simulate.ts';
import { held, until } from '../../../support/wait.ts';
import { showUi } from '../../ui/harness.ts';
import { listSource, numbered } from './fixtures.ts';

const cursorOn = (title) => new RegExp(`^> .*${title} `, 'm');

test('opens on the Inbox when something waits there, and counts every tab', async () => {
  const ui = showUi({ sources: [listSource('inbox', numbered(2)), listSource('rules', numbered(12))] });
  ui.open();
  const screen = await ui.waitFor('Rules 12');
  expect(screen).toContain('[Inbox 2] Memories Rules 12 Guards Handoffs Activity Settings Conversations');
  expect(screen).toContain('a approve  n rename  e edit');
  expect(screen.split('\n').at(-1)).toMatch(/move.*search.*\? keys {2}q close/);
});

test('opens on Memories when the Inbox is empty, and says why a tab is empty', async () => {
  const ui = showUi({ sources: [listSource('memories', [], { emptyText: () => 'Teach Claude something.' })] });
  ui.open();
  expect(await ui.waitFor('Teach Claude something.')).toContain('[Memories]');
});

test('arrows, j and k, the wheel, pages and the ends move through 5,000 entries', async () => {
  const ui = showUi({ sources: [listSource('memories', numbered(5000))] });
  ui.open('memories');
  for (const [keys, place] of [
    [['j', 'down', 'wheeldown'], 4],
    [['k'], 3],
    [['pagedown'], 12],
    [['end', 'j'], 5000],
    [['up', 'wheelup'], 4998],
    [['home', 'k'], 1],
  ]) {
    ui.press(...keys);
    expect(await ui.waitFor(cursorOn(`entry ${place}`))).toContain(`─ ${place} of 5000 ─`);
  }
});

test('Tab, arrows, h and l and the digits switch tabs, and each keeps its cursor', async () => {
  const ui = showUi({ sources: [listSource('inbox', numbered(3))] });
  ui.open('inbox');
  for (const [keys, tab] of [
    [['j', 'tab'], '[Memories]'],
    [['l', 'right'], '[Guards]'],
    [['\x1b[Z', 'h'], '[Memories]'],
    [['left', 'left'], '[Conversations]'],
    [['left'], '[Settings]'],
    [['5'], '[Handoffs]'],
  ]) {
    ui.press(...keys);
    await ui.waitFor(tab);
  }
  ui.press('1');
  await ui.waitFor(cursorOn('entry 2'));
});

test('search narrows the list by every word, in titles and bodies, in any case or width', async () => {
  const source = listSource('memories', ['Use pnpm', '部署前先跑測試', 'Quiet logs']);
  source.items[2].body = 'for PNPM installs';
  const ui = showUi({ sources: [source] });
  ui.open('memories');
  ui.type('/ｐｎｐｍ');
  expect(await ui.waitFor('1 of 2')).not.toContain('部署');
  ui.type(' quiet\r');
  await ui.waitFor(/1 of 1 .*\n> .*Quiet logs[\s\S]*q close/);
  ui.press('escape');
  await ui.waitFor('3 of 3');
  ui.press('/');
  ui.paste('測試\n');
  await ui.waitFor(cursorOn('部署前先跑測試'));
  ui.type('zz');
  await ui.waitFor('Nothing matches');
});

test('a long text scrolls under the list, and Enter gives it the whole screen', async () => {
  const source = listSource('handoffs', ['first', 'second']);
  source.items[0].body = numbered(100, 'line').join('\n');
  const ui = showUi({ sources: [source] });
  ui.open('handoffs');
  await ui.waitFor('lines 1-16 of 101');
  ui.press('J');
  expect(await ui.waitFor('lines 9-24 of 101')).toMatch(cursorOn('first'));
  ui.press('enter', ' ', 'j');
  expect(await ui.waitFor('lines 20-38 of 101')).not.toContain('second');
  ui.press('end');
  await ui.waitFor('line 100');
  ui.press('right');
  await ui.waitFor('About second');
  ui.press('q');
  await ui.waitFor(cursorOn('second'));
});

test('the preview has no tabs, and its wheel and page keys scroll the handoff', async () => {
  const source = listSource('preview', ['The handoff', ...numbered(30, 'message')]);
  source.items[0].body = numbered(100, 'line').join('\n');
  const ui = showUi({ sources: [source, listSource('inbox', ['elsewhere'])] });
  ui.open('preview');
  ui.press('2', 'tab', 'wheeldown', 'pagedown');
  const screen = await ui.waitFor('lines 15-26 of 101');
  expect(screen).toMatch(/^ Handoff preview\n/);
  expect(screen).not.toContain('Inbox');
});

test('a wide terminal puts the text beside the list, behind a divider that CJK text does not bend', async () => {
  const titles = ['漢字'.repeat(60), `a${'漢字'.repeat(60)}`, 'plain'];
  const ui = showUi({ sources: [listSource('memories', titles)] });
  ui.open('memories');
  await ui.waitFor('About');
  ui.resize({ terminalColumns: 120, terminalRows: 30 });
  await ui.waitFor('│ About');
  const { buffer } = await ui.terminal();
  expect(buffer.active.length).toBe(30);
  for (let row = 2; row < 27; row++) expect(buffer.active.getLine(row).getCell(56).getChars()).toBe('│');
});

test.each([
  [80, 24],
  [60, 12],
  [30, 6],
  [10, 3],
  [4, 1],
])('fits a terminal of %i by %i in Traditional Chinese', async (terminalColumns, terminalRows) => {
  const sim = simulate({ language: 'zh-TW' });
  const sources = [listSource('inbox', numbered(50, '部署前先跑測試，'.repeat(9)))];
  const ui = showUi({ sim, sources, layout: { terminalColumns, terminalRows } });
  ui.open();
  await until(() => ui.viewFrames.length > 1);
  expect((await ui.screen()).split('\n')).toHaveLength(terminalRows);
});

test('escape sequences in an entry are shown as plain text or not at all', async () => {
  const ui = showUi({ sources: [listSource('inbox', ['safe\x1b]52;c;aGk=\x07\x1b[2J title\r\nnext'])] });
  ui.open();
  await ui.waitFor('safe title next');
  expect(ui.viewFrames.at(-1).replace(/\x1b\[[\d;]*m/g, '')).not.toMatch(/[\x00-\x09\x0b-\x1f]/);
});

test('a source that fails is reported, and the others in its tab still show', async () => {
  const broken = { view: 'inbox', load: () => Promise.reject(new Error('guards.json is corrupt')) };
  const ui = showUi({ sources: [broken, listSource('inbox', ['still here'])] });
  ui.open();
  const screen = await ui.waitFor(cursorOn('still here'));
  expect(screen).toContain('✗ guards.json is corrupt');
  expect(screen).toContain('[Inbox 1!]');
});

test('a tab reloads when its revision changes, and the cursor stays on its entry', async () => {
  const source = listSource('inbox', ['old'], { revision: (snapshot) => ({ count: snapshot.notices.length }) });
  const ui = showUi({ sources: [source] });
  ui.open();
  await ui.waitFor(cursorOn('old'));
  source.items.unshift({ id: 'new', title: 'new' });
  ui.change((sim) => sim.send({ type: 'noticed', tone: 'info', text: 'changed' }));
  expect(await ui.waitFor('2 of 2')).toMatch(cursorOn('old'));
});

test('says when Claude Code works, waits or has finished behind it', async () => {
  const ui = showUi({ sources: [] });
  ui.open();
  ui.change((sim) => sim.startTurn());
  await ui.waitFor('Claude Code is working');
  ui.change((sim) => sim.send({ type: 'status', status: 'waiting', waitingFor: 'permission' }));
  await ui.waitFor('! Claude Code is waiting for you (permission)');
  ui.change((sim) => sim.endTurn());
  await ui.waitFor('Claude Code has finished');
});

test('Esc closes a view whose source has not answered', async () => {
  const ui = showUi({ sources: [{ view: 'inbox', load: () => held().promise }] });
  ui.open('inbox');
  await ui.waitFor('Loading…');
  ui.press('j', 'escape');
  await until(() => !ui.isViewOpen());
  ui.open();
  ui.press('escape');
  await until(() => !ui.isViewOpen());
});

test('a view whose Inbox is slow to load says so, and then opens on the right tab', async () => {
  const inbox = held();
  const ui = showUi({ sources: [{ view: 'inbox', load: () => inbox.promise.then(() => []) }] });
  ui.open();
  await ui.waitFor('Loading…');
  inbox.release();
  expect(await ui.waitFor('[Memories]')).not.toContain('[Inbox]');
});

test('the help lists every key and command, and ? in a view lists that view’s keys', async () => {
  const ui = showUi({ sources: [listSource('inbox', ['one'])], layout: { terminalRows: 40 } });
  ui.open('help');
  const help = await ui.waitFor('press Ctrl+\\ and then');
  for (const { name, key, word } of actionList) {
    expect(help).toContain(appTextFor('en').core.action(name));
    if (key) expect(help).toContain(`   ${key}  `);
    if (word) expect(help).toContain(`/handoff ${word}`);
  }
  ui.press('q');
  await until(() => !ui.isViewOpen());

  ui.open();
  await ui.waitFor('About one');
  ui.press('?');
  expect(await ui.waitFor('Keys of this view')).toMatch(/a +approve[\s\S]*u +undo/);
  ui.press('escape');
  await ui.waitFor('About one');
});
