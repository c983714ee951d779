import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, lstatSync, mkdirSync, readFileSync, renameSync, statSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { guardsIn, matcherLine } from '../../../src/engine/promotion/hook-script.ts';
import { listGuards } from '../../../src/supervisor/guards/store.ts';
import { listEntries, updateEntry } from '../../../src/supervisor/memory/entry/store.ts';
import { survey } from '../../../src/supervisor/memory/survey.ts';
import { journalFile } from '../../../src/supervisor/promotion/journal.ts';
import { promote, takeBack } from '../../../src/supervisor/promotion/promote.ts';
import { applyChanges } from '../../../src/supervisor/promotion/repository.ts';
import { seenFrom } from '../../../src/supervisor/storage/directory.ts';
import { bundle, runOnFullDisk } from '../storage/sandbox.ts';
import { useProject } from './project.ts';

const section = '\n## Project rules\n\n- Back up orders before migrating\n';
const crlf = (text) => text.replaceAll('\n', '\r\n');

test('an approved rule is written and not committed, is marked, and is not offered again', async () => {
  const project = useProject({ 'CLAUDE.md': '# Shop\n' });
  await project.rule({ evidence: [{ quote: 'a private remark' }] });
  await project.approve();
  expect(project.read('CLAUDE.md')).toBe(`# Shop\n${section}`);
  expect(project.status()).toBe(' M CLAUDE.md\n');
  expect((await listEntries(project.workspace))[0].promotion).toEqual({
    status: 'promoted',
    path: 'CLAUDE.md',
    atCount: 3,
  });
  expect(await project.offers()).toEqual([]);
});

