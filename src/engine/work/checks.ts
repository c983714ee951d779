import { readArguments } from '../shell/arguments.ts';
import { programName } from '../shell/programs.ts';
import { readScript, type SimpleCommand } from '../shell/script.ts';
import { unwrap } from '../shell/unwrap.ts';
import type { CheckKind } from './work.ts';

const setOf = (words: string) => new Set(words.split(/\s+/));

const testPrograms = setOf(`pytest py.test unittest nose2 nosetests tox nox jest vitest mocha ava tap tape uvu karma
  jasmine wdio testcafe rspec cucumber cucumber-js behave phpunit paratest pest behat ctest bats shellspec busted prove
  gotestsum ginkgo doctest invoke-pester`);
const otherPrograms = setOf(`tsc tsgo vue-tsc eslint oxlint xo standard knip mypy pyright basedpyright flake8 pyflakes
  pycodestyle bandit py_compile compileall rubocop standardrb brakeman phpstan psalm phpcs staticcheck govulncheck shellcheck
  luacheck clang-tidy cppcheck detekt gcc g++ cc c++ clang clang++ rustc javac kotlinc swiftc ghc msbuild webpack rollup
  esbuild tsup`);

/** Their first operands name a task, which is a check if its name says so. */
const taskRunners =
  setOf(`npm pnpm yarn bun deno turbo nx lerna rush moon make gmake just task mage rake rails mix rebar3
  cargo cross go dotnet mvn mvnw gradle gradlew ant sbt mill lein stack cabal swift xcodebuild fastlane zig dart flutter
  bazel bazelisk buck2 pants meson ninja composer sail ng next nuxt nuxi vite astro react-scripts playwright cypress biome
  ruff terraform tofu helm docker podman hatch poe invoke poetry uv mise forge hardhat anchor artisan manage.py
  django-admin hugo nix dbt buf mkdocs jekyll cdk sam pulumi kustomize pio dune elm gleam crystal nimble swiftlint`);
/** These run a package's scripts by name, so what the shell reader takes for a program may be a task. */
const runsScripts = setOf('yarn pnpm pdm rye pixi devbox');
const interpreters = /^(?:node|tsx|ts-node|python[\d.]*|ruby|php|perl|(?:ba|z)?sh|pwsh|rscript|julia)$/;

/** Tools that are not listed go by their name, as `ansible-lint` does, or by their subcommand, as `prisma validate` does. */
const checkerName = /.(?:lint|-check|-build)$/;
const checkingSubcommand = /^(?:check|lint|typecheck|validate|verify|compile|analy[sz]e)$/;
const takesAnyWord =
  setOf(`test [ echo printf grep egrep rg ag git gh which type man cd ls cat find fd mkdir rm touch cp
  mv head tail wc pkill pgrep tree du`);
/** Infrastructure is checked by working out what it would do. */
const rehearsal =
  /^(?:(?:terraform|tofu) plan|helm template|cdk (?:synth|diff)|pulumi preview|docker compose config|mix (?:credo|dialyzer))\b/;
const syntaxCheck =
  /^(?:(?:ba|z)?sh -n|php -l|ruby -c|perl -c|nginx -t|(?:pre-commit|prek) run|gofmt -[ld]|cmake --build)$/;
const checkOption = /^--(?:check|check-only|check-formatted|verify-no-changes|syntax-check|dry-run=\w+)$/;
const runsNothing = /^--(?:version|help|init|dry-run|co|collect-only|list(?:Tests|-tests)?|showConfig|watch(?:All)?)$/;
const managesItself =
  setOf(`install i add remove rm uninstall update upgrade info view why ls list init new create get logs
  pull push help version linters cache config tasks exec doc mod clean`);
/** R and Julia run their tests from a line of code. */
const callsTests = /(?:devtools::|testthat::|Pkg\.)(?:test|check)/;

const testWord = /^(?:tests?|specs?|e2e|unit|coverage|nextest|pytest|jest|vitest|smoke|runtests|eunit)$/;
const otherWord =
  /^(?:checks?|lint|typecheck|tsc|types|build|compile|verify|validate|vet|clippy|analyze|assemble|eslint|mypy|pyright|ci)$/;
const choreWord = /^(?:clean|watch|seed|generate|gen|setup|install|dev|serve|start|deploy)$/;

/** The commands of a script that run tests, a linter, a type check or a build. */
export function findChecks(commands: SimpleCommand[], checkCommands: readonly string[]): Map<SimpleCommand, CheckKind> {
  const listed = checkCommands.flatMap((line) => readScript(line).commands.filter(isListable));
  const checks = new Map<SimpleCommand, CheckKind>();
  let isInsideListed = false;
  for (const command of commands) {
    if (isInsideListed && command.wrappers.length > 0) continue;
    isInsideListed = listed.some((entry) => startsWith(command, entry));
    const known = command.isWrapper ? undefined : kindOfCommand(command);
    const kind = known ?? (isInsideListed ? (kindOfWords(command.words.join(' ')) ?? 'other') : undefined);
    if (kind) checks.set(command, kind);
  }
  return checks;
}

