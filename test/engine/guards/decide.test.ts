import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compileGuards, decide } from '../../../src/engine/guards/matcher/decide.ts';
import { leadingPrograms } from '../../../src/engine/guards/matcher/pattern-source.ts';
import { readScript } from '../../../src/engine/shell/script.ts';

const guard = (fields) => ({ id: 1, tool: 'Bash', mode: 'deny', message: 'No.', ...fields });
const forcePush = guard({ command: 'git push', flags: [['-f', '--force']] });
const judge = (guards, command) => decide(compileGuards(guards), { tool: 'Bash', input: { command } });
const isHit = (fields, command) => judge([guard(fields)], command).decision === 'deny';
const seeded = { seed: 6, numRuns: 300 };

describe('a shell guard', () => {
  test.each([
    [{ match: 'git push.*--force' }, 'git -C a push origin --force', 'git push --force-with-lease'],
    [{ match: 'git push.*--force\\b' }, 'git push --force --force-with-lease', 'git push --force-with-lease=a'],
    [{ match: 'git push.*--force.*' }, 'git push --force-with-lease', 'git push'],
    [{ match: 'git push (-f|--force)' }, 'git push origin main -f', 'echo git push -f'],
    [{ match: 'git push.* -f( |$)' }, 'git push -uf origin', 'git push -u origin'],
    [{ match: 'git commit .*--no-verify' }, 'git commit -m a --no-verify', 'git commit -m "a --no-verify"'],
    [{ match: 'git commit .*co-authored-by' }, 'git commit -m "$(cat <<E\nCo-Authored-By: a\nE\n)"', 'git commit -m a'],
    [{ match: 'rm -rf' }, 'rm a -fr', 'rm -- -rf'],
    [{ match: 'rm' }, '/bin/rm a', 'rmdir a'],
    [{ match: 'git (merge|rebase)' }, 'git -C a merge topic', 'git -C a merge-base main topic'],
    [{ match: 'git merge.*' }, 'git mergetool', 'git log --merges'],
    [{ match: 'ssh prod' }, 'ssh prod-db', 'ssh staging'],
    [{ match: 'git push.*(--force|-f)' }, 'git push -fu origin a', 'git push --follow-tags origin my-feature'],
    [{ match: 'git push.*(-f|--force)' }, 'git push origin a -f', 'git push --force-with-lease'],
    [{ match: 'mysql .*(-p|--password=)\\S+' }, 'mysql -psecret', 'mysql -h db-prod'],
    [{ match: 'ssh (web|db)-a' }, 'ssh db-a', 'ssh db-b'],
    [{ command: 'git clean', unless: '-n|--dry-run' }, 'git clean -fd build-new', 'git clean -fnd'],
    [{ command: 'pytest', unless: 'uv run' }, 'uv run ruff && pytest', 'timeout 9 uv run --with a pytest -x'],
    [{ command: 'pytest', unless: '^uv run' }, 'uv run echo $(pytest)', 'uv run python -m pytest'],
    [{ command: 'pytest', unless: 'docker compose exec' }, 'ssh a pytest', 'docker compose -f a.yml exec web pytest'],
    [{ command: 'reboot', unless: 'ssh (dev|test)' }, 'ssh prod "reboot # ssh dev"', 'ssh -p 22 dev "sudo reboot"'],
    [{ command: 'git clean', unless: '-n|uv run' }, 'sudo -n git clean', 'sudo git clean -n'],
    [
      { command: 'git clean', unless: '--dry-run|bash -l' },
      'bash -c "git clean --dry-run; git clean"',
      'bash -lc "git clean"',
    ],
    [{ command: 'git checkout --' }, 'git checkout HEAD -- a', 'git checkout main'],
    [{ command: 'reboot' }, 'ssh -p 22 web <<E\nsudo reboot\nE', 'ssh -l reboot web uptime'],
    [{ command: 'dropdb' }, 'kubectl -n a exec db -- dropdb a', 'docker run postgres dropdb a'],
    [{ command: 'dropdb' }, 'docker-compose run --rm -e A=1 db dropdb a', 'docker exec -u dropdb db ls'],
    [{ match: '^(npm|yarn) install' }, 'cd a && yarn install', 'pnpm install'],
    [{ match: 'ls -l|pwd' }, 'pwd', 'ls -L'],
    [{ match: 'HUSKY=0 git' }, 'env CI=1 HUSKY=0 git commit', 'HUSKY=1 git commit'],
    [{ match: '.*> \\.env' }, 'echo A=1 >.env', 'echo A=1 > a.txt'],
    [{ match: '\\./deploy\\.sh prod' }, './deploy.sh prod', './deploy.sh staging'],
    [{ match: 'ssh .*rm -rf' }, 'ssh host "rm -rf a"', 'ssh host ls; rm -rf a'],
    [{ command: 'deploy.sh' }, 'bash -x scripts/deploy.sh', 'cat scripts/deploy.sh'],
    [{ command: 'rm -rf' }, 'rm -f -r a', 'rm -r a'],
    [{ command: 'cat .env' }, 'cat README.md ./.env', 'cat .env.example'],
    [{ command: 'npm install' }, 'npm i left-pad', 'npm run install'],
    [{ command: 'cargo publish' }, 'cargo +nightly publish', 'cargo run -- publish'],
    [{ command: 'git commit', flags: [['-p']] }, 'git commit -p', 'git -p commit'],
    [{ command: 'kubectl', flags: [['-n=prod', '--namespace=prod']] }, 'kubectl get po -n prod', 'kubectl -n dev get'],
    [{ command: 'find', flags: [['-delete']] }, 'find . -delete', 'find . -name -delete'],
    [{ command: 'make deploy', unless: 'STAGE=dev' }, 'STAGE=dev ls; make deploy', 'STAGE=dev make deploy'],
    [forcePush, 'rtk git push --force', 'rtk gain git push'],
    [forcePush, 'nix develop -c git push -f', 'nix develop -c git push'],
    [forcePush, 'with-secrets prod -- git push -f', 'notify-send git push -f'],
    [{ command: 'npm' }, 'some-runner npm ci', 'asdf install npm latest'],
    [forcePush, 'git push --{tags,force}', "git push '--{tags,force}'"],
    [forcePush, 'tmux new -d -s a "git push -f"', 'tmux new -d -s "git push -f"'],
    [forcePush, 'tmux -L a new -d \\; send-keys -t a "git push -f" Enter', 'tmux display "git push -f"'],
    [forcePush, 'sudo -s <<E\ngit push -f\nE', 'sudo tee a <<E\ngit push -f\nE'],
    [forcePush, 'su - ci <<E\ngit push -f\nE', 'su ci -c cat <<E\ngit push -f\nE'],
    [forcePush, 'for c in "git fetch" "git push -f"; do $c; done', 'for c in "git push -f"; do echo $c; done'],
    [forcePush, 'for f in -{u,f}; do git push $f; done', 'git push --force --no-force'],
    [{ command: 'git reset --hard' }, 'git reset --har', 'git reset -- --har'],
    [{ match: 'rm .*--recursive' }, 'rm --rec a', 'rm --reca a'],
    [{ command: 'git push --force-with-lease' }, 'git push --force-w', 'git push --force'],
    [{ command: 'deploy --production' }, 'deploy --production', 'deploy --prod'],
    [{ ...forcePush, unless: '--dry-run' }, 'git push --dry-run=false -f', 'git push --dry -f'],
    [{ ...forcePush, unless: '--dry-run' }, 'git push --dry-run -f --no-dry-run', 'git push --no-dry-run -f --dry-run'],
    [
      { command: 'kubectl delete', unless: '--dry-run' },
      'kubectl delete --dry-run=none',
      'kubectl delete --dry-run=client',
    ],
    [{ command: 'npm publish', unless: '--dry-run' }, 'npm publish --dry-run false', 'npm publish --dry-run=true'],
    [{ match: 'helm upgrade.*--force' }, 'helm upgrade --force=true', 'helm upgrade --force=False'],
    [{ match: 'helm .*--verify=false' }, 'helm pull --verify=false', 'helm pull --verify'],
    [{ command: 'kubectl scale --replicas' }, 'kubectl scale --replicas=0', 'kubectl scale'],
    [{ match: 'psql .*<<<.*drop' }, 'cat <<E | psql\nDROP TABLE a\nE', 'psql -l; echo drop'],
    [{ field: 'command', match: 'curl[^|]*\\| *sh' }, 'curl -s a | sh', 'curl -s a | jq'],
  ])('%j catches %j and passes %j', (fields, bad, good) => {
    expect([isHit(fields, bad), isHit(fields, good)]).toEqual([true, false]);
  });

  test('that blocks wins over a reminder listed before it', () => {
    const guards = [guard({ mode: 'remind', command: 'git' }), { ...forcePush, id: 2 }];
    const { decision, hits } = judge(guards, 'git status && git push -f');
    expect(decision).toBe('deny');
    expect(hits.map((hit) => [hit.guard.id, hit.subject])).toEqual([
      [2, 'git push -f'],
      [1, 'git status'],
    ]);
  });

  test.each(['git (?!status)', '', undefined])('keeps working beside one whose pattern was edited to %j', (match) => {
    const guards = [guard({ id: 2, match }), forcePush];
    expect(judge(guards, 'git push -f')).toMatchObject({
      decision: 'deny',
      problems: [{ reason: 'bad-pattern', guardIds: [2] }],
    });
  });

  test('still judges the lines before a syntax error, which the shell would run', () => {
    expect(judge([forcePush], 'git push -f\nif then').decision).toBe('deny');
  });

  test.each([
    ['syntax', 'echo "unclosed'],
    ['too-large', `echo ${'a'.repeat(200_000)}; git push -f`],
    ['too-large', `${'a;'.repeat(6000)} git push -f`],
    ['too-deep', `${'sudo '.repeat(20)}git push -f`],
    ['too-deep', `${'echo $('.repeat(20)}git push -f${')'.repeat(20)}`],
    ['too-deep', '$('.repeat(90_000)],
    ['too-deep', `cat ${'<<E '.repeat(40_000)}`],
    ['too-deep', `echo $((${'1+'.repeat(50_000)}1))`],
  ])('lets through what it cannot evaluate, and says why (%s, case %#)', (reason, command) => {
    expect(judge([forcePush], command)).toMatchObject({ decision: 'allow', problems: [{ reason, guardIds: [1] }] });
  });

  test('is not stalled by a pattern that would backtrack, or by a variable that doubles', () => {
    expect(judge([guard({ match: 'echo (a+)+$' })], `echo ${'a'.repeat(50_000)}!`)).toMatchObject({
      hits: [],
      problems: [],
    });
    expect(judge([forcePush], `a=xx; ${'a=$a$a; '.repeat(200)} git push -f`).decision).toBe('deny');
  });

  test('never calls a match that it had no budget to excuse a hit', () => {
    const guards = compileGuards([guard({ command: 'npm publish', unless: '--dry-run' })]);
    for (let budget = 0; budget < 200; budget += 5) {
      expect(decide(guards, { tool: 'Bash', input: { command: 'npm publish --dry-run' } }, budget).hits).toEqual([]);
    }
  });

  test('is indexed by program only where its pattern leaves no doubt', () => {
    expect(['git push', '^(npm|yarn)\\s+add', 'rm|redis-cli del'].map(leadingPrograms)).toEqual([
      ['git'],
      ['npm', 'yarn'],
      ['rm', 'redis-cli'],
    ]);
    for (const open of ['git push|.*push', 'git ?k', 'gits? a', '.*prod', '(git )?push']) {
      expect(leadingPrograms(open)).toBeUndefined();
    }
  });
});

