import type { Scratch } from '../../src/app/demo/scratch.ts';
import { findWorkspace } from '../../src/supervisor/storage/workspace.ts';

/** Where the program keeps the data of a folder in the scratch. */
export function workspaceOf(scratch: Scratch, cwd = scratch.project) {
  return findWorkspace(cwd, { CTX_CLAUDE_HOME: scratch.ctxHome });
}
