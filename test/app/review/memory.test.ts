import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { addEntry, listEntries, updateEntry } from '../../../src/supervisor/memory/entry/store.ts';
import { entryPath } from '../../../src/supervisor/memory/paths.ts';
import { survey } from '../../../src/supervisor/memory/survey.ts';
import { simulate } from '../../engine/simulate.ts';
import { useWorkspace } from '../../supervisor/memory/sandbox.ts';
import { showUi } from '../ui/harness.ts';

async function open(view, drafts, { settings = {}, layout = {} } = {}) {
  const workspace = useWorkspace();
  const entries = [];
  for (const draft of drafts) entries.push(await addEntry(workspace, { kind: 'memory', ...draft }));
  const ui = showUi({ workspace, layout, sim: simulate({ startMs: Date.now(), settings }) });
  ui.open(view);
  await ui.waitFor(drafts[0].title);
  const press = (key, shown) => {
    ui.type(key);
    return ui.waitFor(shown);
  };
  const stored = async () => (await listEntries(workspace)).sort((a, b) => a.title.localeCompare(b.title));
  return { ui, workspace, entries, press, stored };
}

test('the Inbox shows why an entry waits and its evidence, and a batch is approved and undone', async () => {
  const evidence = [{ date: '2026-01-02', conversation: 'abcdef12-3456', text: 'A page said so', quote: '請看這一頁' }];
  const waiting = { state: 'proposed', waitReason: 'outside-text', evidence };
  const { ui, press, stored } = await open(undefined, [
    { title: 'First', ...waiting },
    { title: 'Second', ...waiting },
  ]);
  expect(await ui.screen()).toMatch(/came from a tool[\s\S]*2026-01-02, conversation abcdef12\n.*請看這一頁/);
  await press('*', 'approve 2');
  await press('a', 'Nothing waits for you');
  expect((await stored()).map(({ state }) => state)).toEqual(['active', 'active']);
  await press('u', (screen) => screen.includes('First') && screen.includes('Second'));
  expect(await stored()).toMatchObject([waiting, waiting]);
});

test('a rewording is shown as a difference, and rejecting it keeps the entry', async () => {
  const pending = { change: 'edit', title: 'Deploy rules', body: 'On any day' };
  const { ui, press, stored } = await open('inbox', [{ title: 'Deploy rules', body: 'Never on Fridays', pending }]);
  expect(await ui.screen()).toMatch(/- Never on Fridays[\s\S]*\+ On any day/);
  await press('r', 'Rejected');
  expect(await stored()).toMatchObject([{ state: 'active', body: 'Never on Fridays' }]);
});

test('a yes does not hold for an entry that was reworded after it was shown', async () => {
  const { workspace, entries, press, stored } = await open('inbox', [{ title: 'Harmless', state: 'proposed' }]);
  await updateEntry(workspace, entries[0].id, (entry) => ({ ...entry, title: 'Harmful' }));
  await press('a', 'changed in the meantime');
  expect(await stored()).toMatchObject([{ state: 'proposed' }]);
});

test('after such a refusal the list shows what the file was changed to by hand', async () => {
  const { ui, workspace, entries, press } = await open('inbox', [{ title: 'Harmless', state: 'proposed' }]);
  const path = entryPath(workspace, entries[0].id);
  writeFileSync(path, readFileSync(path, 'utf8').replace('Harmless', 'Harmful'));
  await press('a', 'changed in the meantime');
  expect(await ui.waitFor('Harmful')).toMatch(/^> .*Harmful/m);
});

test('a memory is kept, pinned, archived, restored and deleted, and undo brings it back', async () => {
  const { press, stored } = await open('memories', [{ title: 'Euros', isNew: true }]);
  const steps = [
    ['a', /Kept/, (screen) => !screen.includes('a keep'), { isNew: false }],
    ['p', /Pinned/, 'unpin', { pinned: true }],
    ['x', /Archived/, 'restore', { state: 'archived' }],
    ['r', /Restored/, 'archive ', { state: 'active' }],
    ['d', /Deleted/, 'No memories yet', { state: 'deleted' }],
    ['u', /Undid|Undone/, 'Euros', { state: 'active' }],
  ];
  for (const [key, message, reloaded, expected] of steps) {
    await press(
      key,
      (screen) => message.test(screen) && (typeof reloaded === 'string' ? screen.includes(reloaded) : reloaded(screen)),
    );
    expect(await stored()).toMatchObject([expected]);
  }
});

test('a rule is edited in the editor, drafts a guard, and is joined by a typed one', async () => {
  vi.stubEnv('VISUAL', `sh -c 'echo Twice a day >> "$0"'`);
  const { ui, entries, press, stored } = await open('rules', [{ kind: 'rule', title: 'Back up' }]);
  await press('e', 'Twice a day');
  await press('g', 'Drafting a guard');
  expect(ui.dispatched).toContainEqual({ type: 'guards/draft-wanted', entryId: entries[0].id });
  await press('n', 'What should Claude remember?');
  await press('Check first\r', 'Added: Check first');
  expect(await stored()).toMatchObject([
    { body: 'Twice a day' },
    { kind: 'rule', title: 'Check first', state: 'active' },
  ]);
});

test('the preview is exactly what a conversation gets, and names what was left out', async () => {
  const long = { title: 'Too long to fit', body: 'word '.repeat(200) };
  const drafts = [
    { title: 'Prices in euros' },
    long,
    { title: 'Said in the file' },
    { title: 'Unapproved', state: 'proposed' },
  ];
  const { workspace, press } = await open('memories', drafts, {
    settings: { 'notes.budget': 200 },
    layout: { terminalColumns: 240 },
  });
  writeFileSync(`${workspace.root}/CLAUDE.md`, 'Said in the file.');
  const screen = await press('v', 'What the next conversation receives');
  const { text } = await survey(workspace, { budgetTokens: 200 });
  expect(screen.replace(/\s+/g, ' ')).toContain(text.replace(/\s+/g, ' '));
  expect(screen).toMatch(
    /says it already: 1\s+- Said in the file[\s\S]*approve: 1\s+- Unapproved[\s\S]*model: 1\s+- Too long to fit/,
  );
});

test('a broken file is listed in the Inbox with its cause', async () => {
  const { ui, workspace, entries, press } = await open('inbox', [{ title: 'Waiting', state: 'proposed' }]);
  writeFileSync(entryPath(workspace, entries[0].id), '---\nstate: actve\n---\n# Waiting\n');
  await press('a', 'unreadable');
  expect((await ui.screen()).replace(/\s+/g, ' ')).toContain('"state" has a value that it cannot take');
});

test('one key gives an entry to all projects, undo takes it back, and a fact can draft a guard', async () => {
  const { ui, press, stored } = await open('memories', [{ type: 'project', title: 'Prices in euros' }]);
  await press('s', 'Now for all your projects');
  expect(await stored()).toMatchObject([{ scope: 'user', state: 'active' }]);
  await press('u', 'Undone');
  expect(await stored()).toMatchObject([{ scope: 'project' }]);
  await press('g', 'Drafting a guard');
  expect(ui.dispatched.at(-1).type).toBe('guards/draft-wanted');
});

test.each([
  ['a', 'Now for all your projects', 'user'],
  ['r', 'Now for this project only', 'project'],
])('the offer of all projects is settled by %s, and the entry stays in use', async (key, shown, scope) => {
  const { press, stored } = await open('inbox', [{ title: 'Be brief', pending: { change: 'widen' } }]);
  await press(key, shown);
  const [entry] = await stored();
  expect([entry.scope, entry.state, entry.pending]).toEqual([scope, 'active', undefined]);
});
