import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { program, root, setUp } from './checkout.js';

const { env } = process;

setUp();
process.chdir(env.INIT_CWD ?? '.');
env.PWD = process.cwd();
undoNpmEnvironment();
if (!env.CTX_CLAUDE_BIN && !['claude', 'claude.exe', 'claude.cmd'].some(isOnPath)) useDevCopy();
process.argv[1] = program;
await import(pathToFileURL(program));

/** Claude Code's tool commands inherit all this: they would run this checkout's `tsc`, and npm would act on it. */
function undoNpmEnvironment() {
  const folders = (env.PATH ?? '').split(delimiter);
  // npm puts every node_modules/.bin above the checkout, and then its own node-gyp-bin, before the user's PATH.
  env.PATH = folders.slice(folders.findIndex((folder) => folder.endsWith('node-gyp-bin')) + 1).join(delimiter);
  for (const name of Object.keys(env)) {
    if (/^(?:npm_.*|INIT_CWD|NODE|COLOR)$/.test(name)) delete env[name];
  }
}

function isOnPath(name) {
  return env.PATH.split(delimiter).some((folder) => folder && existsSync(join(folder, name)));
}

function useDevCopy() {
  env.CTX_CLAUDE_BIN = join(root, 'node_modules', '.bin', 'claude');
  // Its updater would install a second copy globally.
  env.DISABLE_AUTOUPDATER ??= '1';
}
