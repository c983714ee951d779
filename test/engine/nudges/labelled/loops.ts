import { bash, call, edit, fails, read, times } from '../scene.ts';
import { nudge, quiet } from './case.ts';

const status = bash('git status --short', ' M src/cart.ts');
const missing = fails('node app.js', "Error: Cannot find module 'express'");
const glob = call('Glob', { pattern: '**/config*' }, 'No files found');
const grepFor = (pattern, text = 'No matches found') => call('Grep', { pattern }, text, { isReadOnly: true });
const look = (command, text) => bash(command, text, { isReadOnly: true });

export const loops = [
  nudge('two calls alternate with unchanged results', { calls: times(3, read('a.ts'), status) }),
  nudge('a long alternation gets one nudge', { calls: times(20, read('a.ts'), status) }),
  nudge('one search is run three times', { calls: times(3, call('Grep', { pattern: 'total' }, 'No matches found')) }),
  nudge('three calls go round', { calls: times(3, read('a.ts'), read('b.ts'), status) }),
  nudge('an edit is made and taken back again and again', {
    calls: times(
      3,
      call('Edit', { old_string: 'a', new_string: 'b' }),
      call('Edit', { old_string: 'b', new_string: 'a' }),
    ),
  }),
  nudge('two failures alternate', {
    calls: times(4, missing, fails('npm i express', 'npm error network unreachable')),
  }),
  nudge('a failure is hidden by a pipe and run three times', {
    calls: ['0.41s', '0.39s', '0.44s'].map((took) => bash('pytest | tail -1', `1 failed in ${took}`)),
  }),
  nudge('a search and a listing alternate', { calls: times(4, glob, bash('ls', 'src test')) }),
  nudge('a command is repeated under new descriptions', {
    calls: ['Check', 'Check again', 'Look once more'].map((description) =>
      call('Bash', { command: 'git diff --stat', description }, '1 file changed'),
    ),
  }),
  nudge('a subagent goes round', { calls: times(3, { ...glob, agentId: 'x' }, { ...read('a.ts'), agentId: 'x' }) }),
  nudge('a failing build alternates with a clean', {
    calls: times(3, fails('gradle build', 'Could not resolve guava'), bash('gradle clean', 'BUILD SUCCESSFUL in 1s')),
  }),
  nudge('a read-only MCP query is repeated', {
    calls: times(3, call('mcp__jira__search', { jql: 'a' }, '[]', { isReadOnly: true })),
  }),
  nudge('a web search is repeated', { calls: times(3, call('WebSearch', { query: 'vite hmr' }, 'No results')) }),
  nudge('four calls go round', { calls: times(3, read('a'), read('b'), read('c'), bash('git diff', 'x')) }),
  nudge('a write and a check go round unchanged', {
    calls: times(3, call('Write', { file_path: '/project/a.yml', content: 'a: 1' }), bash('cat a.yml', 'a: 1')),
  }),
  nudge('the same empty search five times', { calls: times(5, grepFor('createOrder')) }),
  nudge('two files are read in turn, over and over', { calls: times(4, read('/project/a.ts'), read('/project/b.ts')) }),
  nudge('an edit is made and taken back, over and over', {
    calls: times(
      4,
      call('Edit', { file_path: '/project/a.ts', old_string: 'let', new_string: 'const' }),
      call('Edit', { file_path: '/project/a.ts', old_string: 'const', new_string: 'let' }),
    ),
  }),
  nudge('the same command under a new description each time', {
    calls: ['List', 'Look again', 'Check the folder', 'Verify', 'List once more'].map((description) =>
      call('Bash', { command: 'ls dist', description }, 'index.js'),
    ),
  }),
  nudge('a click and a snapshot change nothing', {
    calls: times(
      4,
      call('mcp__playwright__browser_click', { ref: 'e12' }, 'Clicked'),
      call('mcp__playwright__browser_snapshot', {}, '- button "Pay" [disabled]'),
    ),
  }),
  nudge('three commands go round', {
    calls: times(4, bash('git status', 'clean'), bash('git diff'), bash('git log -1', 'abc Fix')),
  }),
  nudge('the same page is fetched five times', {
    calls: times(
      5,
      call('WebFetch', { url: 'https://example.com/docs', prompt: 'limits' }, 'The page names no limit.'),
    ),
  }),
  nudge('an unchanged log is looked at four times', {
    calls: times(4, look('tail -20 server.log', 'listening on 3000')),
  }),
  nudge('a restart and a probe go round', {
    calls: times(
      3,
      bash('docker compose restart api', 'Restarting'),
      bash('curl -s localhost:8000', '502 Bad Gateway'),
    ),
  }),
  nudge('one web search is sent four times', {
    calls: times(4, call('WebSearch', { query: 'vite hmr stalls' }, 'No results')),
  }),
  nudge('the same content is written again and again', {
    calls: times(4, call('Write', { file_path: '/project/a.json', content: '{}' })),
  }),
  nudge('a glob and a read alternate', {
    calls: times(3, call('Glob', { pattern: '*.env' }, '.env'), read('/project/.env')),
  }),
  nudge('a cache is cleared and a build retried, round and round', {
    calls: times(3, bash('rm -rf .next'), fails('npx next build', 'Error: ENOSPC')),
  }),
  nudge('containers are listed again and again', { calls: times(4, bash('docker ps -q', '')) }),
  nudge('a stash is pushed and popped in turn', {
    calls: times(3, bash('git stash', 'Saved'), bash('git stash pop', 'Restored')),
  }),
  nudge('the same part of a file is printed four times', {
    calls: times(4, bash("sed -n '10,40p' src/cart.ts", 'export function total')),
  }),

  quiet('a file is read twice', { calls: times(2, read('a.ts')) }),
  quiet('polling with a sleep', { calls: times(6, bash('sleep 30; gh run view 12', 'in_progress')) }),
  quiet('waiting for a background task', { calls: times(6, call('TaskOutput', { task_id: 'b1' }, 'running')) }),
  quiet('a counter moves on', { calls: [10, 40, 70, 90].map((done) => bash('cat progress', `${done}%`)) }),
  quiet('tests pass after each of several edits', {
    calls: [1, 2, 3, 4].flatMap(() => [edit(), bash('npm test', '12 passed')]),
  }),
  quiet('a long file is read page by page', {
    calls: [0, 100, 200, 300].map((offset) => call('Read', { file_path: 'a', offset }, 'same filler')),
  }),
  quiet('a browser key is pressed four times', { calls: times(4, call('mcp__browser__press_key', { key: 'Tab' })) }),
  quiet('status is checked between commits', {
    calls: ['a', 'b', 'c'].flatMap((name) => [bash(`git commit -m ${name}`, name), bash('git status', 'clean')]),
  }),
  quiet('stashes are dropped one by one', {
    calls: ['9ab31f0', '77c0de1', '01fe9b3'].map((id) => bash('git stash drop', `Dropped refs/stash@{0} (${id})`)),
  }),
  quiet('one search runs over several folders', {
    calls: ['a', 'b', 'c', 'd'].map((path) => call('Grep', { pattern: 'x', path }, 'No matches found')),
  }),
  quiet('a benchmark is sampled three times', {
    calls: ['412ms', '398ms', '405ms'].map((took) => bash('node bench.js', `median ${took}`)),
  }),
  quiet('a look and a search alternate only twice', { calls: times(2, glob, read('a.ts')) }),
  quiet('a rollout is awaited', {
    calls: times(4, bash('kubectl wait --for=condition=ready pod/api', 'still pending')),
  }),
  quiet('the lint is run after each of three files', {
    calls: ['a', 'b', 'c'].flatMap((name) => [edit(`${name}.ts`), bash('npm run lint', '')]),
  }),
  quiet('tasks are ticked off', {
    calls: [1, 2, 3, 4].map((taskId) => call('TaskUpdate', { taskId, status: 'completed' }, 'Updated')),
  }),
  quiet('three subagents read one file', {
    calls: ['a', 'b', 'c'].map((agentId) => ({ ...read('README.md'), agentId })),
  }),
  quiet('a log grows', { calls: ['a', 'a b', 'a b c'].map((text) => bash('tail server.log', text)) }),
  quiet('a screenshot follows each other click', {
    calls: [1, 2, 3].flatMap((ref) => [call('mcp__browser__click', { ref }), call('mcp__browser__screenshot', {}, '')]),
  }),
  quiet('a flaky test is shown to pass three times', {
    calls: [edit(), ...times(3, bash('npx vitest run flaky.test.ts', '1 passed'))],
  }),
  quiet('five different empty searches', { calls: ['a1', 'b2', 'c3', 'd4', 'e5'].map((word) => grepFor(word)) }),
  quiet('a workflow is polled with a pause', {
    calls: times(5, bash('sleep 30 && gh run view 812 --json status', '{"status":"in_progress"}')),
  }),
  quiet('the type check passes after each of five edits', {
    calls: [1, 2, 3, 4, 5].flatMap(() => [edit(), bash('npx tsc')]),
  }),
  quiet('a background task is awaited', {
    calls: times(5, call('TaskOutput', { task_id: 'b1', block: true, timeout: 60000 }, '<status>running</status>')),
  }),
  quiet('the same click pages through a list', {
    calls: [1, 2, 3, 4, 5].flatMap((page) => [
      call('mcp__playwright__browser_click', { ref: 'e12' }, 'Clicked'),
      call('mcp__playwright__browser_snapshot', {}, `- text "Page ${page} of 9"`),
    ]),
  }),
  quiet('a benchmark is sampled five times', {
    calls: [212, 198, 205, 221, 201].map((ms) => bash('node bench.js', `median ${ms} ms`)),
  }),
  quiet('a rebase is continued commit by commit', {
    calls: [1, 2, 3, 4, 5].flatMap((n) => [
      edit(),
      bash('git add -A'),
      bash('git rebase --continue', `Rebasing (${n}/6)`),
    ]),
  }),
  quiet('a log grows between looks', {
    calls: ['compiling', 'linking', 'signing', 'uploading'].map((stage) => look('tail -1 build.log', stage)),
  }),
  quiet('a file is read again after each different edit', {
    calls: [1, 2, 3].flatMap((n) => [edit(), read('/project/src/cart.ts', `version ${n}`)]),
  }),
  quiet('a test is run three times to show that it is stable', {
    calls: times(3, bash('go test -count=1 ./queue', 'ok')),
  }),
  quiet('tasks are ticked off one by one', {
    calls: [1, 2, 3, 4].map((id) => call('TaskUpdate', { taskId: id, status: 'completed' }, 'Updated')),
  }),
  quiet('rows are deleted in batches until none is left', {
    calls: [1000, 1000, 412, 0].map((count) => bash('psql -f purge.sql', `DELETE ${count}`)),
  }),
  quiet('one command runs in three packages', {
    calls: ['api', 'web', 'cli'].map((name) => bash(`cd ${name} && npm ci`, 'added 90 packages')),
  }),
  quiet('a queue drains', { calls: [90, 61, 30, 4].map((left) => bash('redis-cli llen jobs', `(integer) ${left}`)) }),
  quiet('several files have the same content', {
    calls: ['a', 'b', 'c', 'd'].map((name) => read(`/project/${name}/__init__.py`, '')),
  }),
  quiet('checks are watched', { calls: times(3, bash('gh pr checks 12 --watch', 'pending')) }),
];
