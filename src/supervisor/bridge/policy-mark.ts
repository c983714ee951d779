// A Team or Enterprise sign-in brings a policy with no file to show for it, and `ctx doctor` never uses the sign-in.
// So each conversation leaves a mark of what its bridge found.
import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Conversation } from '../../engine/conversation/state.ts';
import { debugLog } from '../log/debug-log.ts';
import type { Workspace } from '../storage/workspace.ts';

const markOf = (workspace: Workspace) => join(workspace.userDataDir, 'bridge', 'under-policy');

export function wasUnderPolicy(workspace: Workspace): boolean {
  return existsSync(markOf(workspace));
}

export function createPolicyMarker(workspace: Workspace): (hooks: Conversation['hooks']) => void {
  let marked: Conversation['hooks'] = 'unknown';
  return (hooks) => {
    if (hooks === marked || hooks === 'unknown') return;
    marked = hooks;
    const path = markOf(workspace);
    const marking = hooks === 'policy' ? writeFile(path, '', { mode: 0o600 }) : rm(path, { force: true });
    marking.catch((error) => debugLog(`policy mark: ${error}`));
  };
}
