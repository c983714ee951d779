import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

export interface Repository {
  /** The main working tree, or the repository itself where it is bare. */
  root: string;
  worktree: string;
}

const maxPointerBytes = 8192;

/** Follows git's own files, which is much quicker than starting git. */
export function findRepository(folder: string): Repository | undefined {
  for (let worktree = folder; ; worktree = dirname(worktree)) {
    const dotGit = join(worktree, '.git');
    if (existsSync(join(dotGit, 'HEAD'))) return { root: worktree, worktree };
    const gitDir = readPointer(dotGit)?.match(/^gitdir: *(.+)/)?.[1];
    if (gitDir) return { root: mainTree(resolve(worktree, gitDir)) ?? worktree, worktree };
    if (dirname(worktree) === worktree) return undefined;
  }
}

/** Only a linked worktree has a common folder. A submodule has none, and is a workspace of its own. */
function mainTree(gitDir: string): string | undefined {
  const pointer = readPointer(join(gitDir, 'commondir'));
  if (!pointer) return undefined;
  const common = resolve(gitDir, pointer);
  if (basename(common) === '.git') return dirname(common);
  const submoduleTree = readPointer(join(common, 'config'))?.match(/^\s*worktree *= *(.+)/m)?.[1];
  return submoduleTree ? resolve(common, submoduleTree) : common;
}

function readPointer(path: string): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() && stats.size <= maxPointerBytes ? readFileSync(path, 'utf8').trim() : undefined;
  } catch {
    // What we may not read is no repository of this user's.
    return undefined;
  }
}
