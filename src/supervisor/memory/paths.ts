import { join } from 'node:path';
import type { Scope } from '../../engine/core/scope.ts';
import { inScope } from '../storage/scope.ts';
import type { Workspace } from '../storage/workspace.ts';

const entriesName = 'memory';

/** One Markdown file per entry, in any state. The model is never pointed here. */
export function entriesFolder(workspace: Workspace): string {
  return join(workspace.dataDir, entriesName);
}

export function entryPath(workspace: Workspace, id: string): string {
  return join(workspace.dataDir, entriesName, `${id}.md`);
}

export function pathOfEntry(workspace: Workspace, { id, scope }: { id: string; scope: Scope }): string {
  return entryPath(inScope(workspace, scope), id);
}

/** What the model may look up: approved entries only, alone in their folder. */
export function digestPath(workspace: Workspace): string {
  return join(workspace.dataDir, 'approved', 'notes.md');
}

export function unreadFolder(workspace: Workspace): string {
  return join(workspace.dataDir, 'undistilled');
}

/** The notes that each recent conversation has been given. */
export function givenFolder(workspace: Workspace): string {
  return join(workspace.dataDir, 'notes-given');
}
