import type { Wording } from '../../messages/define.ts';
import type { CheckedGuard } from '../authoring/check.ts';
import type { Examples, GuardDefinition } from '../guard.ts';
import { databaseGuards } from './databases.ts';
import { fileGuards } from './files.ts';
import { gitGuards } from './git.ts';

/**
 * `message` gives the reason, then the safe alternative. What is seldom right is denied. What is often right, but
 * cannot be undone, asks.
 */
export interface StarterGuard extends Omit<GuardDefinition, 'tool' | 'message'>, Examples {
  name: Wording;
  message: Wording;
}

export function starterGuards(say: (wording: Wording) => string): CheckedGuard[] {
  return [...gitGuards, ...fileGuards, ...databaseGuards].map(({ name, message, bad, good, ...check }) => ({
    name: say(name),
    tool: 'Bash',
    ...check,
    message: say(message),
    examples: { bad, good },
  }));
}
