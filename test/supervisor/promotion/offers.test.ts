import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addGuard } from '../../../src/supervisor/guards/store.ts';
import { ignoredAmong } from '../../../src/supervisor/promotion/ignored.ts';
import { setStanding } from '../../../src/supervisor/promotion/items.ts';
import { listOffers, maxOffersOfAKind } from '../../../src/supervisor/promotion/offers.ts';
import { useProject } from './project.ts';

test('a rule or procedure seen three times is offered, and a guard only on request, without touching the repository', async () => {
  const project = useProject();
  await project.procedure();
  await project.rule();
  await project.guard();
  expect((await project.offers()).map(({ plan }) => plan.changes.map(({ path }) => path))).toEqual([
    ['CLAUDE.md'],
    ['.claude/skills/publish-the-weekly-menu/SKILL.md'],
  ]);
  expect((await project.nextOffer()).plan.changes.map(({ path }) => path)).toEqual([
    '.claude/hooks/ctx-guards.mjs',
    '.claude/settings.json',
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
  if (link === '.claude') await expect(project.nextOffer()).rejects.toThrow('leaves the working tree');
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
  await expect(project.nextOffer()).rejects.toThrow('your own Claude Code folder');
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
  const refused = await project.nextOffer().catch((error) => ({ problem: error.message }));
  const other = (await project.offers()).at(-1);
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

const rules = '## Project rules\n\n- Theirs\n';
const ours = '- Back up orders before migrating\n';

test.each([
  ['<!-- BEGIN GENERATED -->', '<!-- END GENERATED -->'],
  ['<!-- tool:start -->', '<!-- tool:end -->'],
  ['<!-- nx configuration start-->\n<!-- Generated: do not edit -->', '<!-- nx configuration end-->'],
  ['<!-- Do not edit what follows -->\n<!-- RULES_START -->', '<!-- RULES_END -->'],
  ['<!-- kit -->', '<!-- /kit -->'],
  ['<framework-guidelines>', '</framework-guidelines>'],
  ['[//]: # (begin rules)', '[//]: # (end rules)'],
])('a rule is never written between %j and its end', async (begin, end) => {
  const written = async (text) => {
    const project = useProject({ 'CLAUDE.md': text });
    await project.rule();
    return (await project.nextOffer()).plan.changes[0].after;
  };
  const block = `${begin}\n${rules}${end}\n`;
  expect(await written(block)).toBe(`${block}\n## Project rules\n\n${ours}`);
  expect(await written(`${rules}\n${block}`)).toBe(`${rules}${ours}\n${block}`);
});

test.each([
  '<!-- Generated by a tool -->',
  '> This file is auto-generated. Edit rules/ instead.',
  '<!-- BEGIN rules -->',
])('where the whole file is generated, as %j says, the rule gets a file of its own', async (notice) => {
  const project = useProject({ 'CLAUDE.md': `${notice}\n${rules}` });
  await project.rule();
  expect((await project.approve()).path).toBe('.claude/rules/project-rules.md');
});

test('a rule whose text repeats its title is written once', async () => {
  const project = useProject();
  await project.rule({ body: 'Always back up orders before migrating.\nWhy: a migration lost some' });
  expect((await project.nextOffer()).plan.written).toBe(`${ours}  Why: a migration lost some`);
});
