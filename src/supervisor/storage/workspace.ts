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
