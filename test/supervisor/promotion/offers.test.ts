import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addGuard } from '../../../src/supervisor/guards/store.ts';
import { ignoredAmong } from '../../../src/supervisor/promotion/ignored.ts';
import { setStanding } from '../../../src/supervisor/promotion/items.ts';
import { listOffers, maxOffersOfAKind } from '../../../src/supervisor/promotion/offers.ts';
import { useProject } from './project.ts';

test('an active guard, and a rule or procedure seen three times, are offered without touching the repository', async () => {
  const project = useProject();
  await project.procedure();
  await project.rule();
  await project.guard();
  expect((await project.offers()).map(({ plan }) => plan.changes.map(({ path }) => path))).toEqual([
    ['.claude/hooks/ctx-guards.mjs', '.claude/settings.json'],
    ['CLAUDE.md'],
    ['.claude/skills/publish-the-weekly-menu/SKILL.md'],
  ]);
  expect(project.status()).toBe('');
});

test('nothing is offered that is unapproved, seen too seldom, a plain memory, declined or already said', async () => {
  const project = useProject({ 'CLAUDE.md': '- Always back up orders before migrating.\n' });
  await project.rule();
  await project.rule({ title: 'Seen twice', count: 2 });
  await project.rule({ title: 'Still proposed', state: 'proposed' });
  await project.rule({ title: 'About to change', pending: { change: 'archive' } });
  await project.rule({ title: 'A fact', kind: 'memory' });
  await setStanding(project.workspace, await project.procedure(), { status: 'declined' });
  await addGuard(project.workspace, {
    tool: 'Bash',
    mode: 'deny',
    message: 'No.',
    command: 'rm',
    examples: { bad: [], good: [] },
  });
  expect(await project.offers()).toEqual([]);
});

test('outside a repository nothing is offered', async () => {
  const project = useProject();
  await project.rule();
  expect(await listOffers({ ...project.workspace, worktree: undefined })).toEqual([]);
});

test('many rules are offered a few at a time, the most often seen first', async () => {
  const project = useProject();
  for (let count = 3; count < 12; count++) await project.rule({ title: `Seen ${count} times`, count });
  const offers = await project.offers();
  expect(offers).toHaveLength(maxOffersOfAKind);
  expect(offers[0].candidate.title).toBe('Seen 11 times');
});

test.each([
  [{ 'AGENTS.md': '# A\n' }, 'AGENTS.md'],
  [{ 'AGENTS.md': '# A\n', 'CLAUDE.md': '# C\n' }, 'CLAUDE.md'],
  [{ 'AGENTS.md': '# A\n', 'CLAUDE.md': '@AGENTS.md\n' }, 'AGENTS.md'],
  [{ 'CLAUDE.md': '@AGENTS.md\n' }, 'CLAUDE.md'],
  [{ 'AGENTS.md': '# A\n', '.claude/CLAUDE.md': '# C\n' }, '.claude/CLAUDE.md'],
])('among %j a rule goes to the file that Claude Code reads, %s', async (files, path) => {
  const project = useProject(files);
  await project.rule();
  expect((await project.offers())[0].plan.path).toBe(path);
});

test('a skill never replaces another of its name, and a title without Latin letters still gives one', async () => {
  const project = useProject({ '.claude/skills/publish-the-weekly-menu/SKILL.md': 'theirs\n' });
  await project.procedure({ count: 5 });
  await project.procedure({ title: '../../etc/passwd', count: 4 });
  const { id } = await project.procedure({ title: '發布每週菜單' });
  expect((await project.offers()).map(({ plan }) => plan.path.split('/')[2])).toEqual([
    'publish-the-weekly-menu-2',
    'etc-passwd',
    `procedure-${id}`,
  ]);
});

test.each([
  ['a file outside', 'CLAUDE.md', '../outside/notes.md'],
  ['a missing file', 'CLAUDE.md', '../outside/missing.md'],
  ['itself', 'CLAUDE.md', 'CLAUDE.md'],
  ["Git's own files", 'CLAUDE.md', '.git/config'],
  ['a folder outside', '.claude', '../outside'],
])('a link to %s is never written through', async (_what, link, target) => {
  const project = useProject();
  const outside = join(project.scratch.root, 'outside');
  project.scratch.write(join(outside, 'notes.md'), 'private\n');
  symlinkSync(target, join(project.scratch.project, link));
  await Promise.all(link === '.claude' ? [project.procedure(), project.guard()] : [project.rule()]);
  const offers = await project.offers();
  expect(offers.length).toBeGreaterThan(0);
  for (const offer of offers) expect(offer.problem).toContain('link that is broken or leaves the working tree');
  expect(readdirSync(outside)).toEqual(['notes.md']);
});

test("the user's own settings are refused where their home is the repository", async () => {
  const project = useProject();
  vi.stubEnv('CLAUDE_CONFIG_DIR', join(project.scratch.project, '.claude'));
  onTestFinished(() => void vi.unstubAllEnvs());
  await project.guard();
  expect((await project.offers())[0].problem).toContain('your own Claude Code folder');
});

test.each([
  ['.claude/settings.json', '{ "hooks": ', 'is not valid JSON'],
  ['.claude/settings.json', '{ "hooks": { "PreToolUse": {} } }', 'is not valid JSON'],
  ['.claude/hooks/ctx-guards.mjs', '// ctx-claude guards, format 2\n', 'is from another version'],
  ['CLAUDE.md', Buffer.from([0x23, 0x20, 0xe9, 0x74, 0xe9]), 'UTF-8'],
  ['CLAUDE.md', 'x'.repeat(3_000_000), 'over the limit'],
])('a %s that cannot be edited safely is named, and costs only its own offer (%#)', async (path, content, cause) => {
  const project = useProject({ [path]: content });
  await Promise.all([path === 'CLAUDE.md' ? project.rule() : project.guard(), project.procedure()]);
  const [refused, other] = await project.offers();
  expect(refused.problem).toContain(path);
  expect(refused.problem).toContain(cause);
  expect(other.plan.changes).toHaveLength(1);
});

test('paths that Git ignores are found', async () => {
  const { scratch } = useProject({ '.gitignore': '.claude/\n' });
  mkdirSync(join(scratch.project, '.claude'));
  expect(await ignoredAmong(scratch.project, ['CLAUDE.md', '.claude/settings.json'])).toEqual([
    '.claude/settings.json',
  ]);
});
