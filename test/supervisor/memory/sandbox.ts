import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { findWorkspace } from '../../../src/supervisor/storage/workspace.ts';
import { useFolder } from '../storage/sandbox.ts';

/** A workspace whose Claude Code folder is a scratch one too. */
export function useWorkspace() {
  const folder = useFolder();
  vi.stubEnv('CLAUDE_CONFIG_DIR', join(folder, 'claude'));
  onTestFinished(() => void vi.unstubAllEnvs());
  return findWorkspace(folder, { CTX_CLAUDE_HOME: join(folder, 'ctx') });
}
