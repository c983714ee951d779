import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { outcomeOfOutput } from '../../../src/engine/work/summaries.ts';
import { checkOf, shell, workOf } from './calls.ts';
import { runners } from './runners.ts';

const outcome = (...line) => checkOf(shell(...line))?.outcome;

describe.each(runners)('%s', (command, passing, failing) => {
  test('is read from its output when a pipe hides its status', () => {
    const piped = `${command} 2>&1 | tail -5`;
    expect([outcome(piped, passing), outcome(piped, failing)]).toEqual(['passed', 'failed']);
  });

  test('is read from its own status', () => {
    expect([outcome(command, passing), outcome(command, failing, 1)]).toEqual(['passed', 'failed']);
  });
});

test.each([
  'npm test | tail -5',
  'npm test; git status',
  'npm test\necho finished',
  'npm test || true',
  'npm test || echo failed',
  'npm test &',
  '! npm test',
  'true || npm test',
  'if npm test; then ls; fi',
  'for d in a b; do npm test -w $d; done',
  'out=$(npm test)',
  '(npm test; ls)',
  "sh -c 'npm test | cat'",
  "set -o pipefail; sh -c 'npm test | cat'",
  'set -e; npm test && ls; ls',
  'set -e; set +e; npm test; ls',
  'docker exec -d web npm test',
  'npm test > /dev/null; echo OK',
  'npm test | tail -1 && echo "All tests passed"',
])('success of %j says nothing of the check', (command) => {
  const printed = /echo "?([\w ]+)/.exec(command)?.[1] ?? 'see above';
  expect(outcome(command, printed)).toBe('unknown');
});

test.each([
  'cd web && npm test && git push',
  'git status; npm test',
  'ls || true && npm test',
  'npm test || exit 1',
  '(cd web && npm test) 2>&1',
  'cat list | npm test',
  'set -o pipefail; npm test | tail',
  'set -euo pipefail\nnpm test | tail\nls',
  "bash -o pipefail -c 'npm test | tail'",
  'time timeout 60 npm test > out.log',
])("success of %j is the check's own", (command) => {
  expect(outcome(command)).toBe('passed');
});

test.each([
  ['npm test; echo "exit: $?"', 'exit: 0', 0, 'passed'],
  ['npm test; echo "exit: $?"', 'exit: 1', 0, 'failed'],
  ['npm test | tail; echo "exit: $?"', 'exit: 0', 0, 'unknown'],
  [`npm test | tail; echo "exit: \${PIPESTATUS[0]}"`, 'exit: 2', 0, 'failed'],
  ['npm test', '2 failed', 0, 'failed'],
  ['npm test', 'Error: expected in this test\n9 passed', 0, 'passed'],
  ['npm test', `Jobs failed: 2\nFailed: 2${'\n.'.repeat(9)}\n9 passed`, 0, 'passed'],
  ['cd web && npm test', 'it broke', 1, 'failed'],
  ['npm test && git push', 'it broke', 1, 'unknown'],
  ['npm test', '9 passed', 1, 'failed'],
  ['npm test | grep slow', '', 1, 'unknown'],
  ['git pull && npm test | tail', 'error: cannot pull', 1, 'unknown'],
  ['cd web && npm test', 'bash: cd: web: No such file or directory', 1, 'not-run'],
  ['pytest | tail', 'bash: pytest: command not found', 0, 'not-run'],
  ['npm test', 'npm error Missing script: "test"', 1, 'not-run'],
  ['timeout 5 npm test', '9 passed', 124, 'unknown'],
  ['npm test', 'Command timed out after 2m 0s\n9 passed', 143, 'unknown'],
  ['npm test', 'Command running in background with ID: b1', 0, 'unknown'],
  [
    'npm test',
    'Command did not complete within its 120s timeout and was moved to the background (ID: b1).',
    0,
    'unknown',
  ],
  ['go test ./... | head -2', 'ok  a 1s\nok  b 1s', 0, 'unknown'],
  ['go test ./... | head -20', 'ok  a 1s\nok  b 1s', 0, 'passed'],
  ['go test ./... | grep ok', 'ok  a 1s', 0, 'unknown'],
  ['go test ./... | grep -E "ok|FAIL"', 'ok  a 1s', 0, 'passed'],
  ['go test ./... | cat', '<persisted-output>\nPreview:\nok  a 1s', 0, 'unknown'],
  ['mocha > out.txt; grep passing out.txt', '9 passing', 0, 'unknown'],
  ['mocha > out.txt; tail out.txt', '9 passing', 0, 'passed'],
  ['eslint . | tail; jest | tail', 'Tests: 9 passed', 0, 'unknown'],
  ['npm test -w a | tail -1; npm test -w b | tail -1', 'Tests: 9 passed\nsee above', 0, 'unknown'],
  ['npm test | tail', '', 0, 'unknown'],
  ['tsc | grep cart', '', 0, 'unknown'],
  ['go build ./... 2>/dev/null | head', '', 0, 'unknown'],
  ['timeout 5 tsc | head', '', 0, 'unknown'],
])('%j, printing %j with status %d, is %s', (command, output, status, expected) => {
  expect(outcome(command, output, status)).toBe(expected);
});