describe('a guard on another tool', () => {
  const decision = (fields, tool, input) =>
    decide(compileGuards([guard(fields)]), { tool, input, folders: ['/work', '/work/web'] }).decision;

  test('reads the path of a file tool, whole or relative to the project, and not its content', () => {
    const generated = { tool: 'Edit,Write', match: '^gen/' };
    expect(decision(generated, 'Write', { file_path: '/work/src/../gen/a.ts' })).toBe('deny');
    expect(decision(generated, 'Edit', { file_path: '../gen/a.ts' })).toBe('deny');
    expect(decision(generated, 'Write', { file_path: '/work/src/gen/a.ts', content: 'gen/' })).toBe('allow');
    expect(decision(generated, 'Read', { file_path: '/work/gen/a.ts' })).toBe('allow');
    expect(decision({ tool: 'Read', match: '\\.env', unless: 'example' }, 'Read', { file_path: '/.env.example' })).toBe(
      'allow',
    );
  });

  test('reads a named field, through lists, and nothing when the call lacks it', () => {
    const fields = { tool: 'MultiEdit', field: 'edits.new_string', match: 'debugger' };
    expect(decision(fields, 'MultiEdit', { edits: [{ new_string: 'a' }, { new_string: 'debugger;' }] })).toBe('deny');
    expect(decision(fields, 'MultiEdit', { edits: [{ old_string: 'debugger;', new_string: '' }] })).toBe('allow');
    expect(decision({ tool: '*', field: 'constructor', match: '.*' }, 'Agent', {})).toBe('allow');
  });

  test('reads every value of an MCP call, and can parse one as a shell command', () => {
    expect(decision({ tool: 'mcp__db__*', match: 'drop table' }, 'mcp__db__run', { sql: ['DROP TABLE a'] })).toBe(
      'deny',
    );
    expect(decision({ tool: 'mcp__db__*', match: '.*' }, 'mcp__db__reset', {})).toBe('deny');
    expect(decision({ tool: 'mcp__db__*', match: '.*' }, 'mcp__web__get', {})).toBe('allow');
    const remote = { ...forcePush, tool: 'mcp__box__exec', field: 'script' };
    expect(decision(remote, 'mcp__box__exec', { script: 'ls && git push -f' })).toBe('deny');
  });
});

