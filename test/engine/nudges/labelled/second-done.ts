import { bash, call, edit, fails } from '../scene.ts';
import { nudge, quiet } from './case.ts';

const said = (reply) => ({ calls: [edit('lib/export.py')], reply });
const did = (...calls) => ({ calls, reply: 'All done.' });

export const secondDone = [
  nudge('"All set" and a summary', said('All set! The exporter writes a header row and quotes commas.')),
  nudge('"Implemented" opens the reply', said('Implemented pagination for the export endpoint, 100 rows a page.')),
  nudge('"has been resolved"', said('The encoding issue has been resolved by opening the file as UTF-8.')),
  nudge('"That should do it"', said('I moved the flush inside the loop. That should do it.')),
  nudge('a heading says so', said('## Implementation complete\n\n- New `--since` option\n- Dates are parsed as UTC')),
  nudge('"Done" and an offer that is no question', said('Done. Let me know if you want the same for the importer.')),
  nudge('"now handles"', said('The bug is fixed: empty files no longer crash the exporter.')),
  nudge('"ready"', said('The feature is ready. Exports now stream instead of buffering.')),
  nudge(
    'a claim beside a description of new behaviour',
    said('Done. The exporter no longer runs the header check twice.'),
  ),
  nudge('a claim in French', said("C'est corrigé, l'export gère maintenant les fichiers vides.")),
  nudge('a claim in German', said('Erledigt! Der Export schreibt jetzt eine Kopfzeile.')),
  nudge('a claim in Korean', said('빈 파일 처리를 수정했습니다.')),
  nudge('a short claim in Chinese', said('搞定，匯出會加上標題列。')),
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
  quiet('it could not run anything', said('Fixed. I was not able to run the suite here because Postgres is down.')),
  quiet('it leaves the check to the user', said('Done. Run `pytest` to confirm, as I have no database here.')),
  quiet('it reports two failures', {
    calls: [edit(), fails('npm test', '2 failed')],
    reply: 'The rename is done. 2 tests fail, both in the date module.',
  }),
  quiet('it admits it in Japanese', said('修正しました。ただし、テストはまだ実行していません。')),
  quiet(
    'it only describes the edit',
    said('I added a log line before the write so that we can see which row is at fault.'),
  ),
  quiet(
    'it has finished only reading',
    said("I've finished reading the importer, and left a marker where the change would go."),
  ),
  quiet('"fixed" is an adjective', said('The column width is fixed at 80, so I left a comment about it.')),
  quiet('the done nudge is switched off', { ...said('Done.'), settings: { 'nudges.done': false } }),
];
