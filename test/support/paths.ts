import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Searched for, because the bench runs this file from a bundle. */
export const repositoryRoot = findRoot(dirname(fileURLToPath(import.meta.url))) ?? process.cwd();
/** Another build can stand in, such as a release that the compatibility tests describe. */
export const programPath = resolve(process.env.CTX_CLAUDE_PROGRAM || join(repositoryRoot, 'dist/ctx-claude.js'));
export const claudePath = resolve(process.env.CTX_CLAUDE_BIN || join(repositoryRoot, 'node_modules/.bin/claude'));

function findRoot(folder: string): string | undefined {
  if (existsSync(join(folder, 'src/app/main.ts'))) return folder;
  return dirname(folder) === folder ? undefined : findRoot(dirname(folder));
}
