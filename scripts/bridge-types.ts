// Claude Code writes the declarations of its plugin API when it loads a plugin. They are its own, so they are never
// committed: this loads the bridge once, in a scratch home, and keeps a copy for `tsc -p hooks`.
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { installBridge } from '../src/supervisor/bridge/install.ts';
import { repositoryRoot } from '../test/support/paths.ts';
import { createProject, startSession } from '../test/support/session.ts';

const scratch = createProject();
const plugin = installBridge(join(scratch.root, 'bridge'));
const written = join(plugin, '.claude-plugin/types');
const kept = join(repositoryRoot, '.cache/claude-code-types');

const session = await startSession({ bare: true, scratch, args: ['--plugin-dir', plugin] });
try {
  await session.waitFor(() => existsSync(join(plugin, 'tsconfig.json')), { what: "Claude Code's declarations" });
  await session.quit();
  rmSync(kept, { recursive: true, force: true });
  cpSync(written, kept, { recursive: true });
} finally {
  await session.close();
  scratch.remove();
}