function isListable({ program, wrappers }: SimpleCommand): boolean {
  return wrappers.length === 0 && !/^(?:cd|source|\.|export|set|echo|tail|head|tee|grep)$/.test(program);
}

function startsWith(command: SimpleCommand, entry: SimpleCommand): boolean {
  return command.program === entry.program && entry.words.every((word, index) => command.words[index] === word);
}

function kindOfCommand({ path, words, wrappers }: SimpleCommand): CheckKind | undefined {
  if (words.some((word) => runsNothing.test(word))) return undefined;
  const runner = wrappers.at(-1)?.program ?? '';
  if (runner === 'source' || runner === '.') return undefined;
  const isScript = /[/\\]/.test(path) || (interpreters.test(runner) && path.includes('.'));
  return (
    kindOfProgram(path, words) ??
    (runsScripts.has(runner) ? kindOfTask(runner, [path, ...words]) : undefined) ??
    (isScript ? kindOfScript(path) : undefined)
  );
}

function kindOfProgram(path: string, words: string[]): CheckKind | undefined {
  const program = programName(path.replaceAll('\\', '/'))
    .replace(/\.(?:exe|cmd|bat)$/i, '')
    .toLowerCase();
  const [first = ''] = words;
  if (takesAnyWord.has(program) || (managesItself.has(first) && !taskRunners.has(program))) return undefined;
  if (testPrograms.has(program) || (/^(?:node|tsx)$/.test(program) && words.includes('--test'))) return 'test';
  if (otherPrograms.has(program) || syntaxCheck.test(`${program} ${first}`)) return 'other';
  if (/^(?:docker|podman) run$/.test(`${program} ${first}`)) return kindInContainer(words.slice(1));
  if (taskRunners.has(program)) return kindOfTask(program, words);
  if (words.some((word) => checkOption.test(word))) return 'other';
  if (!interpreters.test(program))
    return checkerName.test(program) || checkingSubcommand.test(first) ? 'other' : undefined;

  if (words.some((word) => /^-[cep]$|^--eval$/.test(word)))
    return callsTests.test(words.join(' ')) ? 'test' : undefined;
  const index = words.findIndex((word) => !word.startsWith('-'));
  const script = words[index];
  return script === undefined ? undefined : (kindOfProgram(script, words.slice(index + 1)) ?? kindOfScript(script));
}

/** The shell reader stays out of a new container, where a guard has nothing to protect. Its words read like `exec`'s. */
function kindInContainer(words: string[]): CheckKind | undefined {
  const [inner] = words.includes('-d') ? [] : unwrap('docker', ['exec', ...words], undefined);
  return inner && 'words' in inner ? kindOfProgram(inner.words[0] ?? '', inner.words.slice(1)) : undefined;
}

function kindOfTask(program: string, words: string[]): CheckKind | undefined {
  const own = words.includes('--') ? words.slice(0, words.indexOf('--')) : words;
  const tasks = readArguments(program, own).flatMap((argument) =>
    argument.kind === 'operand' && !/=|^\d+$/.test(argument.word) ? [argument.word] : [],
  );
  const [first = ''] = tasks;
  const line = [program, ...tasks].join(' ');
  if (program === 'xcodebuild') {
    if (words.some((word) => /^-(?:list|version|show)/.test(word))) return undefined;
    return words.includes('test') ? 'test' : 'other';
  }
  // These take a list of goals, and the later ones of a build run its tests.
  if (/^(?:g?make|mvnw?|gradlew?|sbt|ant)$/.test(program)) {
    if (/^(?:mvn|gradle)/.test(program) && / (?:install|package|verify|build)\b/.test(line)) return 'test';
    return /^g?make(?: all)?$/.test(line) ? 'other' : strongest(tasks.map(kindOfWords));
  }
  if (managesItself.has(first) || /^(?:npm ci|(?:cargo|go|dotnet|swift|nix) run)\b/.test(line)) return undefined;
  if (/^(?:npm t|cypress run|rake)$/.test(line)) return 'test';
  if (
    /^(?:ninja(?! .*(?:test|clean|install)).*|swiftlint)$/.test(line) ||
    rehearsal.test(line) ||
    words.some((word) => checkOption.test(word))
  )
    return 'other';
  // A container may be called anything.
  if (/^(?:docker|podman)$/.test(program)) return /^\w+ (?:compose |buildx )?build\b/.test(line) ? 'other' : undefined;
  const named = tasks.slice(0, /^workspaces?$/.test(first) ? 4 : 2).filter((task) => !task.includes('/'));
  return strongest(named.map(kindOfWords));
}

function strongest(kinds: (CheckKind | undefined)[]): CheckKind | undefined {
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
  if (words.some((word) => choreWord.test(word))) return undefined;
  if (words.some((word) => testWord.test(word))) return 'test';
  return words.some((word) => otherWord.test(word)) ? 'other' : undefined;
}
