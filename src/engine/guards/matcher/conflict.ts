import { readScript } from '../../shell/script.ts';
import { scopeOfGuard } from '../guard.ts';
import type { CompiledGuard } from './compile.ts';
import { commandReading } from './reading.ts';
import { readCommand } from './spellings.ts';

/**
 * For two guards that match one command. The project's own wins where both are about the same thing: where the guard
 * for all projects would catch the very command that the project's names. So a reminder on every `git push` does not
 * lift a ban on `git push -f`.
 */
export function overrides(own: CompiledGuard, shared: CompiledGuard): boolean {
  if (scopeOfGuard(own.guard.id) !== 'project' || scopeOfGuard(shared.guard.id) !== 'user') return false;
  if (shared.guard.outsideProject && !own.guard.outsideProject) return false;
  if (own.guard.match === shared.guard.match && !own.guard.command && !shared.guard.command) return true;
  if (!own.shape) return false;
  const { program, subcommands, flags } = own.shape;
  const [named] = readScript([program, ...subcommands, ...flags.map(([flag]) => flag)].join(' ')).commands;
  if (!named) return false;
  const reading = commandReading(readCommand(named), [], undefined);
  const { shape, match } = shared;
  return (
    (shape !== undefined && reading.hasShape(shape)) || (!!match && reading.textsFor(match, 'match').some(match.test))
  );
}
