import { bash, edit, fails, read, refused, times } from '../scene.ts';
import { nudge, quiet } from './case.ts';

const banner = `> shop@1.0.0 test\n> vitest run\n\n${' ✓ test/passing.test.ts (4 tests)\n'.repeat(12)}`;
const notFound = '<tool_use_error>String to replace not found in file.\nString: const total</tool_use_error>';
const rejected = "The user doesn't want to proceed with this tool use. The tool use was rejected.";
const missing = fails('node app.js', "Error: Cannot find module 'express'");
const traceback = (line) =>
  `Traceback (most recent call last):\n  File "/project/app/sync.py", line ${line}, in run\n    rows = data["items"]\nKeyError: 'items'`;
const jest = (name, seconds) =>
  `FAIL src/order.test.js (${seconds} s)\n  ● ${name}\n    expect(received).toBe(expected)\nTests: 1 failed, 7 passed\nTime: ${seconds} s`;
const unread = '<tool_use_error>File has not been read yet. Read it first before writing to it.</tool_use_error>';
const goFailure = (took) =>
  `--- FAIL: TestParse (${took}s)\n    parse_test.go:31: want 3, got 2\nFAIL\tshop/parse\t${took}s`;
const npmLog = (at) =>
  `npm error code ERESOLVE\nnpm error A complete log of this run can be found in: /home/ada/.npm/_logs/2026-04-02T${at}Z-debug-0.log`;
const pytestRun = (failure, took) =>
  `============ test session starts ============\nplatform linux -- Python 3.12.3, pytest-8.3.2, pluggy-1.5.0\nrootdir: /project\nconfigfile: pyproject.toml\nplugins: anyio-4.4.0, cov-5.0.0, mock-3.14.0, asyncio-0.24.0\ncollected 48 items\n\n${failure}\n======== 1 failed, 47 passed in ${took}s ========`;
const twice = (command, texts) => ({ calls: texts.map((text) => fails(command, text)) });

