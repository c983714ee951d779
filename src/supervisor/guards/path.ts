import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Scope, scopes } from '../../engine/core/scope.ts';
import { inScope } from '../storage/scope.ts';
import type { Workspace } from '../storage/workspace.ts';

export function guardsPath(workspace: Workspace, scope: Scope): string {
  return join(inScope(workspace, scope).dataDir, 'guards.json');
}

export function isAnyGuardOn(workspace: Workspace): boolean {
  return isStored(workspace, /"state"\s*:\s*"on"/);
}

/** One that is off or waits for approval counts too, since it may be turned on in this conversation. */
export function hasAskingGuard(workspace: Workspace): boolean {
  return isStored(workspace, /"mode"\s*:\s*"ask"/);
}

/** For a launch, which must not wait for the store and its schemas to load. */
function isStored(workspace: Workspace, field: RegExp): boolean {
  return scopes.some((scope) => {
    try {
      return field.test(readFileSync(guardsPath(workspace, scope), 'utf8'));
    } catch {
      // Most people have no such file, and a conversation reports one that cannot be read.
      return false;
    }
  });
}
