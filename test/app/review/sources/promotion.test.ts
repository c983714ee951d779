import { expect, test, vi } from 'vitest';
import { useProject } from '../../../supervisor/promotion/project.ts';
import { showUi } from '../../ui/harness.ts';

function open(project, view) {
  const ui = showUi({ workspace: project.workspace, layout: { terminalColumns: 110, terminalRows: 70 } });
  ui.open(view);
  return ui;
}

test('an offer shows its diff, is written by its own key, and is undone', async () => {
  const project = useProject({ 'CLAUDE.md': '# Shop\n' });
  await project.rule();
  const ui = open(project, 'inbox');
  expect(await ui.waitFor('+- Back up orders before migrating')).toContain('@@ -1,1 +1,5 @@');
  ui.type('w');
  await ui.waitFor('Wrote CLAUDE.md. Nothing is committed.');
  expect(project.status()).toBe(' M CLAUDE.md\n');
  expect(ui.dispatched).toContainEqual({ type: 'memory/changed' });
  ui.type('u');
  await ui.waitFor('+- Back up orders before migrating');
  expect(project.status()).toBe('');
});

test('a file that changed behind the view brings a new diff and needs a new yes', async () => {
  const project = useProject({ 'CLAUDE.md': '# Shop\n' });
  await project.rule();
  const ui = open(project, 'inbox');
  await ui.waitFor('+- Back up orders');
  project.scratch.write('CLAUDE.md', '# Shop\nAdded meanwhile.\n');
  ui.type('w');
  await ui.waitFor((screen) => screen.includes('Nothing was written') && screen.includes(' Added meanwhile.'));
  expect(project.read('CLAUDE.md')).not.toContain('Back up');
  ui.type('w');
  await ui.waitFor('Wrote CLAUDE.md');
  expect(project.read('CLAUDE.md')).toMatch(/Added meanwhile.*Back up/s);
});

test('a declined offer leaves the Inbox for good, unless it is asked for again in its own tab', async () => {
  const project = useProject();
  await project.procedure();
  const inbox = open(project, 'inbox');
  await inbox.waitFor('+1. Export the sheet');
  inbox.type('r');
  await inbox.waitFor('will not be offered again');
  expect(await project.offers()).toEqual([]);

  const rules = open(project, 'rules');
  await rules.waitFor('declined');
  rules.type('j');
  await rules.waitFor('You chose to keep this out');
  rules.type('o');
  await rules.waitFor('It can be offered again.');
  expect(await project.offers()).toHaveLength(1);
});

test("a guard's offer comes on request, sums up the matcher, shows it on request, and says when Git ignores the files", async () => {
  const project = useProject({ '.gitignore': '.claude/hooks/\n' });
  await project.guard();
  const ui = open(project, 'guards');
  await ui.waitFor('w promote');
  ui.type('w');
  const screen = await ui.waitFor('and the generated matcher');
  expect(screen).toContain('"command": "git push"');
  expect(screen).toContain('"PreToolUse"');
  expect(screen).toContain('Git ignores .claude/hooks/ctx-guards.mjs');
  ui.type('f');
  await ui.waitFor('+"use strict"');
});

test('a promotion can be taken out in a later view, which shows that diff too', async () => {
  const project = useProject();
  await project.guard();
  await project.approve();
  const ui = open(project, 'guards');
  await ui.waitFor('in repo');
  ui.type('j');
  await ui.waitFor('.claude/hooks/ctx-guards.mjs (removed)');
  ui.type('x');
  await ui.waitFor('Taken out of');
  expect(project.status()).toBe('');
});

test('any entry is promoted from its own tab: one key shows the diff, it can be edited, and another writes it', async () => {
  vi.stubEnv('VISUAL', `sh -c 'echo Even on Sundays >> "$0"'`);
  const project = useProject();
  await project.rule({ kind: 'memory', type: 'feedback', count: 1 });
  const ui = open(project, 'memories');
  await ui.waitFor('w promote');
  ui.type('wy');
  await ui.waitFor('+- Back up orders before migrating');
  ui.type('e');
  await ui.waitFor('+  Even on Sundays');
  expect(project.status()).toBe('');
  ui.type('y');
  expect(await ui.waitFor('Wrote CLAUDE.md')).toContain('in repo');
  expect(project.read('CLAUDE.md')).toContain('migrating\n  Even on Sundays\n');
  ui.type('w');
  await ui.waitFor('says this already');
});
