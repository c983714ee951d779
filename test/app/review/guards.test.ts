import { expect, test } from 'vitest';
import { appTextFor } from '../../../src/app/messages/table.ts';
import { guardsSources, starterOfferSource } from '../../../src/app/review/sources/guards.ts';
import { listHits, saveHits } from '../../../src/supervisor/guards/history.ts';
import { addStarter } from '../../../src/supervisor/guards/starter.ts';
import { addGuard, changeGuard, listGuards } from '../../../src/supervisor/guards/store.ts';
import { showUi, useWorkspace } from '../ui/harness.ts';

const noRm = { tool: 'Bash', mode: 'remind', message: 'Use trash.', command: 'rm', examples: { bad: [], good: [] } };

async function entriesIn(view, workspace) {
  const sources = [...guardsSources, starterOfferSource].filter((source) => source.view === view);
  return (await Promise.all(sources.map((source) => source.load({ workspace, text: appTextFor('en') })))).flat();
}

async function openSource(view, workspace, edit) {
  const context = { workspace, text: appTextFor('en'), dispatch() {}, edit };
  const source = guardsSources.find((candidate) => candidate.view === view);
  const [entry] = await entriesIn(view, workspace);
  const commands = [...(entry?.commands() ?? []), ...(source.commands?.(context) ?? [])];
  return (key) => commands.find((command) => command.key === key).run(context);
}

test('the Guards tab approves, explains a command, deletes and undoes', async () => {
  const workspace = useWorkspace();
  await addGuard(workspace, noRm);
  const ui = showUi({ workspace });
  ui.open('guards');
  await ui.waitFor(/proposed +1\. Use trash/);
  ui.type('a');
  await ui.waitFor(/on +1\. Use trash/);
  ui.type('t');
  await ui.waitFor('Command to judge');
  ui.type('ls | xargs rm');
  ui.press('\r');
  await ui.waitFor('remind: guard 1 matches. Use trash.');
  ui.press('\x1b');
  await ui.waitFor(/on +1\. Use trash/);
  ui.type('d');
  await ui.waitFor('Guard 1 is deleted.');
  ui.type('u');
  await ui.waitFor(/on +1\. Use trash/);
  expect(await listGuards(workspace)).toMatchObject([{ id: 1, state: 'on' }]);
});

test('a key approves only the guard that was on screen', async () => {
  const workspace = useWorkspace();
  await addGuard(workspace, noRm);
  const press = await openSource('inbox', workspace);
  await changeGuard(workspace, 1, { kind: 'mode', mode: 'deny' }, false);
  await expect(press('a')).rejects.toThrow('changed while you were looking');
  expect(await listGuards(workspace)).toMatchObject([{ state: 'proposed' }]);
});

test('rejecting a request leaves the guard as it was', async () => {
  const workspace = useWorkspace();
  await addGuard(workspace, noRm);
  await changeGuard(workspace, 1, { kind: 'on' }, true);
  await changeGuard(workspace, 1, { kind: 'drop' }, false);
  await (await openSource('inbox', workspace))('r');
  const [guard] = await listGuards(workspace);
  expect([guard.state, guard.request]).toEqual(['on', undefined]);
});

test('a refused edit returns to the editor with the reason and all that was typed', async () => {
  const workspace = useWorkspace();
  await addGuard(workspace, noRm);
  const shown = [];
  const edits = [
    (form) => form.replace('command: rm', "command: ''").replace("match: ''", "match: 'rm (a'"),
    (form) => form.replace("'rm (a'", "'rm (a|b)'"),
  ];
  const press = await openSource('guards', workspace, async (form) => edits[shown.push(form) - 1](form));
  await press('e');
  expect(shown[1]).toMatch(/^#! Not saved.*missing closing \).*match: 'rm \(a'/s);
  const [guard] = await listGuards(workspace);
  expect([guard.command, guard.match]).toEqual([undefined, 'rm (a|b)']);
});

test('a guard written in the editor is only proposed', async () => {
  const workspace = useWorkspace();
  const fill = async (form) => form.replace("message: ''", 'message: No.').replace("command: ''", 'command: git push');
  await (await openSource('guards', workspace, fill))('n');
  expect(await listGuards(workspace)).toMatchObject([{ state: 'proposed', mode: 'deny', command: 'git push' }]);
});

const titlesIn = async (view, workspace) => (await entriesIn(view, workspace)).map(({ title }) => title);
const statesIn = async (workspace) => [...new Set((await listGuards(workspace)).map(({ state }) => state))];

test('one key moves a guard to all projects with its state and hits, and undo brings its number back', async () => {
  const workspace = useWorkspace();
  await addGuard(workspace, noRm);
  await changeGuard(workspace, 1, { kind: 'on' }, true);
  await saveHits(workspace, [{ guardId: 1, mode: 'remind', atMs: 1, subject: 'rm a', isSubagent: false }]);
  const { undo, message } = await (await openSource('guards', workspace))('p');
  expect(message).toBe('It holds in all projects, as guard u1.');
  expect(await listGuards({ ...workspace, dataDir: `${workspace.dataDir}-2` })).toMatchObject([
    { id: 'u1', state: 'on' },
  ]);
  expect(await listHits(workspace)).toContainEqual(expect.objectContaining({ guardId: 'u1', count: 1 }));
  await undo();
  expect(await listGuards(workspace)).toMatchObject([{ id: 1, state: 'on' }]);
});

test('the starter set is offered until one key takes or declines it', async () => {
  const workspace = useWorkspace();
  const press = await openSource('guards', workspace);
  const { undo } = await press('a');
  expect(await statesIn(workspace)).toEqual(['on']);
  expect((await titlesIn('guards', workspace)).join()).toMatch(/^1\. No force push(?!.*starter)/);
  await undo();
  expect(await titlesIn('guards', workspace)).toEqual([expect.stringMatching(/^\d+ starter guards$/)]);
  await press('r');
  expect(await titlesIn('guards', { ...workspace, dataDir: `${workspace.dataDir}-2` })).toEqual([]);
});

test('a proposed starter set is one row of the Inbox, approved only as it was shown', async () => {
  const workspace = useWorkspace();
  await addStarter(workspace, 'user', { turnsOn: true, isUsers: false });
  expect(await titlesIn('inbox', workspace)).toHaveLength(1);
  const stale = await openSource('inbox', workspace);
  await changeGuard(workspace, 'u3', { kind: 'mode', mode: 'remind' }, false);
  await expect(stale('a')).rejects.toThrow('changed while you were looking');
  expect(await statesIn(workspace)).toEqual(['proposed']);
  await (await openSource('inbox', workspace))('a');
  expect(await statesIn(workspace)).toEqual(['on']);
  expect(await titlesIn('inbox', workspace)).toEqual([]);
});
