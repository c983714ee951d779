import { join } from 'node:path';
import type { Workspace } from '../storage/workspace.ts';

export function recordsFolder(workspace: Workspace): string {
  return join(workspace.dataDir, 'handoffs');
}

export function chainsFolder(workspace: Workspace): string {
  return join(workspace.dataDir, 'chains');
}
