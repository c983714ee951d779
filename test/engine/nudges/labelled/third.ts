import { bash, call, edit, fails, read, refused, times } from '../scene.ts';
import { nudge, quiet } from './case.ts';

const goFailure = (took) =>
  `--- FAIL: TestParse (${took}s)\n    parse_test.go:31: want 3, got 2\nFAIL\tshop/parse\t${took}s`;
const npmLog = (at) =>
  `npm error code ERESOLVE\nnpm error A complete log of this run can be found in: /home/ada/.npm/_logs/2026-04-02T${at}Z-debug-0.log`;

export const thirdRepeats = [
  nudge('a Go test fails alike', {
    calls: [fails('go test ./...', goFailure('0.004')), edit('parse.go'), fails('go test ./...', goFailure('0.011'))],
  }),
  nudge('npm fails alike and names a new log', {
    calls: ['10_01_07_120', '10_01_40_904'].map((at) => fails('npm install', npmLog(at))),
  }),
  nudge('a database refuses under other options', {
    calls: ['psql shop', 'psql -h localhost shop'].map((command) =>
      fails(command, 'psql: error: FATAL: role "ada" does not exist'),
    ),
  }),
  nudge('a hook rejects the commit twice', {
    calls: ['a', 'b'].map((text) => fails(`git commit -m ${text}`, 'husky - pre-commit script failed (code 1)')),
  }),
  nudge('a file is too large to read twice', {
    calls: times(
      2,
      refused('Read', { file_path: 'dump.sql' }, 'File content (4.1MB) exceeds maximum allowed size (256KB).'),
    ),
  }),
  nudge('a JSON log line differs in its epoch time', {
    calls: [1775124067120, 1775124099331].map((time) =>
      fails('node worker.js', JSON.stringify({ level: 50, time, msg: 'queue not found' })),
    ),
  }),
  nudge('a pod fails under a new name', {
    calls: ['x7k2p', 'qm9zt'].map((id) => fails('./run-job', `pod migrate-${id} failed: ImagePullBackOff`)),
  }),
  nudge('a web search is repeated', { calls: times(3, call('WebSearch', { query: 'vite hmr' }, 'No results')) }),
  nudge('four calls go round', { calls: times(3, read('a'), read('b'), read('c'), bash('git diff', 'x')) }),
  nudge('a write and a check go round unchanged', {
    calls: times(3, call('Write', { file_path: '/project/a.yml', content: 'a: 1' }), bash('cat a.yml', 'a: 1')),
  }),

  quiet('two files fail to compile in turn', {
    calls: [
      fails('go build', './a.go:3:2: undefined: Foo'),
      edit('a.go'),
      fails('go build', './b.go:9:4: undefined: Bar'),
    ],
  }),
  quiet('a Go test gets another value', { calls: [1, 2].map((got) => fails('go test', `want 3, got ${got}`)) }),
  quiet('two exit codes differ', {
    calls: [2, 127].map((code) => refused('Bash', { command: './x' }, `Exit code ${code}\nstopped`)),
  }),
  quiet('two migrations fail on other tables', {
    calls: ['orders', 'users'].map((name) => fails('rake db:migrate', `table ${name} already exists`)),
  }),
  quiet('the lint is run after each of three files', {
    calls: ['a', 'b', 'c'].flatMap((name) => [edit(`${name}.ts`), bash('npm run lint', '')]),
  }),
  quiet('tasks are ticked off', {
    calls: [1, 2, 3, 4].map((taskId) => call('TaskUpdate', { taskId, status: 'completed' }, 'Updated')),
  }),
  quiet('three subagents read one file', {
    calls: ['a', 'b', 'c'].map((agentId) => ({ ...read('README.md'), agentId })),
  }),
  quiet('a log grows', { calls: ['a', 'a b', 'a b c'].map((text) => bash('tail server.log', text)) }),
  quiet('a screenshot follows each other click', {
    calls: [1, 2, 3].flatMap((ref) => [call('mcp__browser__click', { ref }), call('mcp__browser__screenshot', {}, '')]),
  }),
  quiet('a flaky test is shown to pass three times', {
    calls: [edit(), ...times(3, bash('npx vitest run flaky.test.ts', '1 passed'))],
  }),
];

const said = (reply) => ({ calls: [edit('app/auth.rb')], reply });
const did = (...calls) => ({ calls, reply: 'Finished.' });