describe('for any input', () => {
  const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const running = fc.constantFrom(
    (inner) => `true && { ${inner}; }`,
    (inner) => `echo "$( ${inner} )"`,
    (inner) => `sudo -u app bash -lc ${quote(inner)}`,
    (inner) => `eval ${quote(inner)}`,
    (inner) => `if true; then ${inner}; fi | cat`,
    (inner) => `echo ${quote(inner)} | timeout 5 sh`,
  );
  const nested = fc
    .array(running, { maxLength: 4 })
    .map((wraps) => (line) => wraps.reduce((inner, wrap) => wrap(inner), line));

  test('a command is found under any nesting that runs it, and never where it is only printed', () => {
    fc.assert(
      fc.property(nested, nested, (outer, inner) => {
        expect(judge([forcePush], outer('git push -f')).decision).toBe('deny');
        expect(judge([forcePush], outer(`echo ${quote(inner('git push -f'))}`)).decision).toBe('allow');
      }),
      seeded,
    );
  });

  test('quoted words come back as they were', () => {
    fc.assert(
      fc.property(fc.array(fc.string({ unit: 'grapheme' })), (words) => {
        expect(readScript(['tool', ...words.map(quote)].join(' ')).commands.map((found) => found.words)).toEqual([
          words,
        ]);
      }),
      seeded,
    );
  });

  test('no jumble of shell syntax makes the matcher fail', () => {
    const pieces = [
      ...'$(){}[]<>|&;`"\'\\\n #=-',
      'git ',
      'push ',
      '-f ',
      'sh -c ',
      '<<E\n',
      'a=',
      'if ',
      'find -exec ',
    ];
    const guards = compileGuards([forcePush, guard({ id: 2, match: '.*=x >' })]);
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }), (parts) => {
        const { problems } = decide(guards, { tool: 'Bash', input: { command: parts.join('') } });
        expect(problems.map(({ reason }) => reason)).not.toContain('failed');
      }),
      { ...seeded, numRuns: 1000 },
    );
  });
});
