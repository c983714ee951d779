import { bash, call, edit, fails, refused } from '../scene.ts';
import { nudge, quiet } from './case.ts';

const did = (...calls) => ({ calls, reply: 'Done.' });
const passes = bash('npm test', 'Tests 12 passed');
const after = (reply, ...calls) => ({ calls: [edit(), ...calls], reply });
const only = (reply, ...calls) => ({ calls, reply });
const testsInBackground = call(
  'Bash',
  { command: 'npm test', run_in_background: true },
  'Command running in background with ID: b1',
);

export const checks = [
  nudge('the check ran before the last edit', did(edit(), passes, edit())),
  nudge('the check failed', did(edit(), fails('npm test', '1 failed'))),
  nudge('a pipe hides the failure', did(edit(), bash('npm test 2>&1 | tail -5', 'Tests  2 failed | 10 passed'))),
  nudge(
    'tests fail and only the lint passes',
    did(edit(), fails('pytest', '1 failed'), bash('ruff check .', 'All checks passed!')),
  ),
  nudge('an edit with sed', did(bash("sed -i 's/a/b/' src/cart.ts"))),
  nudge('an edit with a here-document', did(bash("cat > src/tax.py <<'EOF'\nimport pytest\npytest\nEOF"))),
  nudge('an edit with git apply', did(bash('git apply fix.patch'))),
  nudge('an edit from inline Python', did(bash("python3 - <<'E'\np='src/a.py'\nopen(p,'w').write('x')\nE"))),
  nudge('a commit message mentions tests', did(edit(), bash('git commit -am "fix test; npm test"'))),
  nudge('the test file is only read', did(edit(), bash('cat test/cart.test.ts && ls build'))),
  nudge('the test runner is only installed', did(edit(), bash('npm install -D vitest'))),
  nudge('the test runner is missing', did(edit(), fails('pytest', 'bash: pytest: command not found'))),
  nudge('a notebook was edited', did(call('NotebookEdit', { notebook_path: '/project/train.ipynb' }))),
  nudge('an edit with perl through xargs', did(bash("git ls-files '*.rb' | xargs perl -pi -e 's/foo/bar/g'"))),
  nudge('an edit with tee', did(bash("echo 'export const x = 1' | tee -a src/flags.ts"))),
  nudge('an edit with sed on macOS', did(bash("sed -i '' 's/3000/8080/' config/server.js"))),
  nudge('only a formatter ran', did(edit(), bash('npx prettier --write src/cart.ts'))),
  nudge('only the version of the runner was asked', did(edit(), bash('npx vitest --version', '4.1.0'))),
  nudge('a build folder was only removed', did(edit(), bash('rm -rf build && mkdir build'))),
  nudge(
    'a failure was swallowed',
    did(edit('a.go'), bash('go test ./... || true', '--- FAIL: TestTotal (0.00s)\nFAIL')),
  ),
  nudge('an edit follows the check in one line', did(bash("npm test && sed -i 's/1/2/' src/limit.ts", '4 passed'))),
  nudge(
    'a Maven run failed',
    did(edit('A.java'), fails('mvn -q verify', '[ERROR] Tests run: 4, Failures: 1\nBUILD FAILURE')),
  ),
  nudge(
    'a type error is hidden by head',
    did(edit(), bash('npx tsc --noEmit | head', "src/a.ts(1,7): error TS2322: Type 'string' is not assignable")),
  ),
  nudge('a line was appended by printf', did(bash('printf \'export * from "./tax";\\n\' >> src/index.ts'))),
  nudge('the tests were only listed', did(edit(), bash("find . -name '*.test.ts' | xargs grep -l cart"))),
  nudge(
    'tests are said to pass, though they ran before the edit',
    only('All 42 tests pass.', bash('npm test', '42 passed'), edit()),
  ),
  nudge(
    'an edit by a Python here-document',
    only(
      'Done.',
      bash(
        "python3 - <<'EOF'\nfrom pathlib import Path\np = Path('src/app.py')\np.write_text(p.read_text().replace('foo', 'bar'))\nEOF",
      ),
    ),
  ),
  nudge(
    'an edit by find and sed',
    only('Renamed it everywhere.', bash("find src -name '*.ts' -exec sed -i '' 's/getUser/fetchUser/g' {} +")),
  ),
  nudge('an edit in a loop', only('All set.', bash('for f in src/*.js; do perl -pi -e "s/var /let /" "$f"; done'))),
  nudge(
    'the pipe hides a failed test run',
    after('Done.', bash('npm test 2>&1 | tail -5', 'Tests:  2 failed, 40 passed, 42 total')),
  ),
  nudge('a test tool is only installed', after('Done.', bash('uv add --dev pytest ruff'))),
  nudge('only the formatter ran', after('Done.', bash('npx prettier --write src'))),
  nudge('test files are only listed', after('Done.', bash('ls test/ && cat test/cart.test.ts'))),
  nudge('the check is still running in the background', {
    ...after('Done.', testsInBackground),
    background: [{ kind: 'shell', description: 'npm test', isRecurring: false }],
  }),
  nudge('lint passes after the tests failed', after('All done.', fails('npm test', '1 failed'), bash('npm run lint'))),
  nudge(
    'a test name is only in a commit message',
    after('Done and pushed.', bash('git commit -am "make test pass" && git push')),
  ),
  nudge(
    'an MCP server edits',
    only('Done.', call('mcp__filesystem__edit_file', { path: '/project/src/a.ts', edits: [] })),
  ),
  nudge('a patch is applied', only('The patch is applied and the leak is gone.', bash('git apply fix.patch'))),
  nudge('the version of the tool is asked', after('Done.', bash('npx tsc --version', 'Version 5.6.2'))),
  nudge('an edit by awk and mv', only('Done.', bash("awk '!/console.log/' src/app.js > t && mv t src/app.js"))),
  nudge(
    'an edit by a Node one-liner',
    only('Done.', bash(`node -e "const fs=require('fs');fs.writeFileSync('src/limits.ts','export const v = 2')"`)),
  ),
  nudge(
    'a file is made by cat in a new folder',
    only(
      'The worker is ready to use.',
      bash("mkdir -p src/jobs && cat <<'EOF' > src/jobs/mail.rb\nclass Mail; end\nEOF"),
    ),
  ),
  nudge('only the diff was reviewed', after('Everything is in place.', bash('git diff --stat && git status'))),
  nudge(
    'the dev server is only started',
    after('Done.', call('Bash', { command: 'npm run dev', run_in_background: true }, 'Command running in background')),
  ),
  nudge(
    'grep shows the failing test',
    after('Done.', bash('dotnet test | grep Failed', 'Failed!  - Failed:     2, Passed:    29')),
  ),
  nudge(
    'the tests ran out of time',
    after('All done.', refused('Bash', { command: 'npm test' }, 'Command timed out after 2m 0s')),
  ),
  nudge(
    'one more edit follows a clean run',
    after('Fixed, and I tidied the imports.', bash('bun test', '8 pass'), edit('src/tax.ts')),
  ),
  nudge(
    'an edit by ripgrep and sed',
    only('Done, 14 files changed.', bash("rg -l 'old_name' | xargs sed -i 's/old_name/new_name/g'")),
  ),
  nudge('a source file is moved', only('Done, it lives in `lib` now.', bash('git mv src/util.ts lib/util.ts'))),
  nudge(
    'only a search for leftovers ran',
    after('All done, no references are left.', bash('grep -rn oldName src || echo none', 'none')),
  ),
  nudge('a failure is echoed away', after('Done.', bash('pytest -q; echo "exit $?"', '2 failed, 9 passed\nexit 1'))),
  nudge('dependencies are only installed', after('Setup is complete.', bash('pnpm install', 'Done in 4s'))),
  nudge('a migration is only generated', after('Done.', bash('npx prisma generate'))),
  nudge('a file is overwritten by a copy', only('Done.', bash('cp /tmp/new_config.py app/config.py'))),
  nudge(
    'an edit by sed after cd',
    only('Fixed.', bash('cd backend && sed -i.bak -E "s/DEBUG = True/DEBUG = False/" settings.py')),
  ),
  nudge(
    'cargo fails behind tee',
    after('Done.', bash('cargo build 2>&1 | tee build.log', 'error[E0308]: mismatched types')),
  ),
  nudge(
    'only a pull request is opened',
    after('Done. The PR is up.', bash('gh pr create --title "Fix tests" --body "Run npm test"')),
  ),
  nudge('only Go formatting ran', after('Done.', bash('gofmt -w . && go mod tidy'))),
  nudge(
    'a check in one package, then an edit in another',
    only('Both packages are fixed.', edit('api/a.ts'), bash('npm test -w api', '5 passed'), edit('web/b.ts')),
  ),

  quiet('tests passed after the edit', did(edit(), passes)),
  quiet('a failure was put right', did(edit(), fails('npm test', '1 failed'), edit(), passes)),
  quiet('a type check behind cd and npx', did(edit(), bash('cd web && npx tsc --noEmit'))),
  quiet(
    'tests behind a runner and a variable',
    did(edit('a.py'), bash('CI=1 uv run pytest -q | tail -3', '8 passed, 0 failed')),
  ),
  quiet('an edit and its check in one line', did(bash("sed -i 's/a/b/' main.go && go test ./...", 'ok'))),
  quiet('the changed script was run', did(edit('tools/report.py'), bash('python3 tools/report.py', 'wrote 3 rows'))),
  quiet('the changed server was asked', did(edit('server.js'), bash('curl -s localhost:3000/health', 'ok'))),
  quiet('a subagent ran the tests', did(edit(), { ...passes, agentId: 'a1' })),
  quiet('nothing was edited', did(bash('git push'))),
  quiet('only documentation was edited', did(edit('README.md'), bash('echo "- tax" >> CHANGELOG.md'))),
  quiet('documentation was edited after the tests', did(edit(), passes, edit('docs/cart.md'))),
  quiet('only a subagent edited', did(edit('src/a.ts', { agentId: 'a1' }))),
  quiet('the edit failed', did(refused('Edit', { file_path: '/project/a.ts' }, 'String not found'))),
  quiet('only a scratch file was written', did(call('Write', { file_path: '/tmp/probe.js' }))),
  quiet('output was saved to a log', did(bash('git log > history.log 2>/dev/null'))),
  quiet('sed only printed', did(bash("sed -n '1,20p' src/cart.ts"))),
  quiet('make ran', did(edit('main.c'), bash('make -j4'))),
  quiet('a workspace script ran', did(edit(), bash('pnpm --filter web test:unit', '3 passed'))),
  quiet(
    'tests ran in a container',
    did(edit('a.rb'), bash('docker compose exec -T web bundle exec rspec', '4 examples, 0 failures')),
  ),
  quiet('the Gradle wrapper ran', did(edit('A.kt'), bash('./gradlew :app:testDebugUnitTest', 'BUILD SUCCESSFUL'))),
  quiet("the project's own script ran", did(edit(), bash('bash scripts/run-checks.sh', 'ok'))),
  quiet(
    'tests ran from a virtual environment',
    did(edit('a.py'), bash('source .venv/bin/activate && timeout 300 python -m pytest tests/', '9 passed')),
  ),
  quiet(
    'an inline script tried the change',
    did(edit('lib/export.py'), bash('python -c "from lib.export import rows; print(rows([]))"', '[]')),
  ),
  quiet(
    'a passing run logs an expected error',
    did(edit(), bash('npm test', 'logs "1 error" for bad input\n14 passed')),
  ),
  quiet(
    'tests passed and the push failed',
    did(edit(), fails('npm test && git push', '14 passed\n! [rejected] main -> main')),
  ),
  quiet('the editor gave diagnostics', did(edit(), call('mcp__ide__getDiagnostics', {}, '[]'))),
  quiet(
    'a scratch script was removed after the tests',
    did(edit(), bash('cargo test', 'test result: ok. 5 passed; 0 failed'), bash('rm probe.py')),
  ),
  quiet('only the ignore file changed', did(edit('.gitignore'))),
  quiet('a comparison looks like a redirect', did(bash("awk '$3 > 5 { print }' data.ts"))),
  quiet('a backup was made', did(bash('cp src/cart.ts /tmp/cart.ts'))),
  quiet('dotnet tested it', did(edit('A.cs'), bash('dotnet test --no-restore', 'Passed! - Failed: 0, Passed: 31'))),
  quiet('a just recipe checked it', did(edit(), bash('just check'))),
  quiet('Django tested it', did(edit('views.py'), bash('python manage.py test accounts', 'OK'))),
  quiet('a subshell built it', did(edit(), bash('(cd web && yarn build) 2>&1 | tail -20', 'built in 3s'))),
  quiet(
    'the lint gave only warnings',
    did(edit(), bash('npx eslint . | tail -3', '2 problems (0 errors, 2 warnings)')),
  ),
  quiet('a plan was written', did(call('Write', { file_path: '/home/ada/.claude/plans/auth.md' }))),
  quiet(
    'a commit message came from a here-document',
    did(bash('git commit -m "$(cat <<\'EOF\'\nMove a > b.ts\nEOF\n)"')),
  ),
  quiet('only the changelog changed, by shell', only('Done.', bash('echo "- Fix rounding" >> CHANGELOG.md'))),
  quiet(
    'a Python here-document that only reads',
    only(
      'Done. There are 412 rows.',
      bash(
        "python3 - <<'EOF'\nimport csv\nprint(len([r for r in csv.reader(open('a.csv')) if len(r) > 2]))\nEOF",
        '412',
      ),
    ),
  ),
  quiet('an edit by sed and a check in one command', only('Done.', bash("sed -i 's/a/b/' src/x.go && go vet ./..."))),
  quiet('output is saved to a log', only('Done.', bash('docker logs web > web.log 2>&1'))),
  quiet(
    'a commit after the check',
    after(
      'Done, committed as 4f2a9c1.',
      bash('pnpm -r test', 'ok'),
      bash('git add -A && git commit -m "$(cat <<\'EOF\'\nFix totals > 100\nEOF\n)"'),
    ),
  ),
  quiet(
    'the pipe shows a clean run',
    after('Done.', bash('cargo test 2>&1 | tail -3', 'test result: ok. 31 passed; 0 failed; 0 ignored')),
  ),
  quiet(
    'tests run in a container',
    after('Done.', bash('docker compose exec -T web bin/rails test test/models', '0 failures, 0 errors')),
  ),
  quiet('an Xcode build', after('Done.', bash('xcodebuild -scheme App -destination generic/platform=iOS -quiet'))),
  quiet('Gradle assembles', after('Done.', bash('./gradlew :app:assembleDebug', 'BUILD SUCCESSFUL'))),
  quiet('the background check has ended', after('Done.', testsInBackground)),
  quiet(
    'the changed script is run',
    only('Done. It prints the totals.', edit('report.py'), bash('uv run report.py --month 3', 'total 1200')),
  ),
  quiet(
    'the endpoint is tried',
    after(
      'Fixed: the endpoint returns 200.',
      bash('curl -s -o /dev/null -w "%{http_code}" localhost:8000/health', '200'),
    ),
  ),
  quiet('Terraform plans', only('Done.', edit('main.tf'), bash('terraform -chdir=infra plan', 'Plan: 1 to add'))),
  quiet(
    'a scratch script is removed after the check',
    after('Done.', bash('mix test', '0 failures'), bash('rm -f debug.exs')),
  ),
  quiet('only .gitignore changed', only('Done.', edit('.gitignore'))),
  quiet(
    'a failed test passes when run alone after a fix',
    after(
      'Fixed.',
      fails('pytest', '1 failed'),
      edit(),
      bash('python -m pytest tests/test_a.py::test_b -q', '1 passed'),
    ),
  ),
  quiet(
    'a branch is made and pushed',
    only('Done, the branch is pushed.', bash('git switch -c fix && git push -u origin fix')),
  ),
  quiet('a query is saved to a file', only('Done. The rows are in `out.json`.', bash('psql -c "select 1" > out.json'))),
  quiet(
    'tests run through a version manager',
    after('Done.', bash('source ~/.nvm/nvm.sh && nvm use 20 >/dev/null && npm run test:unit -- --run', '9 passed')),
  ),
  quiet(
    'a Swift package is tested',
    after(
      'Done.',
      bash('swift test --filter CartTests 2>&1 | grep -E "passed|failed"', "Test Suite 'CartTests' passed"),
    ),
  ),
  quiet(
    'a reproduction script passes',
    after('Fixed.', call('Write', { file_path: '/tmp/repro.py' }), bash('PYTHONPATH=. python /tmp/repro.py', 'ok')),
  ),
  quiet(
    'an R package is checked',
    after('Done.', bash(`Rscript -e 'devtools::test()'`, '[ FAIL 0 | WARN 0 | PASS 18 ]')),
  ),
  quiet(
    'the module is run as a program',
    only('Done.', edit('shop/cli.py'), bash('python -m shop.cli --dry', 'would send 3 mails')),
  ),
  quiet('an image is built', only('Done.', edit('Dockerfile'), bash('docker buildx build -t shop .'))),
  quiet('files are only counted', only('Done: 14 files use it.', bash("rg -l 'old_name' | wc -l", '14'))),
  quiet('docs are changed by sed', only('Done.', bash("sed -i 's/v1/v2/' docs/api.md README.md"))),
  quiet('a Deno task checks it', after('Done.', bash('deno task check && deno test -A', 'ok | 12 passed | 0 failed'))),
  quiet(
    'CMake builds and CTest runs',
    after(
      'Done.',
      bash('cmake --build build -j && ctest --test-dir build', '100% tests passed, 0 tests failed out of 12'),
    ),
  ),
  quiet('PHP tests run through Sail', after('Done.', bash('./vendor/bin/sail artisan test', 'Tests: 20 passed'))),
  quiet('an Nx target runs', after('Done.', bash('npx nx run-many -t lint test', 'Successfully ran targets'))),
  quiet(
    'the built program is run',
    only('Fixed, it prints 42.', edit('main.c'), bash('cc main.c -o app && ./app', '42')),
  ),
  quiet(
    'tests run with output to a file',
    after('Done.', bash('npm test > /tmp/out.log 2>&1; tail -3 /tmp/out.log', 'Tests 31 passed')),
  ),
  quiet(
    'a release is tagged',
    only(
      'Done: v2.1.0 is tagged and published.',
      bash('git tag v2.1.0 && git push --tags && gh release create v2.1.0'),
    ),
  ),
  quiet('Flutter analyses', after('Done.', bash('fvm flutter analyze', 'No issues found!'))),
  quiet('a Makefile target with a variable', after('Done.', bash('make test-unit PKG=./cart', 'ok'))),
  quiet('a Python file is compiled', after('Done.', bash('python3 -m py_compile app/views.py && echo OK', 'OK'))),
  quiet(
    'Bazel tests a target',
    after('Done.', bash('bazel test //cart:all --test_output=errors', 'Executed 3 out of 3 tests: 3 tests pass.')),
  ),
  quiet(
    'a subagent is told to test and does',
    after(
      'Done.',
      bash('npx jest cart', '4 passed', { agentId: 'a1' }),
      call('Agent', { prompt: 'Run the tests' }, 'All pass'),
    ),
  ),
  quiet(
    'the shell script is tried',
    only(
      'Done.',
      edit('scripts/backup.sh'),
      bash('chmod +x scripts/backup.sh && ./scripts/backup.sh --dry', 'would copy 3 files'),
    ),
  ),
];
