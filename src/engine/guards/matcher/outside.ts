import { pathFrom } from '../../shell/paths.ts';
import type { SimpleCommand } from '../../shell/script.ts';
import type { CallFolders } from '../guard.ts';
import { type ReadCommand, readCommand } from './spellings.ts';

/** An option's value, or `of=FILE`, is a path only where it looks like one. */
const pathLike = /^(?:[/~]|\.\.(?:\/|$)|\$\{?HOME)/;
/** Their inline code holds its paths in quotes. */
const interpreter = /^(?:python[\d.]*|node|bun|deno|ruby|perl)$/;

/** Whether any path argument of the command lies outside. `script` holds the commands of the same line. */
export function reachesOutside(command: ReadCommand, script: SimpleCommand[], place: CallFolders): boolean {
  // What `find` hands to a command, itself or through `xargs`, lies under the folders that it searches.
  const wrapperNames = command.wrappers.map(({ program }) => program);
  const feeds = ({ filters }: SimpleCommand) => filters.some((words) => words.includes(command.path));
  const searches = [...command.wrappers, ...(wrapperNames.includes('xargs') ? script.filter(feeds) : [])].filter(
    ({ program }) => /^(?:find|fd|ls)$/.test(program),
  );
  const tops = [place.project, ...temporaryFolders(place)];
  return [command, ...searches.slice(0, 4).map(readCommand)].some((each) =>
    pathArguments(each).some((path) => {
      // Removing the project or the temporary folder itself changes the folder that holds it.
      const isRemoved = /^(?:rm|rimraf)$/.test(each.program) && !/^\.\/?$/.test(path);
      return (
        isOutside(path, each.folder, place) || (isRemoved && tops.includes(resolve(path, each.folder, place) ?? ''))
      );
    }),
  );
}

/** `folder` is where earlier `cd`s have led. A path that depends on something unseen is not taken to be outside. */
export function isOutside(written: string, folder: string | undefined, place: CallFolders): boolean {
  const path = resolve(written, folder, place);
  if (path === undefined || /^\/dev\/(?:null|std\w+|tty)$/.test(path) || isWithin(path, place.project)) return false;
  // The home or the project may itself lie in a temporary folder, and is no less precious there.
  const isTemporaryIn = (temporary: string) =>
    isWithin(path, temporary) &&
    (!isWithin(path, place.home) || isWithin(temporary, place.home)) &&
    (path === temporary || ![place.project, place.home].some((precious) => isWithin(precious, path)));
  return !temporaryFolders(place).some(isTemporaryIn);
}

/** For the values of a call that is no shell command, one to a line. */
export function pathsIn(text: string): string[] {
  return text.split('\n').filter((line) => pathLike.test(line));
}

function pathArguments({ program, arguments: line, words, input }: ReadCommand): string[] {
  const code = interpreter.test(program) ? [...words, input].join(' ') : '';
  const inCode = [...code.matchAll(/['"]([^'"\s]{2,}|~)['"]/g)].flatMap(([, text = '']) => pathsIn(text));
  // After `find`'s folders come its tests, whose paths are only compared.
  const tests = program === 'find' ? line.findIndex((each) => each.kind === 'option' && each.words[0]?.[2]) : -1;
  const paths = (tests < 0 ? line : line.slice(0, tests)).flatMap((argument) => {
    if (argument.kind === 'option') return pathsIn(argument.value ?? '');
    return argument.kind === 'operand' ? [argument.word, ...pathsIn(argument.word.split('=')[1] ?? '')] : [];
  });
  return paths.length === 0 && program === 'find' ? ['.'] : [...paths, ...inCode].filter(Boolean);
}

function resolve(written: string, folder: string | undefined, place: CallFolders): string | undefined {
  const known = written
    .replace(/^\$\(dirname "?\$(?:PWD|\(pwd\))"?\)/, '..')
    .replace(/^\$(?:PWD\b|\{PWD\}|\(pwd\))/, '.')
    .replace(/^\$\{?XDG_\w+_HOME\}?/, '~/.local')
    .replace(/^\$(?:TMPDIR\b|\{TMPDIR\})/, () => place.temporary)
    .replace(/(?<=\/[^/]{0,255})[$`]/g, '_');
  const fromStart = pathFrom(folder, known);
  return (
    fromStart &&
    pathFrom(
      place.cwd,
      fromStart.replace(/^~(?=\/|$)/, () => place.home),
    )
  );
}

function temporaryFolders({ temporary }: CallFolders): string[] {
  return [temporary, '/tmp', '/private/tmp', '/var/tmp'];
}

function isWithin(path: string, folder: string): boolean {
  return `${path}/`.startsWith(folder.replace(/\/?$/, '/'));
}
