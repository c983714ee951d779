import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, isAbsolute, join, resolve } from 'node:path';
import { findRepository } from './repository.ts';

export interface Workspace {
  /** The folder the program was started in. */
  cwd: string;
  /** The repository's main working tree, so that its worktrees share one workspace; else `cwd`. */
  root: string;
  /** The top of the working tree that holds `cwd`. Absent outside a repository. */
  worktree?: string;
  /** This workspace's private folder. It may not exist yet. */
  dataDir: string;
  /** Shared by every workspace of this user. */
  userDataDir: string;
  userConfigDir: string;
}

export type Environment = Record<string, string | undefined>;

/** Runs before the child starts, so it reads a few small files, starts no process and creates nothing. */
export function findWorkspace(cwd: string, env: Environment, platform = process.platform): Workspace {
  const realCwd = realPath(cwd);
  const repository = findRepository(realCwd);
  const root = repository ? realPath(repository.root) : realCwd;
  const folders = userFolders(env, platform, realCwd);
  return {
    cwd: realCwd,
    root,
    ...(repository && { worktree: repository.worktree }),
    dataDir: join(folders.userDataDir, 'workspaces', workspaceKey(root)),
    ...folders,
  };
}

export function homeFolder(env: Environment): string {
  return env.HOME || homedir();
}

/** The name helps a person find the folder; the hash alone tells workspaces apart. */
function workspaceKey(root: string): string {
  const words = basename(root).match(/[\p{L}\p{N}]+/gu) ?? ['root'];
  const name = [...words.join('-')].slice(0, 32).join('');
  return `${name}-${createHash('sha256').update(root).digest('hex').slice(0, 20)}`;
}

function userFolders(env: Environment, platform: string, cwd: string) {
  const home = homeFolder(env);
  if (env.CTX_CLAUDE_HOME) {
    const folder = resolve(
      cwd,
      env.CTX_CLAUDE_HOME.replace(/^~(?=\/|$)/, () => home),
    );
    return { userConfigDir: folder, userDataDir: folder };
  }
  const [config, data] =
    platform === 'darwin' ? ['Library/Preferences', 'Library/Application Support'] : ['.config', '.local/share'];
  // The XDG specification says to ignore a relative path.
  const base = (chosen: string | undefined, usual: string) =>
    chosen && isAbsolute(chosen) ? chosen : join(home, usual);
  return {
    userConfigDir: join(base(env.XDG_CONFIG_HOME, config), 'ctx-claude'),
    userDataDir: join(base(env.XDG_DATA_HOME, data), 'ctx-claude'),
  };
}

function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    // A folder that has been deleted still names its workspace.
    return resolve(path);
  }
}
