import { type Argument, type Operand, type Option, readArguments, readOption } from '../../shell/arguments.ts';
import { grammarOf, programName } from '../../shell/programs.ts';
import type { NumberedGuard } from '../guard.ts';
import type { ReadCommand } from './spellings.ts';

/** What `--command` and `--flag` ask for. */
export interface Shape {
  program: string;
  subcommands: string[];
  flags: string[][];
}

/** A pattern of plain words, such as `git push --force`, has one too, and so matches with its flags in another order. */
export function shapeOf({ match, command, flags }: NumberedGuard): Shape | undefined {
  const words = command ?? (match && /^\^?\w[\w-]*(?: [\w=:/-]+)+$/.test(match) ? match.replace('^', '') : undefined);
  return words === undefined ? undefined : readShape(words, flags);
}

/** A flag written inside the command, as in `rm -rf`, is required too. So is the `--` of `git checkout --`. */
function readShape(command: string, flags: string[][] = []): Shape {
  const [path = '', ...words] = command.trim().split(/\s+/);
  const program = programName(path);
  const parsed = readArguments(program, words);
  const written = parsed.flatMap((argument) => (argument.kind === 'option' ? requirements(argument) : []));
  if (words.at(-1) === '--') written.push('--');
  return {
    program,
    subcommands: parsed.flatMap((argument) => (argument.kind === 'operand' ? [argument.word] : [])),
    flags: [...written.map((flag) => [flag]), ...flags],
  };
}

export function hasShape(command: ReadCommand, shape: Shape): boolean {
  if (command.program !== shape.program || !hasSubcommands(command, shape.subcommands)) return false;
  if (shape.flags.length === 0) return true;
  const grammar = grammarOf(command.program);
  const start = grammar?.hasOwnGlobals && shape.subcommands.length > 0 ? command.arguments.findIndex(isOperand) : 0;
  const present = presentFlags(command.arguments.slice(start));
  const isPresent = (spelling: string) => {
    if (present.has(spelling)) return true;
    if (grammar?.hasOneDashWords)
      return present.has(spelling.replace(/^--?/, (dashes) => (dashes === '-' ? '--' : '-')));
    return (
      /^-[a-z]{2,}$/i.test(spelling) &&
      readOption(spelling, undefined, () => false).names.every((name) => present.has(name))
    );
  };
  return shape.flags.every((spellings) => spellings.some(isPresent));
}

function hasSubcommands(command: ReadCommand, wanted: string[]): boolean {
  const operands = command.arguments.filter(isOperand);
  const grammar = grammarOf(command.program);
  if (grammar && !grammar.bySubcommand) {
    const plain = (path: string) => path.replace(/^\.\/(?=.)|(?<=.)\/$/g, '');
    return wanted.every((word) => operands.some((operand) => plain(operand.word) === plain(word)));
  }
  let found = 0;
  for (const operand of operands) {
    if (found === wanted.length) break;
    if (operand.word === wanted[found]) found++;
    else if (!operand.mayBeValue) return false;
  }
  return found === wanted.length;
}

/** Each flag by its name, and as `name=value` where it has a value or may have one. */
function presentFlags(line: Argument[]): Set<string> {
  const present = new Set<string>();
  line.forEach((argument, index) => {
    if (argument.kind === 'end-of-options') present.add('--');
    if (argument.kind !== 'option') return;
    const next = line[index + 1];
    const value = argument.value ?? (next?.kind === 'operand' && next.mayBeValue ? next.word : undefined);
    if (value !== undefined) present.add(`${argument.names.at(-1)}=${value}`);
    if (argument.words[0]?.endsWith('=false') && argument.value === 'false') return;
    for (const name of argument.names) present.add(name);
    present.add(argument.words[0]?.split('=', 1)[0] ?? '');
  });
  return present;
}

function requirements({ names, value }: Option): string[] {
  return value === undefined ? names : names.with(-1, `${names.at(-1)}=${value}`);
}

function isOperand(argument: Argument): argument is Operand {
  return argument.kind === 'operand';
}
