import { join, resolve } from 'node:path';
import type { Checkout } from '../../../engine/memory/progress/memo.ts';
import { readText } from '../../storage/read.ts';
import type { Workspace } from '../../storage/workspace.ts';

const maxPointerBytes = 8192;

/** Reads git's own files, which is much quicker than starting git. */
export async function checkoutOf({ worktree, cwd }: Workspace): Promise<Checkout> {
  if (!worktree) return { folder: cwd };
  const head = await firstLine(await headFileOf(worktree));
  return { folder: worktree, branch: head?.match(/^ref: refs\/heads\/(.+)/)?.[1] };
}

export async function headFileOf(worktree: string): Promise<string> {
  // In a linked worktree `.git` is a file that names the real folder. Elsewhere, reading it fails.
  const gitDir = (await firstLine(join(worktree, '.git')))?.replace(/^gitdir: */, '') ?? '.git';
  return join(resolve(worktree, gitDir), 'HEAD');
}

async function firstLine(path: string): Promise<string | undefined> {
  const saved = await readText(path, maxPointerBytes).catch(() => undefined);
  return saved?.text.split('\n')[0]?.trim();
}
