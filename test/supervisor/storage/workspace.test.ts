import { mkdirSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { findWorkspace } from '../../../src/supervisor/storage/workspace.ts';
import { useScratch } from '../../support/index.ts';
import { useFolder } from './sandbox.ts';

const env = { HOME: '/home/me' };

test('a subfolder, a link and a worktree of a repository share its workspace', () => {
  const { project, root, git } = useScratch({ 'src/a.ts': '' });
  git('worktree', 'add', join(root, 'feature'));
  symlinkSync(project, join(root, 'link'));
  const { dataDir } = findWorkspace(project, env);

  expect(findWorkspace(join(project, 'src'), env)).toMatchObject({ root: project, worktree: project, dataDir });
  expect(findWorkspace(join(root, 'link'), env)).toMatchObject({ cwd: project, dataDir });
  expect(findWorkspace(join(root, 'feature/src'), env)).toMatchObject({
    root: project,
    worktree: join(root, 'feature'),
    dataDir,
  });
});

test('the worktrees of a bare repository share a workspace', () => {
  const { root, git } = useScratch();
  git('clone', '--bare', '.', join(root, 'bare.git'));
  for (const name of ['one', 'two']) git('-C', join(root, 'bare.git'), 'worktree', 'add', join(root, name));
  expect(findWorkspace(join(root, 'one'), env).dataDir).toBe(findWorkspace(join(root, 'two'), env).dataDir);
});

test('a submodule is a workspace of its own, which its worktrees share', () => {
  const { project, root, git } = useScratch();
  git('-c', 'protocol.file.allow=always', 'submodule', 'add', useScratch().project, 'library');
  git('-C', 'library', 'worktree', 'add', join(root, 'library-fix'));
  expect(findWorkspace(join(project, 'library'), env).root).toBe(join(project, 'library'));
  expect(findWorkspace(join(root, 'library-fix'), env).root).toBe(join(project, 'library'));
});

test('paths that differ only in punctuation or Chinese get different folders, with short names', () => {
  const parent = useFolder();
  const names = ['a-b', 'a b', 'a/b', 'a_b', '專案一', '專案二', '長'.repeat(80), `${'deep/'.repeat(100)}b`, '...'];
  const keys = names.map((name) => {
    mkdirSync(join(parent, name), { recursive: true });
    return basename(findWorkspace(join(parent, name), env).dataDir);
  });
  expect(new Set(keys).size).toBe(names.length);
  for (const key of keys) expect(Buffer.byteLength(key)).toBeLessThan(160);
});

test.each([
  ['linux', {}, '/home/me/.config/ctx-claude', '/home/me/.local/share/ctx-claude'],
  ['linux', { XDG_CONFIG_HOME: '/c', XDG_DATA_HOME: 'relative' }, '/c/ctx-claude', '/home/me/.local/share/ctx-claude'],
  ['darwin', {}, '/home/me/Library/Preferences/ctx-claude', '/home/me/Library/Application Support/ctx-claude'],
  ['linux', { CTX_CLAUDE_HOME: '~/ctx', XDG_CONFIG_HOME: '/c' }, '/home/me/ctx', '/home/me/ctx'],
])('on %s with %o the folders are the usual ones', (platform, variables, userConfigDir, userDataDir) => {
  expect(findWorkspace('/', { ...env, ...variables }, platform)).toMatchObject({ userConfigDir, userDataDir });
});