test.each([
  "The user doesn't want to proceed with this tool use. The tool use was rejected.",
  'Permission to use Bash with command npm test has been denied.',
  'PreToolUse:Bash hook error: [gate.sh]: 2 failed last time',
  '<tool_use_error>Cancelled: parallel tool call Bash(ls) errored</tool_use_error>',
  '[ctx-claude guard] Use make.',
  'Command was not run: the working directory changed.',
])('a call answered with %j was not run, and changed nothing', (text) => {
  expect(workOf({ ...shell('rm a.ts; npm test'), text, isError: true })).toMatchObject([{ outcome: 'not-run' }]);
});

test("a hook's output is judged by its runner's words alone", () => {
  const outputs = ['Tests: 2 failed, 7 passed', 'Tests: 9 passed', 'Write a changelog entry.'];
  expect(outputs.map((text) => outcomeOfOutput(text).outcome)).toEqual(['failed', 'passed', 'unknown']);
});

test('a failing run is never called passed, however the line hides its status and cuts its output', () => {
  const hiding = fc.constantFrom('| tail -9', '|| true', '; echo OK', '| tee log', '&', '; ls');
  const wrapper = fc.constantFrom('', 'cd a && ', 'rtk ', 'nix develop -c ', 'CI=1 timeout 9 ');
  fc.assert(
    fc.property(
      fc.constantFrom(...runners),
      wrapper,
      hiding,
      fc.nat(1),
      ([command, , failing], before, after, skip) => {
        const shown = failing
          .split('\n')
          .slice(failing.includes('\n') && !/ passed|^Failed!/i.test(failing) ? skip : 0);
        expect(outcome(`${before}${command} ${after}`, shown.join('\n'))).not.toBe('passed');
      },
    ),
    { seed: 10, numRuns: 500 },
  );
});

test.each([
  ['pytest --cov | tail', 'ERROR: Coverage failure: total of 81 is less than fail-under=90\n4 passed in 1s', 'failed'],
  ['cargo nextest run | tail', 'Summary [ 61s] 8 tests run: 7 passed, 1 timed out, 2 skipped', 'failed'],
  ['pytest | tail', '!!!!!!! KeyboardInterrupt !!!!!!!\n=== 9 passed in 31.10s ===', 'unknown'],
  ['npm test | tail', '9 passing (1s)\nSegmentation fault (core dumped)', 'unknown'],
  ['timeout 60 go test ./... | tail', 'ok  \tshop/a\t0.1s', 'unknown'],
  ['dotnet test | tail -1', 'Passed!  - Failed: 0, Passed: 8, Skipped: 0, Total: 8 - B.dll', 'unknown'],
  ['npm test --workspaces | tail -2', 'PASS b.test.js\nTests: 4 passed, 4 total', 'unknown'],
  ['npx vitest run | tail -4', ' Tests  20 passed (20)\n Start at  10:00:00\n Duration  1.2s', 'unknown'],
  ['npx playwright test | tail -2', '  [chromium] › a.spec.ts:3:1 › sums\n  9 passed (12.0s)', 'unknown'],
  ['npm run build | tail', '✓ built in 1.2s\nTypeError: x is undefined', 'unknown'],
  ['npm test > new.log; cat old.log', 'Tests: 4 passed, 4 total', 'unknown'],
])('a passing summary does not settle %s when the output is %j', (command, output, expected) => {
  expect(outcome(command, output)).toBe(expected);
});

test.each([
  ['python -m unittest', 'Ran 0 tests in 0.000s\n\nOK'],
  ['go test -run Nope ./a', 'ok  \tshop/a\t0.002s [no tests to run]'],
  ['cargo test nope | tail', 'test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 14 filtered out'],
])('%s has not passed when it ran no test', (command, output) => {
  expect(checkOf(shell(command, output))).toMatchObject({ outcome: 'unknown', reason: 'no-tests' });
  expect(outcome(command, `ok  \tshop/b\t0.1s\n${output}`)).toBe('passed');
});
