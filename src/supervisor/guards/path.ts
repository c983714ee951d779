import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Scope, scopes } from '../../engine/core/scope.ts';
import { inScope } from '../storage/scope.ts';
import type { Workspace } from '../storage/workspace.ts';

export function guardsPath(workspace: Workspace, scope: Scope): string {
  return join(inScope(workspace, scope).dataDir, 'guards.json');
}

/** For a launch, which must not wait for the store and its schemas to load. */
export function isAnyGuardOn(workspace: Workspace): boolean {
  return scopes.some((scope) => {
    try {
      return /"state"\s*:\s*"on"/.test(readFileSync(guardsPath(workspace, scope), 'utf8'));
    } catch {
      // Most people have no such file, and a conversation reports one that cannot be read.
      return false;
    }
  });
}
