import { describe, expect, test } from 'vitest';
import { simulate } from '../simulate.ts';
import { bash, call, edit, fails, play, refused, report, times } from './scene.ts';

const missing = (path, details = {}) => refused('Read', { file_path: path }, 'File does not exist.', details);
const replace = (path, before, after) =>
  call('Edit', { file_path: `/project/${path}`, old_string: before, new_string: after });

describe('the repeat nudge', () => {
  test('calls of one response do not count against each other, and those of the next do', () => {
    const sim = simulate();
    sim.startTurn('go');
    sim.send({ type: 'step', text: '', toolCalls: 1 });
    expect(report(sim, missing('/project/a.md'))).toEqual([]);
    sim.send({ type: 'step', text: '', toolCalls: 3 });
    expect([missing('/project/b.md'), missing('/project/c.md')].flatMap((each) => report(sim, each))).toEqual([]);
    sim.send({ type: 'batch-ended' });
    sim.send({ type: 'step', text: '', toolCalls: 2 });
    expect(report(sim, missing('/project/d.md'))).toEqual([expect.stringContaining('Read has now failed')]);
  });

  test.each([
    ["a subagent's reads of two missing files", ['a', 'b'].map((name) => missing(name, { agentId: 'a1' }))],
    ...[
      'Permission for this tool use was denied. The tool use was rejected.',
      'Permission to use Bash with command ls has been denied.',
      "Claude requested permissions to use Bash, but you haven't granted it yet.",
      'PreToolUse:Bash hook error: [check.sh]: not on Fridays',
    ].map((text) => [text, times(3, refused('Bash', { command: 'ls' }, text))]),
    [
      'waiting for CI',
      [fails('gh pr checks 4', 'pending'), ...times(3, fails('sleep 20 && gh pr checks 4', 'pending'))],
    ],
    ['waiting for a server', times(3, fails('sleep 2; curl localhost:3000', 'Failed to connect'))],
    ['old errors that Recall finds', times(4, refused('Recall', { query: 'linker' }, 'error: no linker'))],
  ])('is quiet about %s', (_, calls) => {
    expect(play({ calls })).toEqual([]);
  });

  test.each([
    ['go test ./... | tail', '--- FAIL: TestTotal (0.01s)\nFAIL\nFAIL\tshop/cart\t0.3s\nFAIL', '--- FAIL: TestTotal'],
    ['pytest -q 2>&1 | tail -3', 'FAILED test_a.py::test_sum - assert 1 == 2\n1 failed in 0.1s', 'test_a.py::test_sum'],
    ['npx tsc || true', 'a.ts(1,7): error TS2322: Not a number', 'error TS2322'],
  ])('comes once, with the failing line, in five rounds of an edit and %s', (command, output, line) => {
    const calls = times(5, 0).flatMap(() => [edit(), bash(command, output)]);
    expect(play({ calls })).toEqual([expect.stringContaining(line)]);
  });

  test('is quiet while the count of failures behind a pipe falls', () => {
    const calls = [5, 4, 3, 2].flatMap((count) => [edit(), bash('npm test | tail -1', `${count} failed`)]);
    expect(play({ calls })).toEqual([]);
  });
});

