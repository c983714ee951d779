import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import type { Scratch } from '../../src/app/demo/scratch.ts';
import { repositoryRoot } from './paths.ts';

export interface CommandLine {
  command: string;
  args: string[];
}

/** Whether this machine allows a private mount namespace. Use it with `test.runIf`, so that the skip shows. */
export function canManageSettings(): boolean {
  const { command, args } = withLayerOverEtc(join(repositoryRoot, 'hooks'), { command: 'true', args: [] });
  return spawnSync(command, args).status === 0;
}

/** The command, made to see these managed settings. No other process sees them, and the real /etc is not written. */
export function underManagedSettings(scratch: Scratch, settings: object | undefined, line: CommandLine): CommandLine {
  if (!settings) return line;
  const layer = join(scratch.root, 'etc');
  scratch.write(join(layer, 'claude-code/managed-settings.json'), JSON.stringify(settings));
  return withLayerOverEtc(layer, line);
}

/** An overlay without an upper folder is read-only. Both programs exec the next, so the process id stays the same. */
function withLayerOverEtc(layer: string, { command, args }: CommandLine): CommandLine {
  const mountThenRun = 'mount -t overlay overlay -o "lowerdir=$0:/etc" /etc && exec "$@"';
  return {
    command: 'unshare',
    args: ['--map-root-user', '--mount', 'sh', '-c', mountThenRun, layer, command, ...args],
  };
}
