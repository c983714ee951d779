import { spawnSync } from 'node:child_process';

const timeoutMs = 3000;

/**
 * Claude Code hides some subcommands and adds others with each release. Hosted, one would be sent to the model as a
 * prompt. A subcommand's help names it in the usage line; for a one-word prompt Claude Code prints its own help.
 */
export function isSubcommand(claudePath: string, word: string, env: NodeJS.ProcessEnv): boolean {
  const { stdout, stderr } = spawnSync(claudePath, [word, '--help'], { env, encoding: 'utf8', timeout: timeoutMs });
  const [, names = ''] = /^Usage: claude (\S+)/m.exec(`${stdout}\n${stderr}`) ?? [];
  return names.split('|').includes(word);
}
