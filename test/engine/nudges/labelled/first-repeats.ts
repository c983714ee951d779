import { bash, call, edit, fails, read, refused, times } from '../scene.ts';
import { nudge, quiet } from './case.ts';

const banner = `> shop@1.0.0 test\n> vitest run\n\n${' ✓ test/passing.test.ts (4 tests)\n'.repeat(12)}`;
const notFound = '<tool_use_error>String to replace not found in file.\nString: const total</tool_use_error>';
const rejected = "The user doesn't want to proceed with this tool use. The tool use was rejected.";
const status = bash('git status --short', ' M src/cart.ts');
const missing = fails('node app.js', "Error: Cannot find module 'express'");

export const firstRepeats = [
  nudge('the same command fails twice', { calls: [missing, missing] }),
  nudge('the same failure five times gets one nudge', { calls: times(5, missing) }),
  nudge('the same failure with another timestamp', {
    calls: ['2026-03-01T10:00:01.120Z', '2026-03-01T10:00:09.877Z'].map((at) =>
      fails('./deploy', `${at} ERROR lock is held`),
    ),
  }),
  nudge('the same failure with another duration', {
    calls: ['1.21s', '987ms'].map((took) => fails('npm test', `FAIL cart adds tax\nTests 1 failed\nDuration ${took}`)),
  }),
  nudge('the same failure with another temporary folder', {
    calls: ['x8Kq', 'Zp3m'].map((id) => fails('pip install .', `error: could not build wheel in /tmp/pip-${id}/src`)),
  }),
  nudge('the same crash with another address and process id', {
    calls: [
      [4411, '0x7ffd12ab'],
      [4520, '0x7ffe99c0'],
    ].map(([pid, at]) => fails('./server', `[${pid}] segmentation fault at ${at}`)),
  }),
  nudge('the same error in other colours', {
    calls: [fails('make', '\x1b[31merror\x1b[0m: no linker'), fails('make', 'error: no linker')],
  }),
  nudge('a reworded command with the same error', {
    calls: [
      fails('git push', 'Permission denied (publickey).'),
      fails('git push origin main', 'Permission denied (publickey).'),
    ],
  }),
  nudge('an edit misses twice', { calls: times(2, refused('Edit', { file_path: 'a.ts' }, notFound)) }),
  nudge('a fix changes nothing', {
    calls: [
      fails('tsc', 'src/a.ts(4,2): error TS2304: Cannot find name x'),
      edit(),
      fails('tsc', 'src/a.ts(6,2): error TS2304: Cannot find name x'),
    ],
  }),
  nudge('an MCP tool fails twice with other request ids', {
    calls: ['req_01HXa8Qw', 'req_01HXb9Zr'].map((id) =>
      refused('mcp__db__query', { sql: 'select 1' }, `relation "users" does not exist (${id})`),
    ),
  }),
  nudge('a subagent fails twice', { calls: times(2, { ...missing, agentId: 'a1' }) }),
  nudge('one command fails silently twice', { calls: times(2, fails('./migrate.sh')) }),
  nudge('the same failure a third time with looks in between', {
    calls: [missing, bash('ls', 'app.js'), missing, bash('cat package.json', '{}'), missing],
  }),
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

  quiet('one failure', { calls: [missing] }),
  quiet('two different errors', { calls: [missing, fails('node app.js', 'SyntaxError: Unexpected token')] }),
  quiet('different failures behind one long banner', {
    calls: ['cart adds tax', 'login rejects a blank name'].map((name) => fails('npm test', `${banner}FAIL ${name}`)),
  }),
  quiet('fewer tests fail each time', {
    calls: [5, 3, 1].map((count) => fails('pytest -q', `${count} failed, ${20 - count} passed in 1.2s`)),
  }),
  quiet('another HTTP status', {
    calls: [500, 404].map((code) =>
      fails('curl -f localhost/a', `curl: (22) The requested URL returned error: ${code}`),
    ),
  }),
  quiet('a success comes between two failures', {
    calls: [missing, bash('npm i express', 'added 1 package'), missing],
  }),
  quiet('two commands fail with only an exit code', { calls: [fails('test -f a.lock'), fails('which pnpm')] }),
  quiet('the user rejects a call twice', { calls: times(3, refused('Bash', { command: 'rm -r x' }, rejected)) }),
  quiet('the user interrupts twice', {
    calls: times(2, refused('Bash', { command: 'npm test' }, '[Request interrupted by user for tool use]')),
  }),
  quiet('two subagents meet one error once each', {
    calls: [
      { ...missing, agentId: 'a1' },
      { ...missing, agentId: 'a2' },
    ],
  }),
  quiet('two tools meet one error', {
    calls: [
      refused('Read', { file_path: 'a' }, 'File does not exist.'),
      refused('Edit', { file_path: 'a' }, 'File does not exist.'),
    ],
  }),
  quiet('parallel calls are cancelled together', {
    calls: ['a', 'b', 'c'].map((name) =>
      refused('Bash', { command: name }, '<tool_use_error>Sibling tool call errored</tool_use_error>'),
    ),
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
  quiet('the retry nudge is switched off', { calls: times(4, missing), settings: { 'nudges.retry': false } }),
];