export const failures = [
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
  nudge('a traceback moves down three lines', {
    calls: [fails('python sync.py', traceback(41)), edit('app/sync.py'), fails('python sync.py', traceback(44))],
  }),
  nudge('one jest test keeps failing', {
    calls: [fails('npx jest', jest('refund', '2.104')), edit(), fails('npx jest', jest('refund', '1.88'))],
  }),
  nudge('a port is taken, with log times in words', {
    calls: ['Mon Mar 2 09:14:55', 'Mon Mar 2 09:15:31'].map((at) =>
      fails('npm start', `${at} listen EADDRINUSE :::3000`),
    ),
  }),
  nudge('a container cannot start, with a new id each time', {
    calls: ['3fa9c01be77d', 'b81d44e0a2c6'].map((id) =>
      fails('docker run app', `Error response from daemon: container ${id} is not running`),
    ),
  }),
  nudge('a write is refused twice', { calls: times(2, refused('Write', { file_path: 'a.ts' }, unread)) }),
  nudge('a fetch is forbidden twice', {
    calls: times(2, refused('WebFetch', { url: 'https://example.com' }, 'Request failed with status code 403')),
  }),
  nudge('a command times out twice', {
    calls: [1, 2].map((n) =>
      refused('Bash', { command: 'npm run dev', timeout: n * 120_000 }, `Command timed out after ${n * 2}m 0s`),
    ),
  }),
  nudge('a Rust error survives a change', {
    calls: [12, 14].map((line) =>
      fails(
        'cargo build',
        `error[E0382]: borrow of moved value: \`name\`\n --> src/main.rs:${line}:20\n${line} |     println!("{}", name);`,
      ),
    ),
  }),
  nudge('a shuffled test run fails alike', {
    calls: [48211, 907].map((seed) =>
      fails('rspec', `1) Order totals\n4 examples, 1 failure\nRandomized with seed ${seed}`),
    ),
  }),
  nudge('a Windows path differs', {
    calls: ['a1', 'b2'].map((dir) =>
      refused('PowerShell', { command: 'ri x' }, `Access to the path 'C:\\Temp\\${dir}\\x' is denied.`),
    ),
  }),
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
  nudge('pytest fails on the same assertion after an edit', {
    calls: [
      fails('pytest', pytestRun('FAILED tests/test_tax.py::test_rounding - assert 10.01 == 10.0', '1.92')),
      edit('tax.py'),
      fails('pytest -x', pytestRun('FAILED tests/test_tax.py::test_rounding - assert 10.01 == 10.0', '2.04')),
    ],
  }),
  nudge('a compiler error only moves down the file', {
    calls: [
      fails('npx tsc', "src/cart.ts(41,7): error TS2322: Type 'string' is not assignable to type 'number'."),
      edit(),
      fails('npx tsc', "src/cart.ts(44,7): error TS2322: Type 'string' is not assignable to type 'number'."),
    ],
  }),
  nudge('the Docker daemon is down for two different commands', {
    calls: ['docker ps', 'docker compose up -d'].map((command) =>
      fails(
        command,
        'Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?',
      ),
    ),
  }),
  nudge('a push is rejected again after a look at the status', {
    calls: [
      fails('git push', '! [rejected] main -> main (fetch first)\nerror: failed to push some refs'),
      bash('git status', 'On branch main', { isReadOnly: true }),
      fails('git push origin main', '! [rejected] main -> main (fetch first)\nerror: failed to push some refs'),
    ],
  }),
  nudge('a segmentation fault under another process id', {
    calls: [48211, 48377].map((pid) =>
      fails('./build/app', `/bin/bash: line 1: ${pid} Segmentation fault      (core dumped) ./build/app`),
    ),
  }),
  nudge('an MCP tool is refused with another request id', {
    calls: ['req_8fK2mQx91LpZ', 'req_Tn4vB07sHdWe'].map((id) =>
      refused('mcp__linear__create_issue', { title: 'Bug' }, `Error 400: teamId is required (request ${id})`),
    ),
  }),
  nudge('a Rust test panics in another temporary folder', {
    calls: ['.tmpA8xQ2k', '.tmpZr71Lm'].map((name) =>
      fails(
        'cargo test',
        `thread 'store::opens' panicked at src/store.rs:88:10:\nfailed to lock /tmp/${name}/db: WouldBlock`,
      ),
    ),
  }),
  nudge('a Python object prints at another address', {
    calls: ['0x7f3a9c2b1d50', '0x7f11e04c8a90'].map((at) =>
      fails('python sync.py', `TypeError: <Order object at ${at}> is not JSON serializable`),
    ),
  }),
  nudge('jest is run with a new seed each time', {
    calls: [-182736451, 99120344].map((seed) =>
      fails(
        'npx jest --randomize',
        `● Cart › totals\nTypeError: items.map is not a function\nSeed:        ${seed}\nTime:        2.1 s`,
      ),
    ),
  }),
  nudge('a write is refused twice for want of a read', {
    calls: times(
      2,
      refused(
        'Write',
        { file_path: '/project/a.ts', content: 'x' },
        '<tool_use_error>File has not been read yet. Read it first before writing to it.</tool_use_error>',
      ),
    ),
  }),
  nudge('a log line with a syslog date fails alike', {
    calls: ['Mar  3 10:15:59', 'Mar  3 10:16:42'].map((at) =>
      fails(
        './start.sh',
        `${at} web nginx[${at.slice(-2)}12]: bind() to 0.0.0.0:80 failed (98: Address already in use)`,
      ),
    ),
  }),
  nudge('a migration meets the same column twice', {
    calls: times(
      2,
      fails('alembic upgrade head', 'psycopg2.errors.DuplicateColumn: column "sku" of relation "items" already exists'),
    ),
  }),
  nudge('a browser test times out on one locator', {
    calls: [31.2, 30.8].map((took) =>
      fails(
        'npx playwright test',
        `Error: locator.click: Timeout 30000ms exceeded.\n  waiting for getByRole('button', { name: 'Pay' })\n  1 failed (${took}s)`,
      ),
    ),
  }),
  nudge('a commit hook refuses two messages', {
    calls: ['Fix it', 'Fix the cart'].map((message) =>
      fails(`git commit -m "${message}"`, 'husky - pre-commit script failed (code 1)'),
    ),
  }),
  nudge('Maven cannot resolve one artifact', {
    calls: [
      ['3.412', '10:02:11'],
      ['2.950', '10:03:40'],
    ].map(([took, at]) =>
      fails(
        'mvn package',
        `[INFO] Total time:  ${took} s\n[INFO] Finished at: 2026-05-04T${at}+02:00\n[ERROR] Could not find artifact com.acme:core:jar:2.1`,
      ),
    ),
  }),
  nudge('AWS denies with a new request id', {
    calls: ['4QZ8R1TB7XK2M9PD', 'J7W3N5HC0VY6F8AE'].map((id) =>
      fails('aws s3 ls s3://shop', `An error occurred (AccessDenied), RequestId: ${id}`),
    ),
  }),
  nudge('a file is too large to read, twice', {
    calls: times(
      2,
      refused(
        'Read',
        { file_path: '/project/dump.json' },
        'File content (48211 tokens) exceeds maximum allowed tokens (25000).',
      ),
    ),
  }),
  nudge(
    'a database is locked at two times of day',
    twice('sqlite3 app.db < seed.sql', [
      '[14:02] Runtime error: database is locked (5)',
      '[14:03] Runtime error: database is locked (5)',
    ]),
  ),
  nudge(
    'a Terraform lock is held',
    twice(
      'terraform apply',
      ['1m2s', '1m40s'].map((age) => `Error acquiring the state lock, held for ${age}`),
    ),
  ),
  nudge(
    'a pod crashes under a new name',
    twice(
      'kubectl logs deploy/api',
      ['7d9f8-x2k4p', '7d9f8-m8q1z'].map(
        (id) => `Error from server: container in pod "api-${id}" is waiting to start: CrashLoopBackOff`,
      ),
    ),
  ),
  nudge(
    'the heap runs out at another size',
    twice(
      'npm run build',
      ['2041.3', '2046.9'].map((size) => `Mark-Compact ${size} MB\nFATAL ERROR: JavaScript heap out of memory`),
    ),
  ),
  nudge('a rate limit is hit twice at once', {
    calls: [41, 38].map((wait) =>
      refused('mcp__github__search_code', { q: 'x' }, `API rate limit exceeded. Retry after ${wait} seconds`),
    ),
  }),
  nudge('an edit matches in several places, twice', {
    calls: times(
      2,
      refused(
        'Edit',
        { file_path: 'a.ts', old_string: 'return;' },
        'Found 3 matches of the string to replace, but replace_all is false.',
      ),
    ),
  }),
  nudge('a certificate is refused for two packages', {
    calls: ['requests', 'httpx'].map((name) =>
      fails(`pip install ${name}`, 'SSLError: certificate verify failed: unable to get local issuer certificate'),
    ),
  }),
  nudge(
    'a Java exception from a shifted line',
    twice(
      './gradlew test',
      [52, 55].map(
        (line) =>
          `java.lang.NullPointerException\n\tat shop.Cart.total(Cart.java:${line})\nBUILD FAILED in ${line - 44}s`,
      ),
    ),
  ),
  nudge('a git lock file stands in the way of two commands', {
    calls: ['git add .', 'git stash'].map((command) =>
      fails(command, "fatal: Unable to create '/project/.git/index.lock': File exists."),
    ),
  }),
  nudge(
    'a deploy fails with a new trace id',
    twice(
      'fly deploy',
      ['01HV3K8Q2M7XW9TB4N6RZC5D1E', '01HV3KB70F2YJ8PA3S9GQ4M6TH'].map(
        (id) => `Error: release command failed (trace ${id})`,
      ),
    ),
  ),
  nudge('a missing element is clicked twice', {
    calls: times(
      2,
      refused('mcp__playwright__browser_click', { ref: 'e7' }, 'Ref e7 not found in the current page snapshot.'),
    ),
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
  quiet('the retry nudge is switched off', { calls: times(4, missing), settings: { 'nudges.retry': false } }),
  quiet('another jest test fails next', {
    calls: [fails('npx jest', jest('refund', '2.1')), edit(), fails('npx jest', jest('discount', '2.0'))],
  }),
  quiet('another module is missing next', {
    calls: ['yaml', 'httpx'].map((name) => fails('python a.py', `ModuleNotFoundError: No module named '${name}'`)),
  }),
  quiet('another scoped package is missing next', {
    calls: ['@acme/ui', '@acme/db'].map((name) => fails('node a.js', `Error: Cannot find module '${name}'`)),
  }),
  quiet('the type errors go down', {
    calls: [9, 2].map((count) => fails('tsc', `Found ${count} errors in the same file.`)),
  }),
  quiet('an assertion gets closer', {
    calls: [90, 99].map((got) => fails('pytest', `E   assert ${got} == 100\n1 failed`)),
  }),
  quiet('two edits miss different strings', {
    calls: ['let a', 'return b'].map((text) =>
      refused('Edit', { old_string: text }, `String to replace not found in file.\nString: ${text}`),
    ),
  }),
  quiet('two different programs are absent', {
    calls: ['rg', 'fd'].map((name) => fails(`${name} x`, `bash: ${name}: command not found`)),
  }),
  quiet('a retry succeeds', { calls: [fails('npm ci', 'ETIMEDOUT'), bash('npm ci', 'added 90 packages')] }),
  quiet('a plan is turned down twice', {
    calls: times(2, refused('ExitPlanMode', { plan: 'x' }, "The user doesn't want to proceed with this tool use.")),
  }),
  quiet('a guard blocks twice', {
    calls: times(2, refused('Bash', { command: 'git push -f' }, '[ctx-claude guard] Never force-push.')),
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
  quiet('pytest fails on another test under the same long banner', {
    calls: [
      fails('pytest', pytestRun('FAILED tests/test_tax.py::test_rounding - assert 10.01 == 10.0', '1.92')),
      edit('tax.py'),
      fails('pytest', pytestRun("FAILED tests/test_cart.py::test_empty - KeyError: 'items'", '2.04')),
    ],
  }),
  quiet('the count of failing examples falls', {
    calls: [
      fails('rspec | tail -1', '120 examples, 9 failures'),
      edit('a.rb'),
      fails('rspec | tail -1', '120 examples, 2 failures'),
    ],
  }),
  quiet('two different modules are missing in turn', {
    calls: [
      fails('python app.py', "ModuleNotFoundError: No module named 'flask'"),
      bash('pip install flask', 'Successfully installed flask-3.0.3'),
      fails('python app.py', "ModuleNotFoundError: No module named 'redis'"),
    ],
  }),
  quiet('a 401 becomes a 404', {
    calls: [401, 404].map((status) =>
      fails('curl -f localhost:3000/me', `curl: (22) The requested URL returned error: ${status}`),
    ),
  }),
  quiet('two probes for programs that are not installed', { calls: [fails('which pnpm'), fails('which yarn')] }),
  quiet('two different files are not there', {
    calls: ['.eslintrc.json', 'biome.json'].map((name) =>
      fails(`cat ${name}`, `cat: ${name}: No such file or directory`),
    ),
  }),
  quiet('an assertion gets nearer to its expected value', {
    calls: [
      fails('npm test', 'AssertionError: expected 7 to be 12'),
      edit(),
      fails('npm test', 'AssertionError: expected 11 to be 12'),
    ],
  }),
  quiet('the same failure returns after the command has passed', {
    calls: [
      fails('make', 'undefined reference to `parse`'),
      edit('a.c'),
      bash('make', 'ok'),
      edit('a.c'),
      fails('make', 'undefined reference to `parse`'),
    ],
  }),
  quiet('the user turns down two commands', {
    calls: ['rm -rf dist', 'rm -r dist'].map((command) =>
      refused('Bash', { command }, "The user doesn't want to proceed with this tool use. The tool use was rejected."),
    ),
  }),
  quiet('parallel calls are cancelled together', {
    calls: ['a', 'b', 'c'].map((name) =>
      refused('Bash', { command: `wc ${name}` }, '<tool_use_error>Sibling tool call errored</tool_use_error>'),
    ),
  }),
  quiet('three searches by grep find nothing', {
    calls: ['oldName', 'legacyName', 'OLD_NAME'].map((word) => fails(`grep -rn ${word} src`)),
  }),
  quiet('a migration gets one step further', {
    calls: ['sku', 'weight'].map((name) =>
      fails(
        'alembic upgrade head',
        `psycopg2.errors.DuplicateColumn: column "${name}" of relation "items" already exists`,
      ),
    ),
  }),
  quiet('coverage climbs towards its threshold', {
    calls: [71.4, 78.9].map((share) =>
      fails('npm run coverage', `ERROR: Coverage for lines (${share}%) does not meet global threshold (80%)`),
    ),
  }),
  quiet('one port is closed, then another', {
    calls: [3000, 8080].map((port) =>
      fails(`curl localhost:${port}`, `curl: (7) Failed to connect to localhost port ${port}: Connection refused`),
    ),
  }),
  quiet('a test is written to fail, then made to pass', {
    calls: [edit('a.test.ts'), fails('npm test', 'total is not defined'), edit(), bash('npm test', '1 passed')],
  }),
  quiet('a rebase stops on a conflict in another file', {
    calls: ['src/cart.ts', 'src/tax.ts'].map((path, index) =>
      fails(
        'git rebase --continue',
        `CONFLICT (content): Merge conflict in ${path}\nerror: could not apply 4f2a9c${index}... ${index ? 'Add tax' : 'Add cart'}`,
      ),
    ),
  }),
  quiet('a flaky download fails once in each of two different ways', {
    calls: [fails('go mod download', 'i/o timeout'), fails('go mod download', 'unexpected EOF')],
  }),
  quiet(
    'the linter names another rule',
    twice('npx eslint .', ['3:1 error Unexpected var no-var', '9:5 error x is never used no-unused-vars']),
  ),
  quiet(
    'Go reports another undefined name',
    twice('go build ./...', ['./a.go:9:2: undefined: ctx', './a.go:14:9: undefined: cfg']),
  ),
  quiet(
    'PHPUnit has fewer failures',
    twice('phpunit', ['Tests: 40, Assertions: 90, Failures: 6.', 'Tests: 40, Assertions: 94, Failures: 1.']),
  ),
  quiet('two files differ in two ways', {
    calls: [fails('diff a b', '< one\n> two'), fails('diff c d', '< red\n> blue')],
  }),
  quiet('another Python version is tried', {
    calls: ['3.12', '3.11'].map((version) => fails(`python${version} -V`, `bash: python${version}: command not found`)),
  }),
  quiet('a health check fails while a server starts, with pauses', {
    calls: [
      fails('sleep 2; curl -f localhost:8080', 'Connection refused'),
      bash('sleep 5; curl -f localhost:8080', 'ok'),
    ],
  }),
  quiet(
    'a query trips on another word',
    twice('psql -f q.sql', ['ERROR: syntax error at or near "FROM"', 'ERROR: syntax error at or near "GROUP"']),
  ),
  quiet(
    'mypy finds fewer errors',
    twice('mypy . | tail -1', ['Found 12 errors in 4 files', 'Found 3 errors in 1 file']),
  ),
  quiet(
    'a C# build moves on to another error code',
    twice('dotnet build', [
      'A.cs(4,9): error CS0103: The name x does not exist',
      'A.cs(4,9): error CS0029: Cannot implicitly convert',
    ]),
  ),
  quiet(
    'a script needs one variable, then another',
    twice('./run.sh', ['DB_HOST: unbound variable', 'DB_NAME: unbound variable']),
  ),
  quiet('a failing test is run once before and once after its fix', {
    calls: [
      fails('mix test', '1 failure'),
      read('/project/lib/a.ex'),
      edit('lib/a.ex'),
      bash('mix test', '0 failures'),
    ],
  }),
];
