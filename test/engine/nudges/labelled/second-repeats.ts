import { bash, call, edit, fails, read, refused, times } from '../scene.ts';
import { nudge, quiet } from './case.ts';

const traceback = (line) =>
  `Traceback (most recent call last):\n  File "/project/app/sync.py", line ${line}, in run\n    rows = data["items"]\nKeyError: 'items'`;
const jest = (name, seconds) =>
  `FAIL src/order.test.js (${seconds} s)\n  ● ${name}\n    expect(received).toBe(expected)\nTests: 1 failed, 7 passed\nTime: ${seconds} s`;
const unread = '<tool_use_error>File has not been read yet. Read it first before writing to it.</tool_use_error>';
const glob = call('Glob', { pattern: '**/config*' }, 'No files found');

export const secondRepeats = [
  nudge('a traceback moves down three lines', {
    calls: [fails('python sync.py', traceback(41)), edit('app/sync.py'), fails('python sync.py', traceback(44))],
  }),
  nudge('one jest test keeps failing', {
    calls: [fails('npx jest', jest('refund', '2.104')), edit(), fails('npx jest', jest('refund', '1.88'))],
  }),
  nudge('a port is taken, with log times in words', {
    calls: ['Mon Mar 2 09:14:55', 'Mon Mar 2 09:15:31'].map((at) =>
      fails('npm start', `${at} listen EADDRINUSE :::3000`),
    ),
  }),
  nudge('a container cannot start, with a new id each time', {
    calls: ['3fa9c01be77d', 'b81d44e0a2c6'].map((id) =>
      fails('docker run app', `Error response from daemon: container ${id} is not running`),
    ),
  }),
  nudge('a write is refused twice', { calls: times(2, refused('Write', { file_path: 'a.ts' }, unread)) }),
  nudge('a fetch is forbidden twice', {
    calls: times(2, refused('WebFetch', { url: 'https://example.com' }, 'Request failed with status code 403')),
  }),
  nudge('a command times out twice', {
    calls: [1, 2].map((n) =>
      refused('Bash', { command: 'npm run dev', timeout: n * 120_000 }, `Command timed out after ${n * 2}m 0s`),
    ),
  }),
  nudge('a Rust error survives a change', {
    calls: [12, 14].map((line) =>
      fails(
        'cargo build',
        `error[E0382]: borrow of moved value: \`name\`\n --> src/main.rs:${line}:20\n${line} |     println!("{}", name);`,
      ),
    ),
  }),
  nudge('a shuffled test run fails alike', {
    calls: [48211, 907].map((seed) =>
      fails('rspec', `1) Order totals\n4 examples, 1 failure\nRandomized with seed ${seed}`),
    ),
  }),
  nudge('a Windows path differs', {
    calls: ['a1', 'b2'].map((dir) =>
      refused('PowerShell', { command: 'ri x' }, `Access to the path 'C:\\Temp\\${dir}\\x' is denied.`),
    ),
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

  quiet('another jest test fails next', {
    calls: [fails('npx jest', jest('refund', '2.1')), edit(), fails('npx jest', jest('discount', '2.0'))],
  }),
  quiet('another module is missing next', {
    calls: ['yaml', 'httpx'].map((name) => fails('python a.py', `ModuleNotFoundError: No module named '${name}'`)),
  }),
  quiet('another scoped package is missing next', {
    calls: ['@acme/ui', '@acme/db'].map((name) => fails('node a.js', `Error: Cannot find module '${name}'`)),
  }),
  quiet('the type errors go down', {
    calls: [9, 2].map((count) => fails('tsc', `Found ${count} errors in the same file.`)),
  }),
  quiet('an assertion gets closer', {
    calls: [90, 99].map((got) => fails('pytest', `E   assert ${got} == 100\n1 failed`)),
  }),
  quiet('two edits miss different strings', {
    calls: ['let a', 'return b'].map((text) =>
      refused('Edit', { old_string: text }, `String to replace not found in file.\nString: ${text}`),
    ),
  }),
  quiet('two different programs are absent', {
    calls: ['rg', 'fd'].map((name) => fails(`${name} x`, `bash: ${name}: command not found`)),
  }),
  quiet('a retry succeeds', { calls: [fails('npm ci', 'ETIMEDOUT'), bash('npm ci', 'added 90 packages')] }),
  quiet('a plan is turned down twice', {
    calls: times(2, refused('ExitPlanMode', { plan: 'x' }, "The user doesn't want to proceed with this tool use.")),
  }),
  quiet('a guard blocks twice', {
    calls: times(2, refused('Bash', { command: 'git push -f' }, '[ctx-claude guard] Never force-push.')),
  }),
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
];
