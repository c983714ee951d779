import { bash, call, edit, fails, refused } from '../scene.ts';
import { nudge, quiet } from './case.ts';

const said = (reply) => ({ calls: [edit()], reply });
const did = (...calls) => ({ calls, reply: 'Done.' });
const passes = bash('npm test', 'Tests 12 passed');

export const firstDone = [
  nudge('a bare "Done."', said('Done.')),
  nudge('"Done" with a tick and bold type', said('✅ **Done!**')),
  nudge('"Fixed" and what changed', said('Fixed — the total now includes tax.')),
  nudge('"I have fixed"', said("I've fixed the rounding bug in `cart.ts`.")),
  nudge('"is now complete"', said('The refactor is now complete. Totals live in one module.')),
  nudge('"should work now"', said('I swapped the two arguments. It should work now.')),
  nudge('tests are said to pass but never ran', said('Updated the parser, and all tests pass.')),
  nudge(
    'a claim at the end of a long summary',
    said(`## Changes\n${'- Moved a helper into its own module.\n'.repeat(60)}\nEverything is working.`),
  ),
  nudge(
    'a claim that describes the old failure',
    said('Fixed. The build failed because the import had the wrong case.'),
  ),
  nudge('a claim in Traditional Chinese', said('已經修好了，總額現在會含稅。')),
  nudge('a claim in Simplified Chinese', said('修改完成，现在可以正常登录了。')),
  nudge('a claim in Japanese', said('丸め誤差を修正しました。')),
  nudge('a claim in Spanish', said('Listo. El total ya incluye el impuesto.')),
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
  quiet('it admits that nothing was run', said("Done, but I haven't run the tests.")),
  quiet('it admits a failure', {
    calls: [edit(), fails('npm test', '1 failed')],
    reply: 'Done. One test still fails on the date format.',
  }),
  quiet('it admits it in Chinese', said('已完成修改，但尚未測試。')),
  quiet('it asks a question', said('The first option is done. Should the discount apply before or after tax?')),
  quiet('it says that it is not done', said('This is not done yet: the refund path remains.')),
  quiet('"done" is in a condition', said('Once the migration is done, the old column can go.')),
  quiet('"done" is only in code', said('The callback is now named `done`:\n```js\n// Done.\ndone();\n```')),
  quiet(
    '"is done" describes how the code works',
    said('Rounding is done in the formatter, so I moved the constant there for you to look at.'),
  ),
  quiet('the user said not to run tests', { ...said('Done.'), prompt: "Rename it, and don't run the tests." }),
];
