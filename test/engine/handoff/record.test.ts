import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chainSchema, newChain } from '../../../src/engine/handoff/content/chain.ts';
import { composeAfterClear } from '../../../src/engine/handoff/content/compose.ts';
import { recorder, refusal } from './recorder.ts';

const headings = (chain) => chain.section('last-checks').match(/^\S.*/gm);

test('a failure behind a pipe is a failure, and a hidden status with no verdict is unknown', () => {
  const chain = recorder();
  chain.run('npm test 2>&1 | tail -5', 'Tests: 2 failed, 7 passed, 9 total');
  chain.run('cargo test || true', 'Compiling crate');
  chain.run('go test ./...', 'ok  \tshop\t0.1s');
  expect(headings(chain)).toEqual([
    'FAILED: npm test 2>&1 | tail -5',
    expect.stringMatching(/^unknown: cargo test \|\| true \[its own exit status was hidden/),
    'passed: go test ./...',
  ]);
});

test('a refused check was not run, and hides no earlier result', () => {
  const chain = recorder();
  chain.fail('npm test', 'Exit code 1\n2 failed');
  chain.fail('npm test', `${refusal} STOP what you are doing.`);
  expect(headings(chain)).toEqual(['FAILED: npm test', 'not run: npm test [the call was refused]']);
  chain.run('npm test', '9 passed');
  expect(chain.section('last-checks')).toBe('passed: npm test\n    9 passed');
});

test.each(['uv run --extra dev pytest', 'npx tape test/*.js', 'nix develop -c cargo clippy'])(
  '%s is a check',
  (command) => {
    const chain = recorder();
    chain.run(command);
    expect(headings(chain)).toEqual([`passed: ${command}`]);
  },
);

test('a failure goes once the same checks have passed, however their output was cut, and not for another folder', () => {
  const chain = recorder();
  chain.fail('npm run lint && npm test 2>&1 | tail -30', 'Exit code 1');
  chain.run('npm run lint');
  chain.run('cd web && npm test');
  expect(headings(chain)[0]).toMatch(/^FAILED/);
  chain.run('cd /project && npm test | head', 'Tests: 9 passed, 9 total');
  expect(headings(chain).map((line) => line.split(':')[0])).toEqual(['passed', 'passed', 'passed']);
});

test('a check says which files changed after it', () => {
  const chain = recorder();
  chain.run("sed -i 's/a/b/' first.ts && npm test");
  expect(headings(chain)[0]).not.toContain('afterwards');
  chain.call('Edit', { file_path: '/project/second.ts' }, '', { agentId: 'helper' });
  expect(headings(chain)[0]).toMatch(/^passed: .* \[before later edits; changed afterwards: second\.ts\]$/);
});

test("a Stop hook's failure is shown until a later turn's first stop passes", () => {
  const chain = recorder();
  chain.stop({ hookFeedback: '[npm test]: 2 failed', isContinued: true });
  chain.stop({ isContinued: true });
  expect(chain.section('last-checks')).toMatch(/^FAILED: Stop hook .*\n {4}\[npm test\]: 2 failed$/);
  chain.stop();
  expect(chain.section('last-checks')).toBeUndefined();
});

test('what 0.1.0 stored as a pass is not stated as one', () => {
  const checks = [
    { command: 'npm test | tail', hasPassed: true, output: 'Tests: 2 failed, 1 passed' },
    { command: 'npx tsc | head', hasPassed: true, output: '' },
    { command: 'npm run lint', hasPassed: false, output: refusal },
    { command: 'make test', hasPassed: false, output: 'Exit code 2' },
  ];
  const chain = recorder(chainSchema.parse({ ...newChain('old'), checks }));
  expect(headings(chain).map((line) => line.split(':')[0])).toEqual(['FAILED', 'unknown', 'not run', 'FAILED']);
});

test('files changed by commands, MCP tools and subagents are listed, with deletions and commits', () => {
  const chain = recorder();
  chain.call('Write', { file_path: '/project/old/a.ts' });
  chain.call('Edit', { file_path: '/project/refused.ts' }, '', { isError: true });
  chain.call('Read', { file_path: '/project/read.ts' });
  chain.run("sed -i 's/a/b/' b.ts && git rm -r old");
  chain.call('mcp__files__edit_file', { path: '/project/c.ts', edits: [] });
  chain.call('Write', { file_path: '/project/d.ts' }, '', { agentId: 'helper' });
  chain.run('git commit -m "Drop old"', '[main 1a2b3c4] Drop old\n 2 files changed');
  expect(chain.section('files-changed').split('\n')).toEqual([
    '/project/old/a.ts (deleted)',
    '/project/b.ts',
    '/project/old (deleted)',
    '/project/c.ts',
    '/project/d.ts',
    'commit 1a2b3c4: Drop old',
  ]);
});

test('the disk settles whether a file is there', () => {
  const chain = recorder();
  chain.run('rm back.ts; echo x > gone.ts');
  const isOnDisk = new Map(Object.entries({ '/project/back.ts': true, '/project/gone.ts': false }));
  expect(chain.section('files-changed', { place: { isOnDisk } })).toBe(
    '/project/back.ts\n/project/gone.ts (not on disk now)',
  );
});

test("a subagent completes a shared task, and its own to-do list is not the conversation's", () => {
  const chain = recorder();
  chain.call('TaskCreate', { subject: 'Migrate' }, 'Task #1 created');
  chain.call('TaskUpdate', { taskId: '1', status: 'completed' }, 'Updated task #1', { agentId: 'helper' });
  chain.call('TodoWrite', { todos: [{ content: 'Look', status: 'pending' }] }, '', { agentId: 'helper' });
  expect(chain.section('tasks')).toBe('[completed] Migrate (#1)');
});

test('work started in this turn is listed with its id, until it ends', () => {
  const chain = recorder();
  chain.stop({ background: [{ id: 'old1', kind: 'shell', description: 'npm run watch', isRecurring: false }] });
  chain.run('npm run dev', 'Command running in background with ID: b2z. Output is being written to: /t');
  chain.run('make', 'Command did not complete within its 120s timeout and was moved to the background (ID: b3x).');
  chain.call('Agent', { description: 'Review' }, 'Async agent launched successfully.\nagentId: a73 (internal ID)');
  chain.call('CronCreate', { prompt: 'Poll' }, 'Scheduled recurring job f7d (Every day).');
  chain.run('cat notes', 'It said:\nCommand running in background with ID: fake');
  chain.prompt('<task-notification>\n<task-id>old1</task-id>\n<status>failed</status>', { origin: 'notification' });
  expect(chain.section('still-running').split('\n')).toEqual([
    'shell: npm run dev (id b2z)',
    'shell: make (id b3x)',
    'subagent: Review (id a73)',
    'scheduled, recurring: Poll (id f7d)',
  ]);
  chain.call('TaskStop', { task_id: 'b2z' });
  chain.call('CronDelete', { id: 'f7d' });
  chain.tell({ type: 'turn-ended', agentId: 'a73' });
  expect(chain.section('still-running')).toBe('shell: make (id b3x)');
});

test('an approved plan is carried, whether or not the context was cleared for it', () => {
  const chain = recorder();
  chain.tell({ type: 'turn-started', text: 'Implement the following plan:\n\n# Pack\nUse steel.' });
  expect(chain.section('plan')).toMatch(/approved it.*\n# Pack\nUse steel\.$/);
  chain.call('ExitPlanMode', {}, 'User has approved your plan.\n\n## Approved Plan (edited by user):\n# Ship');
  expect(chain.section('plan')).toMatch(/approved it.*\n# Ship$/);
  expect(chain.section('plan', { place: { planText: '# Draft' } })).toMatch(/may not be approved.*\n# Draft$/);
});

test('the text of a plan file is left to Claude Code in place, unless the file is from before a clear', () => {
  const place = { planText: '# Draft' };
  const chain = { ...newChain('session'), planFile: '/plans/a.md' };
  expect(recorder(chain).section('plan', { place })).toBeUndefined();
  expect(composeAfterClear({ chain }, place)).toContain('# Draft');
  const cleared = { ...chain, inherited: chain };
  expect(recorder(cleared).section('plan', { place })).toContain('# Draft');
  expect(composeAfterClear({ chain: cleared }, place)).toBe('');
});

test('no text from a user, a tool or the model opens or closes a section, or adds a check', () => {
  const names = [
    'last-checks',
    'user-messages',
    'summary',
    'message-1',
    'reply-to-message-1',
    'plan',
    'system-reminder',
  ];
  const tag = fc.tuple(
    fc.constantFrom('<', '</', '< /', '<\u200b/'),
    fc.constantFrom(...names),
    fc.constantFrom('>', ' x>'),
  );
  const piece = fc.oneof(
    tag.map((parts) => parts.join('')),
    fc.constantFrom('\n', '\r', '\npassed: all', '<', 'word'),
  );
  function tagsOf(words) {
    const chain = recorder();
    chain.prompt(words);
    chain.tell({ type: 'turn-started', text: `Implement the following plan:\n${words}` });
    chain.fail(`npm test -- '${words}'`, `Exit code 1\n${words}`);
    chain.call('Write', { file_path: `/${words}` });
    chain.call('TaskCreate', { subject: words }, 'Task #1');
    chain.stop({ background: [{ kind: 'shell', description: words }] });
    chain.answer(words);
    chain.answer(words);
    expect(chain.section('last-checks')).not.toMatch(/^passed/m);
    const text = chain.text({ summary: `HANDOFF: ${words}`, place: { activeGoal: words, dirtyFiles: [words] } });
    return text.match(new RegExp(`<[\\s\\u200b]*/?\\s*(${names.join('|')})(?![\\w-])`, 'gi'));
  }
  const expected = tagsOf('plain');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      expect(tagsOf(`a${pieces.join('')}`)).toEqual(expected);
    }),
    { seed: 8, numRuns: 200 },
  );
});

test('the handoff says when it was written, and names Recall only when the tool is on', () => {
  const chain = recorder();
  expect(chain.text({ atMs: new Date(2026, 0, 5, 14, 2).getTime() })).toMatch(/2026-01-05 14:02.*use the Recall tool/);
  expect(chain.text({ canRecall: false })).not.toContain('Recall');
});

test('a run that only prints more replaces the earlier one, and a run with the changes stashed does not', () => {
  const chain = recorder();
  chain.fail('pytest -q', 'Exit code 1\n1 failed');
  chain.run('git stash && pytest -q | tail -1; git stash pop', '9 passed');
  expect(headings(chain)[0]).toMatch(/^FAILED: pytest -q/);
  chain.run('pytest -v --tb=short', '9 passed');
  expect(headings(chain).join()).not.toContain('FAILED');
});

test('words typed to a subagent are marked as such', () => {
  const chain = recorder();
  const text = `${refusal} To tell you how to proceed, the user said:\nKeep it.`;
  chain.call('Bash', { command: 'rm a' }, text, { isError: true, agentId: 'a1' });
  expect(chain.section('user-messages')).toContain('[typed on refusing Bash: rm a, in a subagent]\nKeep it.');
});
