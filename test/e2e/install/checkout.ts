import { execFile, execFileSync } from 'node:child_process';
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { repositoryRoot, type Scratch, useScratch } from '../../support/index.ts';

export const run = promisify(execFile);

/** A repository holding this one's files as they are now, so that building in it disturbs no other test. */
export function useCheckout({ sharesModules = false } = {}): Scratch {
  const checkout = useScratch();
  const listing = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: repositoryRoot,
    encoding: 'utf8',
  });
  for (const path of listing.split('\0')) {
    if (path && existsSync(join(repositoryRoot, path)))
      cpSync(join(repositoryRoot, path), join(checkout.project, path));
  }
  checkout.git('add', '.');
  checkout.git('commit', '-m', 'Copy');
  if (sharesModules) symlinkSync(join(repositoryRoot, 'node_modules'), join(checkout.project, 'node_modules'));
  return checkout;
}

/** With the caller's own npm configuration, which names their registry and their warm cache. */
export function npm(cwd: string, ...args: string[]) {
  return run('npm', [...args, '--prefer-offline', '--no-audit', '--no-fund'], { cwd });
}
