import { expect, test } from 'vitest';
import { shell, workOf } from './calls.ts';

const marks = { edited: '', deleted: '-' };
const told = (call) =>
  workOf(call)
    .map((work) => (work.type === 'file' ? marks[work.change] + work.path.replace('/project/', '') : work.type))
    .join(' ');

test.each([
  ["sed -i 's/a/b/' a.ts b.ts", 'a.ts b.ts'],
  ["sed -i '' -e 's/a/b/' a.ts", 'a.ts'],
  ["sed -Ei.bak 's/a/b/' a.ts", 'a.ts'],
  ["sed -n '1,5p' a.ts", ''],
  ["perl -0pi -e 's/a/b/' a.ts", 'a.ts'],
  ["for f in a.ts b.ts; do sed -i 's/a/b/' $f; done", 'a.ts b.ts'],
  ["cat > src/a.py <<'E'\nrm b.py\nE", 'src/a.py'],
  ['{ echo a; echo b; } >> notes.md', 'notes.md'],
  ['echo a | tee -a x.env > /dev/null', 'x.env'],
  ['jq . a.json > /tmp/a && mv /tmp/a a.json', 'a.json'],
  ['git log > history.log 2>&1', ''],
  ['rm -rf old/ a.ts', '-old -a.ts'],
  ['git rm -q a.ts', '-a.ts'],
  ['git rm --cached a.ts', ''],
  ['git -C web mv a.ts b.ts', '-web/a.ts web/b.ts'],
  ['mv a.ts b.ts lib/', '-a.ts lib/a.ts -b.ts lib/b.ts'],
  ['cp a.ts lib', 'lib/a.ts'],
  ['git checkout main -- a.ts && git restore --staged b.ts', 'a.ts'],
  ['(cd web && touch a.ts); cd api/v1 && touch ../b.ts', 'web/a.ts api/b.ts'],
  ["python3 - <<'E'\np = 'a.py'\nopen(p, 'w').write(open('b.py').read())\nE", 'a.py'],
  [`node -e "fs.writeFileSync('a.json', '1')"`, 'a.json'],
  ["git apply <<'E'\n--- a/a.ts\n+++ b/a.ts\n--- a/b.ts\n+++ /dev/null\nE", 'a.ts -b.ts'],
  ['cd web && pnpm add zod', 'web/package.json web/pnpm-lock.yaml'],
  ['bun add zod', 'package.json bun.lock'],
  ['npm i -D zod', 'package.json package-lock.json'],
  ['go mod tidy', 'go.mod go.sum'],
  ['npm install', ''],
  ['npx prettier --write a.ts', 'a.ts'],
  ["grep -rl a | xargs sed -i 's/a/b/'", 'unnamed-files'],
  ["find . -name '*.ts' -exec sed -i 's/a/b/' {} +", 'unnamed-files'],
  ['git pull', 'unnamed-files'],
  ['cd $OUT && rm a.ts', 'unnamed-files'],
  ['ssh web rm a.ts', ''],
  ["npm test && sed -i 's/a/b/' a.ts", 'check a.ts'],
  ['npm test > results.txt', 'results.txt check'],
])('%j changes %j', (command, expected) => {
  expect(told(shell(command))).toBe(expected);
});

test('of a line that failed, only what is known to have run counts', () => {
  expect(told(shell('rm a.ts && npm test && rm b.ts', '1 failed', 1))).toBe('-a.ts check');
  expect(told(shell('rm a.ts', 'rm: a.ts: Permission denied', 1))).toBe('');
});

test('a command that complained changed nothing, though the line went on', () => {
  expect(told(shell('rm a.ts; touch b.ts', "rm: cannot remove 'a.ts': Permission denied"))).toBe('b.ts');
});

test('a rename says where the file came from', () => {
  expect(workOf(shell('git mv a.ts b.ts')).at(-1)).toMatchObject({ renamedFrom: '/project/a.ts' });
});

test.each([
  ['Edit', { file_path: '/project/routes/$id.tsx' }, 'routes/$id.tsx'],
  ['NotebookEdit', { notebook_path: '/project/a.ipynb' }, 'a.ipynb'],
  ['mcp__filesystem__edit_file', { path: '/project/a.ts' }, 'a.ts'],
  ['mcp__filesystem__edit_file', { path: '/project/a.ts', dryRun: true }, ''],
  ['mcp__filesystem__move_file', { source: 'a.ts', destination: 'b.ts' }, '-a.ts b.ts'],
  ['mcp__filesystem__read_file', { path: 'a.ts' }, ''],
  ['mcp__filesystem__create_directory', { path: 'lib' }, ''],
  ['mcp__serena__replace_symbol_body', { relative_path: 'a.py' }, 'a.py'],
  ['mcp__ide__deleteFile', { filePath: 'a.ts' }, '-a.ts'],
  ['mcp__github__create_or_update_file', { repo: 'shop', path: 'a.ts' }, ''],
  ['mcp__serena__execute_shell_command', { command: 'rm a.ts' }, '-a.ts'],
])('%s with %j changes %j', (tool, input, expected) => {
  expect(told({ tool, input })).toBe(expected);
  expect(told({ tool, input, isError: true })).toBe('');
});

test.each([
  ['git commit -am "Round"', '[main (root-commit) 1a2b3c4] Round', 0, [{ id: '1a2b3c4', subject: 'Round' }]],
  ['git commit -am Round && git push', '[fix/a 1a2b3c4] Round\n! [rejected]', 1, [{ id: '1a2b3c4' }]],
  ['git commit -q -m "$(cat <<\'E\'\nRound\n\nWhy.\nE\n)"', '', 0, [{ subject: 'Round' }]],
  ['git commit -am Round', 'nothing to commit', 1, []],
  ['git commit -qam Round || true', '', 0, []],
  ['cat notes.txt', '[main 1a2b3c4] Round', 0, []],
])('%j, printing %j with status %d, commits %j', (command, output, status, expected) => {
  expect(workOf(shell(command, output, status))).toMatchObject(expected);
});

test('a rehearsal and an MCP error change nothing, and a merge that stops at a conflict does', () => {
  expect(told(shell('git rm -n a.ts'))).toBe('');
  expect(told({ tool: 'mcp__ide__replace_text', input: { path: 'a.ts' }, text: 'Error: no match' })).toBe('');
  expect(told(shell('git merge next', 'CONFLICT (content): Merge conflict in a.ts', 1))).toBe('unnamed-files');
});
