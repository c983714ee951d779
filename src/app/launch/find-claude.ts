import { accessSync, closeSync, constants, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, resolve } from 'node:path';
import { inUserLanguage } from '../../supervisor/storage/language.ts';
import { launchMessages } from '../messages/launch.ts';

export interface FoundClaude {
  path: string;
  source: 'CTX_CLAUDE_BIN' | 'PATH';
  /** A wrapper script, which may yet lead back to us. */
  isScript: boolean;
}

/** A wrapper is a few lines. */
const scriptHeadBytes = 4096;
const runsUs = /^[^#\n]*(?<![\w.-])ctx-claude(?:\.js)?["']?\s[^\n]*\$\{?[@*]/m;

/**
 * Finds Claude Code by `CTX_CLAUDE_BIN`, then PATH, passing over whatever is really us and the paths in `skipped`.
 * Throws, with the cause and the fix, if there is none.
 */
export function findClaude(env: NodeJS.ProcessEnv, skipped: string[] = []): FoundClaude {
  const onPath = (name: string) =>
    (env.PATH ?? '').split(delimiter).flatMap((folder) => programsAt(resolve(folder, name)));
  const named = env.CTX_CLAUDE_BIN?.trim().replace(/^~(?=\/)/, () => env.HOME ?? '~');
  const namedPaths = !named
    ? []
    : (basename(named) === named ? onPath(named) : programsAt(resolve(named))).filter(isProgram);
  if (named && namedPaths.length === 0) throw new Error(inUserLanguage(launchMessages.badClaudeBin(named)));
  for (const path of [...namedPaths, ...onPath('claude')]) {
    if (skipped.includes(path) || !isProgram(path)) continue;
    const script = readHead(path).match(/^#!.*/s)?.[0];
    if (basename(realpathSync(path)) === 'ctx-claude.js' || runsUs.test(script ?? '')) continue;
    return { path, source: namedPaths.includes(path) ? 'CTX_CLAUDE_BIN' : 'PATH', isScript: script !== undefined };
  }
  throw new Error(inUserLanguage(launchMessages.noClaude));
}

/** On Windows, npm installs a batch file. We run the program that it names, since cmd.exe would rewrite the arguments. */
function programsAt(path: string): string[] {
  if (process.platform !== 'win32') return [path];
  const stem = path.replace(/\.(?:exe|cmd|ps1)$/i, '');
  const target = /"%~?dp0%?\\?([^"]*claude\.exe)"/i.exec(readHead(`${stem}.cmd`))?.[1];
  return [`${stem}.exe`, ...(target ? [resolve(dirname(path), ...target.split('\\'))] : [])];
}

function isProgram(path: string): boolean {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    // A shell passes over what it may not reach or run, too.
    return false;
  }
}

function readHead(path: string): string {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const head = Buffer.alloc(scriptHeadBytes);
    return head.toString('utf8', 0, readSync(file, head));
  } catch {
    // Only a binary can run without being readable.
    return '';
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
