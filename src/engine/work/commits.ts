import { readArguments } from '../shell/arguments.ts';
import type { SimpleCommand } from '../shell/script.ts';
import type { Commit } from './work.ts';

const announcement = /^\[[^\]\n]{1,200} ([0-9a-f]{7,40})\] (.*)$/gm;

/** The commits that git announced, or else those of a quiet `git commit` that is known to have succeeded. */
export function commitsBy(commands: SimpleCommand[], output: string, hasSucceeded: boolean): Commit[] {
  const makers = commands.filter(
    ({ program, words }) =>
      program === 'git' && words.some((word) => /^(?:commit|cherry-pick|revert|rebase)$/.test(word)),
  );
  if (makers.length === 0) return [];
  const announced = [...output.matchAll(announcement)].map(
    ([, id, subject = '']): Commit => ({ type: 'commit', id, subject }),
  );
  if (announced.length > 0 || !hasSucceeded) return announced;
  return makers.filter((command) => command.isStatusKept).flatMap(quietCommit);
}

function quietCommit({ words, input }: SimpleCommand): Commit[] {
  if (!words.includes('commit') || words.includes('--dry-run')) return [];
  const options = readArguments('git', words).filter((argument) => argument.kind === 'option');
  const message = options.find(({ names }) => names.includes('-m') || names.includes('--message'))?.value ?? input;
  return message ? [{ type: 'commit', subject: message.split('\n', 1)[0] ?? '' }] : [];
}
