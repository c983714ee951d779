import { operandsOf, type ShellStep, shellSteps } from './shell/steps.ts';

/** `other` is a lint, a type check or a build. */
export type CheckKind = 'test' | 'other';

const setOf = (words: string) => new Set(words.split(/\s+/));

const testPrograms = setOf(`pytest py.test unittest nose2 tox nox jest vitest mocha ava tap uvu karma jasmine rspec
  cucumber behave phpunit pest ctest bats busted prove gotestsum ginkgo doctest invoke-pester`);
const otherPrograms = setOf(`tsc tsgo vue-tsc svelte-check eslint oxlint stylelint xo mypy pyright basedpyright flake8
  pylint bandit py_compile compileall rubocop standardrb phpstan psalm phpcs golangci-lint staticcheck shellcheck hadolint
  yamllint actionlint tflint swiftlint ktlint luacheck clang-tidy cppcheck gcc g++ cc c++ clang clang++ rustc javac kotlinc
  swiftc ghc msbuild xcodebuild webpack rollup esbuild tsup`);

/** Their first operands name a task, which is a check if its name says so. */
const taskRunners = setOf(`npm pnpm yarn bun deno turbo nx lerna make gmake just task rake rails mix cargo go dotnet mvn
  mvnw gradle gradlew sbt lein stack cabal swift zig dart flutter bazel bazelisk meson ninja composer ng next nuxt nuxi vite
  astro playwright cypress biome ruff ty terraform tofu helm docker podman docker-compose hatch pdm poetry uv mise forge
  artisan manage.py django-admin hugo nix dbt buf mkdocs jekyll cdk sam pulumi kustomize pio dune elm gleam`);
/** Tools that are not listed go by their name, as `ansible-lint` does, or by their subcommand, as `prisma validate` does. */
const checkerName = /.(?:lint|-check|-build)$/;
const checkingSubcommand = /^(?:check|lint|typecheck|validate|verify|compile|analy[sz]e)$/;
const takesAnyWord = setOf('echo printf grep egrep rg ag git which type man cd ls cat find mkdir rm touch for');
/** Infrastructure is checked by working out what it would do. */
const rehearsal =
  /^(?:(?:terraform|tofu) plan|helm template|cdk (?:synth|diff)|pulumi preview|docker(?: |-)compose config)\b/;
const buildsWithoutTask = setOf('make gmake ninja');
const changesPackages = setOf(
  'install i add remove rm uninstall update upgrade info view why ls list init new create get logs pull push',
);
const takesValue = setOf('-C -f -F -w -j -p --prefix --filter --workspace --cwd --dir --file --manifest-path');
const interpreters = /^(?:node|tsx|ts-node|python[\d.]*|ruby|php|perl|(?:ba|z)?sh|pwsh|rscript|julia)$/;

/** R and Julia run their tests from a line of code. */
const callsTests = /(?:devtools::|testthat::|Pkg\.)(?:test|check)/;

const testWord = /^(?:tests?|specs?|e2e|unit|coverage|nextest|pytest|jest|vitest|smoke|runtests)$/;
const otherWord =
  /^(?:checks?|lint|typecheck|tsc|types|build|compile|verify|validate|vet|clippy|analyze|assemble|eslint|mypy|ci)$/;