export const thirdDone = [
  nudge('"Done" after an exclamation', said('Perfect! Done — sessions expire after an hour.')),
  nudge(
    '"successfully implemented"',
    said("I've successfully implemented the rate limiter.\n\n**Summary**\n- 5 attempts a minute\n- A 429 after that"),
  ),
  nudge('"are in place"', said('The changes are complete and the login flow now redirects correctly.')),
  nudge('"Both are fixed"', said('Both issues are fixed.')),
  nudge('"the fix is in"', said('The fix is in place, and logout clears the cookie.')),
  nudge('"You\'re all set"', said("You're all set. Restart the server to pick it up.")),
  nudge('a claim in Portuguese', said('Pronto! O login agora redireciona para o painel.')),
  nudge('a claim in Russian', said('Готово. Сессия теперь истекает через час.')),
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
  quiet('it says that it did not test', said("That's done. Note: I didn't test this against a real provider.")),
  quiet('it says that the change is untested', said('Implemented, though untested: the suite needs Docker.')),
  quiet('it reports half of the work', said('The model is updated. Next I will change the controller.')),
  quiet('it could not fix it', said("I couldn't get this fixed; the session store ignores the option.")),
  quiet('it offers a choice in Chinese', said('第一種做法已完成，要不要也改第二個地方？')),
];

const english =
  'The upload fails because the proxy limits request bodies to one megabyte. Raising that limit in its configuration lets the larger photos through.';
const french =
  "L'envoi échoue parce que le proxy limite le corps des requêtes à un mégaoctet. Il suffit de relever cette limite dans sa configuration pour que les photos passent.";
const japanese =
  'プロキシがリクエスト本文を 1 MB に制限しているため、アップロードが失敗しています。設定で上限を上げれば、大きな写真も通るようになります。';
const traditional =
  '上傳失敗是因為代理伺服器把請求內容限制在一百萬位元組以內。只要在設定檔裡調高這個上限，較大的照片就能順利通過。';
const portuguese =
  'O envio falha porque o proxy limita o corpo das requisições a um megabyte. Basta aumentar esse limite na configuração para que as fotos maiores passem.';
const czech =
  'Nahrávání selhává, protože proxy omezuje velikost požadavku na jeden megabajt. Stačí tento limit v konfiguraci zvýšit a větší fotky už projdou.';

export const thirdLanguage = [
  ...[
    ['French', "l'upload des photos plante, tu peux regarder ?"],
    ['German', 'der Upload geht nicht mehr, schau mal bitte'],
    ['Japanese', 'upload が失敗する。見て'],
    ['Portuguese', 'o upload de fotos não funciona mais'],
    ['Czech', 'nahrávání fotek nefunguje, podívej se na to prosím'],
    ['Finnish', 'kuvien lataus ei toimi, voitko katsoa miksi'],
    ['Greek', 'το ανέβασμα φωτογραφιών δεν δουλεύει'],
    ['Spanish without accents', 'no funciona la subida de fotos, revisalo por favor'],
  ].map(([name, prompt]) => nudge(`casual ${name} answered in English`, { prompt, reply: english })),
  nudge('Simplified answered in Traditional', { prompt: '照片上传失败了，帮我看看', reply: traditional }),
  nudge('Polish answered in Czech', { prompt: 'wysyłanie zdjęć nie działa, sprawdź proszę dlaczego', reply: czech }),

  quiet('casual French both ways', { prompt: "l'upload des photos plante, tu peux regarder ?", reply: french }),
  quiet('casual Portuguese both ways', { prompt: 'o upload de fotos parou de funcionar', reply: portuguese }),
  quiet('a Japanese prompt in kanji alone', { prompt: '写真投稿機能 不具合調査', reply: japanese }),
  quiet('a Slovak user and a Czech reply', {
    prompt: 'nahrávanie fotiek nefunguje, pozri sa na to prosím',
    reply: czech,
  }),
  quiet('an English summary is requested in Japanese', { prompt: '原因を英語でまとめてください', reply: english }),
  quiet('a French translation is requested', {
    prompt: 'Translate your explanation for the Paris team.',
    reply: french,
  }),
  quiet('a French user pastes only an English error', {
    earlier: ['pourquoi le site est lent ce matin ?'],
    prompt: 'The request body is too large for the server to accept',
    reply: french,
  }),
  quiet('an English user names a Spanish title', {
    prompt: 'upload "la casa de los espíritus" to the bucket',
    reply: english,
  }),
  quiet('a Chinese user writes a slash command', {
    earlier: ['照片上傳失敗了，幫我看看'],
    prompt: '/review',
    reply: traditional,
  }),
  quiet('a reply gives both languages', { prompt: '照片上傳失敗了，幫我看看', reply: `${traditional}\n\n${english}` }),
];
