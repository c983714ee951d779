import { expect, test } from 'vitest';
import { checkOf, shell } from './calls.ts';

test.each([
  'npm t',
  'npm run -s typecheck',
  'yarn workspace web lint',
  'npx --yes tsc@5 -p .',
  'cargo +nightly clippy',
  'go vet ./...',
  'make -C lib test',
  'node --test',
  'sudo -E env CI=1 nice -n 5 pytest',
  "bash -lc 'cd a && mix test'",
  'if ! ruff check .; then exit 1; fi',
  'out=$(bin/rails test)',
  'prettier --check .',
  'uv run --extra dev pytest',
  'npx tape test/*.js',
  'nix develop -c cargo clippy',
  'nix develop .#ci --command make check',
  "nix-shell -p go --run 'go test ./...'",
  'rtk proxy npm test',
  'rtk cargo test',
  'pixi run -e dev test',
  'hatch run test',
  'poetry run coverage run -m pytest',
  'mise exec node@22 -- yarn jest',
  'docker run --rm -v .:/src golang go test ./...',
  'docker compose run --rm web bin/rails test',
  'make -j 4 clean test',
  './mvnw -pl core clean install',
  'turbo run lint --filter web',
  'bun run tsc:check',
  'cargo fmt --check',
  'php vendor/bin/phpunit',
])('%s is a check', (command) => {
  expect(checkOf(shell(command))).toBeDefined();
});

test.each([
  'npm ci',
  'npm run dev',
  'npm i eslint',
  'pip install pytest',
  'test -f build',
  'git checkout test',
  'echo "a; npm test"',
  'ls # && npm test',
  'cat <<E\npytest\nE',
  'command -v tsc',
  'make clean',
  'npm run build:clean',
  'docker logs test',
  'cargo run -- test',
  'python scripts/seed_test_data.py',
  'grep -r jest .',
  'docker stop e2e-test',
  'golangci-lint version',
  'pytest --collect-only',
  'gh pr checks 4',
  'source test/env.sh',
])('%s is not a check', (command) => {
  expect(checkOf(shell(command))).toBeUndefined();
});

test.each([
  ['./x.py tidy --bless', true],
  ['cd lib && CI=1 timeout 60 ./x.py  tidy | tail', true],
  ['bash qa.sh', true],
  ['npm run gate', true],
  ['./x.py dist', false],
  ['echo ./x.py tidy', false],
  ['cd web', false],
])('with checks.commands, whether %s is a check is %s', (command, isCheck) => {
  expect(checkOf(shell(command), ['./x.py tidy', 'qa.sh', 'cd web && npm run gate']) !== undefined).toBe(isCheck);
});
