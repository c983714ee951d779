import { programName } from '../../shell/programs.ts';
import type { NumberedGuard } from '../guard.ts';
import { coversTool, targetOf } from '../tools.ts';
import { leadingPrograms, programKey, requiredWords } from './pattern-source.ts';

/** Every line holds it. */
const anyLine = '';

/**
 * A Bash line that expands nothing, and holds none of these words once its quotes are gone, meets none of the guards.
 * The bridge need not ask about it.
 */
export function telltalesOf(guards: NumberedGuard[]): string[] {
  return [...new Set(guards.filter((guard) => coversTool(guard.tool, 'Bash')).flatMap(telltalesOfGuard))];
}

function telltalesOfGuard(guard: NumberedGuard): string[] {
  const { match, command = '' } = guard;
  const { kind, field } = targetOf(guard, 'Bash');
  if (kind !== 'shell' || field !== 'command') return [anyLine];
  const programs = match ? leadingPrograms(match) : [programName(command.trim().split(/\s/, 1).join(''))];
  if (programs) return programs.map(programKey);
  if (!match || command) return [anyLine];
  // A pattern also meets words that nobody wrote: an abbreviated option in full, and `npm i` as `npm install`.
  const options =
    match
      .toLowerCase()
      .match(/--[\w-]+/g)
      ?.join(' ') ?? '';
  return requiredWords(match).flatMap((words) => {
    const [longest = anyLine] = words.filter((word) => !options.includes(word)).sort((a, b) => b.length - a.length);
    return 'install'.includes(longest) ? [longest, 'npm'] : longest;
  });
}
