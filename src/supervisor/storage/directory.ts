import { findWorkspace, type Workspace } from './workspace.ts';

/**
 * The workspace as seen from Claude Code's own directory, which `--worktree`, EnterWorktree and `/cd` move away from
 * ours. A directory of another project changes nothing, since the data are still this project's.
 */
export function seenFrom(workspace: Workspace, directory: string | undefined): Workspace {
  if (!directory || directory === workspace.cwd) return workspace;
  const { root, cwd, worktree } = findWorkspace(directory, {});
  return root === workspace.root ? { ...workspace, cwd, worktree } : workspace;
}

/** For a runner: the workspace as Claude Code sees it now. */
export function workspaceNow(context: { workspace: Workspace; conversation(): { directory?: string } }): Workspace {
  return seenFrom(context.workspace, context.conversation().directory);
}
