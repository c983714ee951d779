import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { repositoryRoot } from '../support/paths.ts';

const copy = mkdtempSync(join(tmpdir(), 'ctx-seams-'));

beforeAll(() => {
  // The bridge is checked against the declarations that Claude Code writes.
  if (!existsSync(join(repositoryRoot, '.cache/claude-code-types')))
    spawnSync(process.execPath, ['scripts/run-ts.js', 'scripts/bridge-types.ts'], { cwd: repositoryRoot });
  for (const path of [
    'src',
    'hooks',
    'tsconfig.json',
    'package.json',
    'biome.json',
    '.gitignore',
    '.cache/claude-code-types',
  ])
    cpSync(join(repositoryRoot, path), join(copy, path), { recursive: true });
  symlinkSync(join(repositoryRoot, 'node_modules'), join(copy, 'node_modules'));
});
afterAll(() => rmSync(copy, { recursive: true, force: true }));

/** What a tool says of the copy once one file has been changed. */
function complaints(file, before, after, [tool, ...args]) {
  const path = join(copy, file);
  const original = readFileSync(path, 'utf8');
  expect(original).toContain(before);
  writeFileSync(path, original.replace(before, after));
  onTestFinished(() => writeFileSync(path, original));
  const { stdout, stderr } = spawnSync(join(copy, 'node_modules/.bin', tool), args, { cwd: copy, encoding: 'utf8' });
  return stdout + stderr;
}

test.each([
  [
    "an optional field renamed on the bridge's side",
    'hooks/policy/restricted.ts',
    'isCacheCold:',
    'isCold:',
    'hooks',
    /'isCold'/,
  ],
  [
    "an answer's field renamed on the bridge's side",
    'hooks/turn/prompts.ts',
    'answer.reopens',
    'answer.again',
    'hooks',
    /'again'/,
  ],
  [
    'a bridge request with no handler',
    'src/engine/conversation/requests.ts',
    '  readDraft:',
    '  readMind: takes<[]>().gives(z.string()),\n  readDraft:',
    'hooks',
    /hooks\/requests\.ts.*readMind/,
  ],
  ['a runner removed', 'src/supervisor/session/runners.ts', 'idle: createIdleRunner,', '', '.', /runners\.ts.*'idle'/],
  [
    'an effect with no handler',
    'src/engine/activity/events.ts',
    'export type ActivityEffect =',
    "export type ActivityEffect = { type: 'activity/forget' } |",
    '.',
    /activity\/runner\.ts[\s\S]*activity\/forget/,
  ],
])('%s fails the type check', (_mistake, file, before, after, project, wanted) => {
  expect(complaints(file, before, after, ['tsc', '-p', project, '--pretty', 'false'])).toMatch(wanted);
});

test.each(['src/engine/idle/feature.ts', 'src/engine/core/reduce.ts'])(
  'the linter keeps %s out of a feature',
  (file) => {
    const stray = "import '../handoff/feature.ts';\nimport ";
    expect(complaints(file, 'import ', stray, ['biome', 'lint', file])).toContain('Features talk by events');
  },
);
