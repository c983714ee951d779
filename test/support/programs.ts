import { spawnSync } from 'node:child_process';

/** The path of an installed program, or an empty string. `.ci/run` installs those that tests look for. */
export function findProgram(name: string): string {
  return spawnSync('/bin/sh', ['-c', 'command -v "$0"', name], { encoding: 'utf8' }).stdout.trim();
}
