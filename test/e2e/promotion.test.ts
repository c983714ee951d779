import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useProject } from '../supervisor/promotion/project.ts';
import { launch } from '../support/index.ts';

const runsWhatItIsTold = ({ kind, lastUserText, toolResults }) =>
  kind === 'turn' && toolResults.length === 0 && lastUserText.startsWith('run ')
    ? { tools: [{ name: 'Bash', input: { command: lastUserText.slice(4) } }] }
    : undefined;

test('what is approved in the Inbox works under plain claude, and nothing is written before that', async () => {
  const project = useProject({ 'AGENTS.md': '# Shop\n' });
  const { scratch } = project;
  await project.guard({ command: 'touch', message: 'Never create markers by hand.' });
  await project.guard({ command: 'echo', mode: 'remind', message: 'Prefer printf here.' });
  await project.rule();
  await project.procedure();
  await project.rule({ title: 'Tag every release', count: 1 });

  const hosted = await launch({ scratch });
  await hosted.waitForPane('4 to review');
  await hosted.say('hello');
  hosted.shortcut('m');
  await hosted.waitFor('ctx-guards.mjs (new file)');
  expect(project.status()).toBe('');
  for (const shown of [
    '+    "message": "Never create',
    '+    "message": "Prefer printf',
    '+- Back up orders',
    '+name: "publish-the',
  ]) {
    await hosted.waitFor(shown);
    hosted.type('w');
  }
  await hosted.waitFor('Wrote .claude/skills');
  hosted.type('q');
  await hosted.waitForPrompt();
  await hosted.waitFor(() => !hosted.pane().includes('to review'));
  await hosted.quit();
  expect(scratch.git('log', '--oneline').trim().split('\n')).toHaveLength(1);

  const later = await launch({ scratch });
  const { text } = await later.say('hello again');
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
