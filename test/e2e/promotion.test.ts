import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkoutOf } from '../../src/supervisor/memory/progress/checkout.ts';
import { memoFile } from '../../src/supervisor/memory/progress/store.ts';
import { seenFrom } from '../../src/supervisor/storage/directory.ts';
import { useProject } from '../supervisor/promotion/project.ts';
import { launch, until } from '../support/index.ts';
import { isNotesRequest } from './memory-support.ts';

const runsWhatItIsTold = ({ kind, lastUserText, toolResults }) =>
  kind === 'turn' && toolResults.length === 0 && lastUserText.startsWith('run ')
    ? { tools: [{ name: 'Bash', input: { command: lastUserText.slice(4) } }] }
    : undefined;

test('what the user approves works under plain claude, and nothing is written before that', async () => {
  const project = useProject({ 'AGENTS.md': '# Shop\n' });
  const { scratch } = project;
  await project.guard({ command: 'touch', message: 'Never create markers by hand.' });
  await project.guard({ command: 'echo', mode: 'remind', message: 'Prefer printf here.' });
  await project.rule();
  await project.procedure();
  await project.rule({ title: 'Tag every release', count: 1 });

  const hosted = await launch({ scratch });
  await hosted.waitForPane('2 to promote');
  await hosted.say('hello');
  hosted.shortcut('g');
  expect(project.status()).toBe('');
  for (const [keys, shown] of [
    ['w', '+    "message": "Never create'],
    ['jw', '+    "message": "Prefer printf'],
  ]) {
    await hosted.waitFor('w promote');
    hosted.type(keys);
    await hosted.waitFor(shown);
    hosted.type('y');
    await hosted.waitFor('Wrote .claude/hooks');
  }
  hosted.type('1');
  for (const shown of ['+- Back up orders', '+name: "publish-the']) {
    await hosted.waitFor(shown);
    hosted.type('w');
  }
  await hosted.waitFor('Wrote .claude/skills');
  hosted.type('q');
  await hosted.waitForPrompt();
  await hosted.waitFor(() => !hosted.pane().includes('to promote'));
  await hosted.quit();
  expect(scratch.git('log', '--oneline').trim().split('\n')).toHaveLength(1);

  const later = await launch({ scratch, script: runsWhatItIsTold, args: ['--allowedTools', 'Bash'] });
  const { text } = await later.say('run echo hello');
  expect(
    later.api
      .of('turn')
      .at(-1)
      .newText.match(/Prefer printf here/g),
  ).toHaveLength(1);
  expect(text.match(/Back up orders before migrating/g)).toHaveLength(1);
  expect(text).toContain('Tag every release');
  expect(text).not.toContain('Export the sheet');
  await later.quit();

  const plain = await launch({ scratch, bare: true, script: runsWhatItIsTold, args: ['--allowedTools', 'Bash'] });
  const first = await plain.say('run true && env A=1 touch marker');
  expect(first.text).toContain('Back up orders before migrating');
  expect(first.system + first.text).toContain(
    'publish-the-weekly-menu: Publish the weekly menu. Use when: the menu changes',
  );
  expect(plain.api.of('turn').at(-1).toolResults).toMatchObject([
    { isError: true, text: expect.stringContaining('Never create markers by hand.') },
  ]);
  expect(existsSync(join(scratch.project, 'marker'))).toBe(false);

  await plain.say('run echo touch marker');
  const reminded = plain.api.of('turn').at(-1);
  expect(reminded.toolResults).toMatchObject([{ isError: false }]);
  expect(reminded.newText).toContain('Prefer printf here.');
});

test('under --worktree a promotion, the memo and a path guard all follow Claude Code into the worktree', async () => {
  const project = useProject({ 'src/keep.txt': 'kept\n' });
  const { scratch, workspace } = project;
  const worktree = join(scratch.project, '.claude/worktrees/side');
  await project.rule();
  await project.guard({ tool: 'Write', match: '^src/', message: 'Leave src alone.' });
  const steps = [
    { name: 'Bash', input: { command: 'cd src' } },
    { name: 'Write', input: { file_path: join(worktree, 'src/new.txt'), content: 'x' } },
  ];
  const session = await launch({
    scratch,
    args: ['--worktree', 'side', '--allowedTools', 'Bash,Write'],
    settings: { 'notes.every': 1 },
    script(request) {
      if (isNotesRequest(request)) return { json: { actions: [], progress: { task: 'Side work', state: 'done' } } };
      const step = request.kind === 'turn' && steps[request.ordinal - 1];
      return step ? { tools: [step] } : undefined;
    },
  });
  await session.say('Add a file');
  expect(session.api.of('turn').at(-1).toolResults.at(-1).text).toContain('Leave src alone.');
  const memo = memoFile(workspace, await checkoutOf(seenFrom(workspace, worktree)));
  await until(() => memo.readSync().memo?.task === 'Side work');

  session.shortcut('m');
  await session.waitFor('+- Back up orders');
  session.type('w');
  await session.waitFor('Wrote CLAUDE.md');
  expect([worktree, scratch.project].map((folder) => existsSync(join(folder, 'CLAUDE.md')))).toEqual([true, false]);
});
