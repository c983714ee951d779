import { execFile } from 'node:child_process';
import { chmodSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { onTestFinished } from 'vitest';
import { repositoryRoot } from '../../support/paths.ts';

export function useFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'ctx-')));
  onTestFinished(() => {
    chmodSync(folder, 0o700);
    rmSync(folder, { recursive: true, force: true });
  });
  return folder;
}

export function useSignal(): AbortSignal {
  const controller = new AbortController();
  onTestFinished(() => controller.abort());
  return controller.signal;
}

/** Bundles a script that imports from `./src`, so that another process or thread can run it. */
export function bundle(contents: string): string {
  const outfile = join(useFolder(), 'script.mjs');
  buildSync({
    stdin: { contents, resolveDir: repositoryRoot },
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    banner: { js: "import { createRequire as make } from 'node:module'; const require = make(import.meta.url);" },
  });
  return outfile;
}

export async function runScript(script: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(process.execPath, [script, ...args])).stdout.trim();
}

/** A limit on the size of files cuts a write short and then fails it, as a full disk does. */
export async function runOnFullDisk(script: string, ...args: string[]): Promise<string> {
  const command = ['-c', 'ulimit -f 1 && exec "$@"', 'sh', process.execPath, script, ...args];
  return (await promisify(execFile)('sh', command)).stdout.trim();
}

/** For a script that must be refused by a file's mode, which root never is. */
export const giveUpRoot = 'if (process.getuid() === 0) process.setuid(65534);';