const failureReport =
  /\b[1-9]\d* (?:failed|failing|failures?|errors?)\b|\b(?:Failed|Failures|Errors): +[1-9]|^\s{0,8}(?:--- )?FAIL(?:ED)?\b|\berror(?: TS\d+|\[E\d+\]):|^npm (?:ERR!|error)|BUILD FAIL|^[#ℹ] fail [1-9]|^make.{0,8}: \*\*\*|^Traceback /m;

const passReport = /\b[1-9]\d* (?:tests? )?(?:passed|passing)\b|\b0 fail(?:ures|ed)\b|BUILD SUCCESS|^OK \(\d+ tests?/m;

/** Whether a command line runs tests, a linter, a type check or a build. */
export function isCheckCommand(command: string): boolean {
  return shellSteps(command).some((step) => checkKindOf(step) !== undefined);
}

export function checkKindOf(step: ShellStep): CheckKind | undefined {
  const { program, args } = step;
  if (args.some((arg) => /^--(?:version|help|init|dry-run|collect-only|list(?:Tests)?)$/.test(arg))) return;
  if (testPrograms.has(program)) return 'test';
  if (otherPrograms.has(program)) return 'other';
  if (taskRunners.has(program)) return kindOfTask(step);
  if (program === 'node' && args.includes('--test')) return 'test';
  if (/^(?:prettier|black|isort|rustfmt|node|cmake)$/.test(program) && args.some(isCheckOption)) return 'other';
  if (/^(?:(?:ba|z)?sh -n|php -l|ruby -c|perl -c|nginx -t|pre-commit run)$/.test(`${program} ${args[0]}`))
    return 'other';
  if (!interpreters.test(program)) return kindOfUnlisted(step);

  if (args.some((arg) => /^-[cep]$|^--eval$/.test(arg))) return callsTests.test(args.join(' ')) ? 'test' : undefined;
  const [script = '', ...rest] = operandsOf(step);
  return taskRunners.has(script) ? kindOfTask({ ...step, program: script, args: rest }) : kindOfScript(script);
}

/** For output whose exit status a pipe may have hidden. */
export function reportsFailure(output: string): boolean {
  return failureReport.test(output);
}

/** For a command that is no known check, but prints what a test runner would. */
export function reportsPass(output: string): boolean {
  return passReport.test(output) && !reportsFailure(output);
}

function isCheckOption(arg: string): boolean {
  return /^--(?:check|check-only|build)$/.test(arg);
}

function kindOfUnlisted({ program, path, args }: ShellStep): CheckKind | undefined {
  if (program === 'test' || takesAnyWord.has(program)) return;
  if (checkerName.test(program) || checkingSubcommand.test(args[0] ?? '')) return 'other';
  if (args.some((arg) => /^--(?:syntax-check|dry-run=\w+)$/.test(arg))) return 'other';
  return /[/\\]/.test(path) ? kindOfScript(path) : undefined;
}

function kindOfTask({ program, args }: ShellStep): CheckKind | undefined {
  const tasks = args.filter((arg, index) => !/^[-+]|=/.test(arg) && !takesValue.has(args[index - 1] ?? ''));
  const [first = ''] = tasks;
  if (/^(?:mvnw?|gradlew?)$/.test(program) && tasks.some((task) => /^(?:install|package|verify|build)$/.test(task))) {
    return 'test';
  }
  if (changesPackages.has(first) || `${program} ${first}` === 'npm ci') return;
  if (/^(?:npm t|cypress run)$/.test(`${program} ${first}`)) return 'test';
  if (buildsWithoutTask.has(program) && (first === '' || first === 'all')) return 'other';
  if (args.some(isCheckOption) || rehearsal.test([program, ...tasks].join(' '))) return 'other';
  if (/^(?:cargo|go|dotnet|swift) run$/.test(`${program} ${first}`)) return;
  const named = tasks.slice(0, first === 'workspace' ? 4 : 2).filter((task) => !task.includes('/'));
  const kinds = named.map(kindOfWords);
  return kinds.includes('test') ? 'test' : kinds.find(Boolean);
}

function kindOfScript(path: string): CheckKind | undefined {
  const parts = path.split(/[/\\]/);
  return kindOfWords(parts.at(-1) ?? '') ?? (/^(?:tests?|spec)$/.test(parts.at(-2) ?? '') ? 'test' : undefined);
}

function kindOfWords(name: string): CheckKind | undefined {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z0-9]+/);
  if (words.some((word) => /^(?:clean|watch|seed|generate|setup)$/.test(word))) return;
  if (words.some((word) => testWord.test(word))) return 'test';
  return words.some((word) => otherWord.test(word)) ? 'other' : undefined;
}