describe('the done nudge', () => {
  test.each(['Pushed the fix.', '완료입니다', 'Hotovo, zaokrouhlení sedí.', 'I added the tax to the total.'])(
    'follows an unchecked code edit and %j',
    (reply) => {
      expect(play({ calls: [edit()], reply })).toEqual([expect.stringContaining('"cart.ts"')]);
    },
  );

  test.each([
    ['a constant', 'const limit = 1;', 'const limit = 2;'],
    ['a key', "mode: 'lax'", "mode: 'strict'"],
    ['a query', '"select id from users"', '"select name from users"'],
    ['an address', "host: '10.0.0.1'", "host: '10.0.0.2'"],
    ['indentation', '    return total', 'return total'],
    ['code beside a message', "log('Saved it'); save(a)", "log('Stored it'); save(b)"],
    ['a line that is commented out', 'save(a);', '// save(a);'],
  ])('follows a change of %s', (_, before, after) => {
    expect(play({ calls: [replace('src/a.ts', before, after)], reply: 'Done.' })).toHaveLength(1);
  });

  test.each([
    ['a version bump', [replace('package.json', '"version": "1.2.0"', '"version": "1.3.0"')]],
    ['a version bump in code', [replace('shop/__init__.py', "__version__ = '1.2.0'", "__version__ = '1.3.0'")]],
    ['a version bump by sed', [bash("sed -i 's/1.2.0/1.3.0/' version.go")]],
    ['a reworded label', [replace('src/Nav.tsx', 'label: "Linked",', 'label: "Linked docs",')]],
    ['reworded markup', [replace('src/Nav.tsx', '<b>Sign in</b>', '<b>Log in</b>')]],
    ['reworded bare text', [replace('src/Nav.tsx', 'Sign in to go on', 'Log in first')]],
    ['a translated message', [replace('src/a.ts', "alert('儲存')", "alert('存檔')")]],
    ['a new comment', [replace('a.py', 'total = 0', "# The cart's sum, in cents.\ntotal = 0")]],
    ['local settings', [edit('.env.local'), edit('.github/workflows/ci.yml'), edit('app.css')]],
    ['a new package', [bash('npm install left-pad')]],
    ["a watcher's clean log", [edit(), bash('tail -5 /tmp/watch.log', 'Found 0 errors. Watching for file changes.')]],
    ["a dev server's clean output", [edit(), call('BashOutput', { bash_id: 'b1' }, '[vite] hmr update /src/cart.ts')]],
    ['passing CI', [edit(), bash('git push && gh pr checks 4 --watch', 'test  pass  1m')]],
    ['passing commit hooks', [edit(), bash('git commit -am fix', 'mypy.........Passed\n[main 1a2b3c4] fix')]],
    ['a check that the user refused', [edit(), refused('Bash', { command: 'npm test' }, "The user doesn't want to")]],
    [
      'a lint that passes after it failed beside passing tests',
      [edit(), fails('bun test && bun run lint', '0 fail\nFound 1 error.'), bash('bun run lint')],
    ],
  ])('is quiet after %s', (_, calls) => {
    expect(play({ calls, reply: 'Done.' })).toEqual([]);
  });

  test.each([
    ["a watcher's log with an error", bash('tail watch.log', 'a.ts(1,1): error TS2304: No such name')],
    ['an old pass that Recall finds', call('Recall', { query: 'tests' }, '12 passed')],
  ])('is not put off by %s', (_, look) => {
    expect(play({ calls: [edit(), look], reply: 'Done.' })).toHaveLength(1);
  });

  test('takes a command of checks.commands as a check', () => {
    const scene = { calls: [edit(), fails('qa all')], reply: 'Done.' };
    expect(play(scene)).toEqual([expect.not.stringContaining('qa all')]);
    expect(play({ ...scene, settings: { 'checks.commands': ['qa'] } })).toEqual([expect.stringContaining('qa all')]);
  });
});

test('a nudge names the setting that switches its kind off', () => {
  expect(play({ calls: [edit()], reply: 'Done.' })).toEqual([expect.stringContaining('nudges.done to off')]);
  expect(play({ calls: times(2, fails('make', 'no linker')) })).toEqual([
    expect.stringContaining('nudges.retry to off'),
  ]);
});

test('the Activity tab gets the reason, the redacted error and the command that stops such nudges', () => {
  const sim = simulate();
  sim.startTurn('go');
  for (const result of times(2, fails('deploy', 'error: bad password=hunter22'))) report(sim, result);
  expect(sim.take('activity/save').map(({ happening }) => happening.text)).toContain(
    'Nudged Claude: same error twice: Bash (error: bad password=[redacted]). To stop these: ctx-claude ctx config set nudges.retry off',
  );
});

test.each([
  ['a.sql', 'psql -f db/a.sql'],
  ['a.py', 'uv run shop orders'],
  ['a.ts', 'npm run cli -- orders'],
  ['a.rs', 'target/debug/shop'],
  ['a.rb', 'bin/rails runner "p Cart.new"'],
  ['a.cpp', 'ninja -C out'],
  ['a.ts', 'git checkout -- a.ts'],
])('no done nudge follows an edit of %s and then %s', (path, command) => {
  expect(play({ calls: [edit(path), bash(command)], reply: 'Done.' })).toEqual([]);
});

test('a probe that is deleted again leaves the other edits as checked, or unchecked, as they were', () => {
  const probe = [edit('probe.js'), edit('probe.js'), bash('rm probe.js')];
  expect(play({ calls: [edit(), bash('npm test'), ...probe], reply: 'Done.' })).toEqual([]);
  expect(play({ calls: [edit(), ...probe], reply: 'Done.' })).toEqual([expect.not.stringContaining('probe')]);
});
