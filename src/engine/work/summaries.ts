import { anyOf } from '../text/patterns.ts';
import { clip, plainText } from '../text/plain.ts';
import type { CheckKind, Ending } from './work.ts';

/** A runner's own count of what failed. Each pattern in this file is tried on one trimmed line. */
const failureCount = anyOf(
  // pytest, Jest, Vitest, Mocha, Playwright, Bun, Cargo, RSpec, Minitest, ExUnit, CTest.
  /(?:^|[=:,;|.] {0,9}|^(?:Tests|Test Files|Errors) +)[1-9]\d* (?:tests? |specs? )?(?:failed|failing|fail|failures?|errors?|errored|timed out)(?:$|[,;.|]| +[(|]| in \d| out of| occurred)/,
  // Maven, .NET, PHPUnit, node:test, testthat, Bazel, unittest.
  /\b(?:Failed|Failures|Errors): +[1-9]|^Test summary: .* failed: [1-9]|^[#ℹ] (?:fail|cancelled) +[1-9]|^\[ FAIL [1-9]|^Executed .* [1-9]\d* (?:fails? locally|failures?)|^FAILED \(/,
  // Cypress, Karma, Cucumber, MSBuild, Flutter.
  /^✖ +\d+ of \d+ failed|^TOTAL: [1-9]\d* FAILED|^\d+ scenarios? \([1-9]\d* failed|^[1-9]\d* Error\(s\)|^[1-9]\d* issues? found\. \(ran/,
  // TypeScript, mypy, Ruff, Biome, ESLint, golangci-lint, RuboCop, PHPStan, Prettier, Black, Clang.
  /^(?:\[ERROR\] )?Found [1-9]\d* errors?(?!.* 0 remaining)|^✖ \d+ problems? \([1-9]|^[1-9]\d* issues?:$|, [1-9]\d* offenses? detected|found too many warnings|Code style issues found|would be reformatted|^[1-9]\d* errors? generated/,
);

/** A runner's word that a test has failed: Go, pytest, Jest, unittest, TAP, GoogleTest, pre-commit. */
const failedTest = /^(?:--- )?FAIL(?:ED)?:?\s+\S|^not ok \d+(?!.*# (?:TODO|SKIP))|^\[ {2}FAILED {2}\]|\.{5}Failed$/;

/** That the run failed, with no word of why. */
const failedRun = anyOf(
  // Go, PHPUnit, Gradle, .NET, Xcode, Dart, sbt, prove.
  /^FAIL(?:ED|URES!)?$|\bBUILD FAIL|^Build FAILED|^\*\* [\w ]+ FAILED|Some tests failed|\*\*\* \d+ TESTS? FAILED|^Result: FAIL/,
  // .NET and Swift Testing, and a coverage limit, which fails a run whose tests have all passed.
  /^Test Run (?:Aborted|Failed)|Test run with .* failed after|^ERROR: Coverage f|[Cc]overage .*(?:threshold.* not met|does not meet .*threshold|is below the expected minimum)/,
  // Task runners.
  /^npm (?:ERR!|error) (?:Test failed|Lifecycle|code ELIFECYCLE)|^ELIFECYCLE|^error Command failed|^error: (?:script|recipe|Recipe) .* (?:exited|failed)|^g?make.{0,8}: \*\*\*|ERROR task failed|^task: Failed|^ninja: build stopped|^error: (?:could not compile|test (?:run )?failed|\d+ targets? failed)/,
  /^ERROR:? +run failed|Running targets? .* failed|ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL|evaluation failed :\(|^nox > .*failed|^rake aborted!|^\S+ [\w:-]+: Failed$/,
);

/** One thing that went wrong. A passing test may log such a line too, so an exit status overrules it. */
const diagnostic = anyOf(
  /\berror(?: (?:TS|CS)\d+|\[E\d+\]):|:\d+(?::\d+)?:? +(?:- )?(?:fatal )?error\b|^\d+:\d+ +error |^[\w./-]+\.(?:go|py):\d+:\d+: (?!warning|note)/,
  /^(?:\(fail\)|[✗✕✘×]|● .* ›|panic:|Traceback \(|\[ERROR\]|\[error\]|ERROR:? \S+\.py|E {3})|^test .* FAILED$|\bAssertionError\b|^Failed to compile|^error during build/,
);

const passSummaries: Record<CheckKind, RegExp> = {
  test: anyOf(
    // pytest, Jest, Vitest, Mocha, Playwright, Deno, Pest.
    /^(?:=+ |Tests:? +|ok \| )?(?:\d+ (?:skipped|todo), )*[1-9]\d* (?:tests? )?pass(?:ed|ing)(?:$|,| +[(|]| in \d)/,
    // Bun, node:test, tape, RSpec, Minitest, ExUnit, Jasmine, XCTest, CTest.
    /^0 fail$|^[#ℹ] fail +0$|^# ok$|\b[1-9]\d* (?:examples?|assertions|tests?|specs?), (?:with )?0 failures|^100% tests passed|^\[ FAIL 0 \||^Executed .*: \d+ tests? pass(?:es)?\.$/,
    // Cypress, Karma, Cucumber, Clojure, .NET, Swift Testing.
    /All specs passed!|^TOTAL: \d+ SUCCESS$|^(?<scenarios>\d+) scenarios? \(\k<scenarios> passed\)|^0 failures, 0 errors\.|^Test summary: total: [1-9]\d*, failed: 0|Test run with .* passed after/,
    // Go, Cargo, nextest, unittest, PHPUnit, .NET, Dart, sbt, prove, GoogleTest, Maven, Gradle, Xcode, tox.
    /^ok\s+\S+\s+(?:[\d.]+s|\(cached\))(?!.*no tests to run)|^PASS$|^DONE [1-9]\d* tests(?:, \d+ skipped)? in|^test result: ok\.|tests? run: [1-9]\d* passed/,
    /^OK(?: \((?:\d+ tests?|skipped=|expected ).*\))?$|^Passed! +-|All tests (?:passed|successful)|^\[ {2}PASSED {2}\]|\bBUILD SUCCESS|^\*\* TEST SUCCEEDED|congratulations :\)/,
  ),
  other: anyOf(
    // Ruff, mypy, Pyright, golangci-lint, Biome, ESLint, RuboCop, PHPStan, Dart, Prettier, svelte-check, Terraform.
    /^All checks passed!|fixed, 0 remaining\)\.$|^\d+ files? would be left unchanged|^Success: no issues|^0 errors, |^0 issues\.|^Checked \d+ files? in .*\. (?:No fixes applied|Fixed \d+ files?)\.|^✖ \d+ problems? \(0 errors|No ESLint warnings or errors/,
    /no offenses detected|^\[OK\] No errors|^No issues found!|^All matched files use Prettier|\b[Ff]ound (?:0 warnings? and )?0 errors|^Success! The configuration is valid/,
    // Cargo, Vite, webpack, Maven, Gradle, .NET, Swift, Xcode, Turborepo, Nx.
    /^Finished .* target\(s\) in|^✓ built in|prerendered as static|server-rendered on demand|^webpack .* compiled successfully|\bBUILD SUCCE|^Build (?:succeeded|complete!)|^Tasks: +(?<all>\d+) successful, \k<all> total|Successfully ran targets? /,
  ),
};

/** Most runners call a run of no tests a success. */
const countsNoTests =
  /no tests to run|^Ran 0 tests|^No tests? (?:found|files found|executed|matches|is available|were found)|^0 (?:passing|examples|runs|tests|specs)\b|ok\. 0 passed.* [1-9]\d* filtered out|^[#ℹ] tests 0$|Tests run: 0,|^Executed 0 tests|^Tests?:? +\d+ skipped[ ,(\d)]*(?:total)?$/i;
const countsTests =
  /\b[1-9]\d* (?:pass|examples?\b|runs\b|specs?\b|tests?\b)|^ok\s(?!.*no tests to run)|(?:Passed:|succeeded:|Tests run:|[#ℹ] pass) +[1-9]/;

/** No runner's summary is longer, and the patterns stay quick on a line of minified code. */
const maxLineCharacters = 300;

/** A summary may take several lines, and count its failures before its passes. */
const summaryLines = 6;

export interface Findings {
  lines: string[];
  /** The first line that names one fault. */
  diagnostic?: string;
  /** The most telling line of a runner that says it failed. */
  failure?: string;
  /** A passing summary comes well after every such line, as it does when a test logs the failure that it expects. */
  endsWell: boolean;
  passes: Record<CheckKind, string[]>;
  ranNoTests: boolean;
}

/** What runners said in a command's output. */
export function readOutput(text: string): Findings {
  const lines = plainText(text)
    .split('\n')
    // Task runners and monorepo tools put the task's name before each line.
    .map((line) => clip(line.trim(), maxLineCharacters))
    .flatMap((line) => [line, ...(/^(?:\[[a-z][\w:@/.-]*\]|[\w@/.-]+[: ][\w:-]+:) +(.+)/.exec(line)?.slice(1) ?? [])]);
  const fault = lines.find((line) => failedTest.test(line) || diagnostic.test(line));
  const verdict = lines.find((line) => failedTest.test(line) || failedRun.test(line));
  const lastFailure = lines.findLastIndex((line) =>
    [failureCount, failedTest, failedRun].some((each) => each.test(line)),
  );
  return {
    lines,
    endsWell: lines.slice(lastFailure + summaryLines).some((line) => passSummaries.test.test(line)),
    diagnostic: fault,
    ranNoTests: lines.some((line) => countsNoTests.test(line)) && !lines.some((line) => countsTests.test(line)),
    failure: lines.findLast((line) => failureCount.test(line)) ?? (verdict && (fault ?? verdict)),
    passes: {
      test: lines.filter((line) => passSummaries.test.test(line)),
      other: lines.filter((line) => passSummaries.other.test(line)),
    },
  };
}

/** The outcome of a check of which there is only the whole output, such as one that a hook ran. */
export function outcomeOfOutput(text: string): Ending {
  const found = readOutput(text);
  const failure = found.failure ?? found.diagnostic;
  if (failure) return { outcome: 'failed', evidence: failure };
  const pass = found.passes.test.at(-1) ?? found.passes.other.at(-1);
  return pass ? { outcome: 'passed', evidence: pass } : { outcome: 'unknown', evidence: '', reason: 'hidden' };
}