test.each([
  ['CRLF', (text) => Buffer.from(crlf(text))],
  ['old Mac line endings', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
  ['a byte order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${crlf(text)}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['mixed line endings', (text) => Buffer.from(text.replace('\n', '\r\n'))],
  ['no final newline', (text) => Buffer.from(text.trimEnd())],
])('a file saved with %s keeps it, and undo restores every byte', async (_form, save) => {
  const original = '# 商店\n\nNotes.\n';
  const project = useProject({ 'CLAUDE.md': save(original) });
  await project.rule();
  const record = await project.approve();
  expect(project.bytes('CLAUDE.md')).toEqual(save(original + section));
  await takeBack(project.workspace, record);
  expect(project.bytes('CLAUDE.md')).toEqual(save(original));
});

test('where CLAUDE.local.md hides AGENTS.md, the rule goes to a new CLAUDE.md that imports it', async () => {
  const project = useProject({ 'AGENTS.md': '# Shop\n', 'CLAUDE.local.md': 'Mine.\n' });
  await project.rule();
  const record = await project.approve();
  expect(project.read('CLAUDE.md')).toBe(`@AGENTS.md\n${section}`);
  await takeBack(project.workspace, record);
  expect(project.status()).toBe('');
});

test('a link inside the repository is followed and stays a link, and the mode is kept', async () => {
  const project = useProject({ 'docs/agents.md': '# Shop\n' });
  const [link, target] = ['CLAUDE.md', 'docs/agents.md'].map((path) => join(project.scratch.project, path));
  symlinkSync('docs/agents.md', link);
  chmodSync(target, 0o664);
  await project.rule();
  expect((await project.approve()).path).toBe('docs/agents.md');
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(statSync(target).mode & 0o777).toBe(0o664);
});

test.each([
  ['the file changes', (project) => project.scratch.write('CLAUDE.md', '# Shop\n\nNew.\n')],
  [
    'the rule changes',
    (project, { id }) => updateEntry(project.workspace, id, (entry) => ({ ...entry, body: 'Also run X.' })),
  ],
  [
    'the rule is deleted',
    (project, { id }) => updateEntry(project.workspace, id, (entry) => ({ ...entry, state: 'deleted' })),
  ],
  [
    'the file becomes a link out',
    ({ scratch }) => {
      renameSync(join(scratch.project, 'CLAUDE.md'), join(scratch.root, 'moved.md'));
      symlinkSync('../moved.md', join(scratch.project, 'CLAUDE.md'));
    },
  ],
])('nothing is written when %s after the diff was shown', async (_what, change) => {
  const project = useProject({ 'CLAUDE.md': '# Shop\n' });
  const rule = await project.rule();
  const [{ candidate, plan }] = await project.offers();
  await change(project, rule);
  await expect(promote(project.workspace, candidate, plan, 0)).rejects.toThrow(
    /changed meanwhile|leaves the working tree/,
  );
  expect(project.read('CLAUDE.md')).not.toContain('Back up');
  expect((await listEntries(project.workspace))[0].promotion).toBeUndefined();
});

test('two conversations approving one offer write it once', async () => {
  const project = useProject();
  await project.rule();
  const [{ candidate, plan }] = await project.offers();
  const outcomes = await Promise.allSettled([1, 2].map((atMs) => promote(project.workspace, candidate, plan, atMs)));
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
  expect(project.read('CLAUDE.md')).toBe(section.trimStart());
});

test('promotions taken out in the order they were made leave no file or folder behind', async () => {
  const project = useProject();
  await project.guard();
  await project.guard({ tool: 'Edit,mcp__db__*', match: 'prod', message: 'Not in production.' });
  await project.rule();
  await project.rule({ title: 'Tag every release', body: 'Why: rollbacks' });
  await project.procedure();
  const records = [];
  for (let count = 0; count < 5; count++) records.push(await project.approve());
  const matcher = () =>
    JSON.parse(project.read('.claude/settings.json')).hooks.PreToolUse.map((group) => group.matcher);
  expect(matcher()).toEqual(['^(?:Bash|Edit|mcp__db__.*)$']);

  await takeBack(project.workspace, records[0]);
  expect(matcher()).toEqual(['^(?:Edit|mcp__db__.*)$']);
  expect(guardsIn(project.read('.claude/hooks/ctx-guards.mjs')).map(({ match }) => match)).toEqual(['prod']);
  for (const record of records.slice(1)) await takeBack(project.workspace, record);
  expect(project.status()).toBe('');
  expect(existsSync(join(project.scratch.project, '.claude'))).toBe(false);
  expect(await project.offers()).toHaveLength(3);
});

test('taking a rule out later keeps what was written around it since', async () => {
  const project = useProject({ 'CLAUDE.md': '# Shop\n' });
  await project.rule();
  const record = await project.approve();
  project.scratch.write('CLAUDE.md', `Intro.\n${project.read('CLAUDE.md')}- Their rule\n`);
  await takeBack(project.workspace, record);
  expect(project.read('CLAUDE.md')).toBe('Intro.\n# Shop\n\n## Project rules\n\n- Their rule\n');
});

test('a skill that was edited since is never deleted', async () => {
  const project = useProject();
  await project.procedure();
  const record = await project.approve();
  project.scratch.write(record.path, `${project.read(record.path)}3. Tell the kitchen\n`);
  await expect(takeBack(project.workspace, record)).rejects.toThrow('was edited since');
  await takeBack(project.workspace, record, []);
  expect(project.read(record.path)).toContain('Tell the kitchen');
  expect((await listEntries(project.workspace))[0].promotion).toBeUndefined();
});

test('our own guards stay on, since other worktrees lack the hook', async () => {
  const project = useProject();
  await project.guard();
  await project.guard({ mode: 'remind', command: 'npm publish', message: 'Bump the version.' });
  await project.approve();
  await project.approve();
  expect((await listGuards(project.workspace)).map(({ state }) => state)).toEqual(['on', 'on']);
});

test('what is promoted in one worktree is still given in another, and wherever a generator drops it', async () => {
  const project = useProject({ 'CLAUDE.md': '# Shop\n' });
  const { scratch, workspace } = project;
  scratch.git('worktree', 'add', '../side');
  await Promise.all([project.rule(), project.procedure()]);
  await project.approve();
  await project.approve();
  const givenIn = async (folder, instructionFiles?) =>
    (await survey(seenFrom(workspace, folder), { budgetTokens: 4000, instructionFiles })).notes.length;
  expect([await givenIn(scratch.project), await givenIn(join(scratch.root, 'side'))]).toEqual([0, 2]);
  const loadedEarlier = [{ path: join(scratch.project, 'CLAUDE.md'), content: '# Shop\n' }];
  expect(await givenIn(scratch.project, loadedEarlier)).toBe(1);
  scratch.write('CLAUDE.md', '# Generated anew\n');
  expect(await givenIn(scratch.project)).toBe(1);
});

test('the hook is marked for linters to skip, and is still recognised once a formatter has rewritten it', async () => {
  const project = useProject();
  const path = '.claude/hooks/ctx-guards.mjs';
  await project.guard({ command: 'git push', message: `Don't, it's "unsafe"; ask [first]` });
  const first = await project.approve();
  const biome = (input, ...args) =>
    spawnSync(resolve('node_modules/.bin/biome'), [...args], { input, cwd: project.scratch.project, encoding: 'utf8' });
  expect(biome('', 'check', path).status).toBe(0);

  const top = project
    .read(path)
    .replace(/^\/\/ (?:biome|prettier).*\n/gm, '')
    .split(matcherLine)[0];
  const style = ['--semicolons=as-needed', '--javascript-formatter-quote-style=single'];
  const { stdout } = biome(
    `// Copyright\n${top}${matcherLine}\nrun()\n`,
    'format',
    '--stdin-file-path=a.mjs',
    ...style,
  );
  expect(stdout).toContain("tool: 'Bash',");
  project.scratch.write(path, stdout);
  await project.guard({ command: 'rm', message: 'No.' });
  await project.approve();
  await takeBack(project.workspace, first);
  expect(guardsIn(project.read(path)).map(({ command }) => command)).toEqual(['rm']);
});

test("the journal holds nothing of the project's settings", async () => {
  const project = useProject({ '.claude/settings.json': '{ "env": { "REGION": "only-in-settings" } }\n' });
  await project.guard();
  await project.approve();
  expect(readFileSync(journalFile(project.workspace).path, 'utf8')).not.toContain('only-in-settings');
});

test.each(['{ broken', '{ "version": 99 }'])(
  'the journal %s is kept and reported, and nothing is written',
  async (content) => {
    const project = useProject();
    await project.rule();
    const path = project.scratch.write(journalFile(project.workspace).path, content);
    await expect(project.approve()).rejects.toThrow('promotions.json');
    expect(readFileSync(path, 'utf8')).toBe(content);
    expect(project.status()).toBe('');
  },
);

test('on a full disk the cause is named and no part of a file is left', async () => {
  const project = useProject({ 'CLAUDE.md': '# Shop\n' });
  const script = bundle(`
    import { applyChanges } from './src/supervisor/promotion/repository.ts';
    const changes = [{ path: 'CLAUDE.md', before: '# Shop\\n', after: 'Short.' }, { path: 'big.md', after: 'x'.repeat(9000) }];
    try { applyChanges(process.argv[2], changes); } catch (error) { console.log(error.message); }`);
  expect(await runOnFullDisk(script, project.scratch.project)).toMatch(/big\.md.*full/);
  expect(project.status()).toBe('');
});

test('a read-only file stops the whole promotion', async () => {
  const project = useProject({ '.claude/settings.json': '{}\n' });
  chmodSync(join(project.scratch.project, '.claude/settings.json'), 0o444);
  await project.guard();
  await expect(project.approve()).rejects.toThrow('is read-only');
  expect(project.status()).toBe('');
});

test('when a later write fails, the earlier ones are put back', () => {
  const project = useProject({ 'a.md': 'old\n' });
  mkdirSync(join(project.scratch.project, 'docs'));
  const changes = [
    { path: 'a.md', before: 'old\n', after: 'new\n' },
    { path: 'docs/b', after: 'a file\n' },
    { path: 'docs/b/c.md', after: 'under that file\n' },
  ];
  expect(() => applyChanges(project.scratch.project, changes)).toThrow('c.md');
  expect(project.status()).toBe('');
});
