import { join } from 'node:path';
import type { Scope } from '../../engine/core/scope.ts';
import type { Workspace } from './workspace.ts';

/** The workspace with the data folder of that scope, so that every store works unchanged for all projects. */
export function inScope(workspace: Workspace, scope: Scope): Workspace {
  return scope === 'user' ? { ...workspace, dataDir: allProjectsFolder(workspace) } : workspace;
}

export function scopeOf(workspace: Workspace): Scope {
  return workspace.dataDir === allProjectsFolder(workspace) ? 'user' : 'project';
}

function allProjectsFolder({ userDataDir }: Workspace): string {
  return join(userDataDir, 'all-projects');
}
