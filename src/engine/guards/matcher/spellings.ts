import { type Argument, readArguments } from '../../shell/arguments.ts';
import { type Grammar, grammarOf } from '../../shell/programs.ts';
import type { SimpleCommand } from '../../shell/script.ts';

/** One simple command, ready for any number of guards. */
export interface ReadCommand extends SimpleCommand {
  arguments: Argument[];
  /** The command on one line, for people and the model. */
  text: string;
  /** The equivalent lines that a pattern is tried against. */
  spellings: string[];
  /** It only prints its manual. */
  isHelp: boolean;
}

/** Stands for the dash of a word that only looks like a flag, as in `git commit -m "no --force"` or `rm -- -rf`. */
const dataDash = '\u2011';

export function readCommand(command: SimpleCommand): ReadCommand {
  const { program, path, words } = command;
  const parsed = readArguments(program, words);
  const grammar = grammarOf(program);
  const written = grammar?.forwards ? parsed : parsed.map(markData);
  const orders = [written, ...reorderings(written, grammar)];
  const lines = orders.flatMap((order) => [spell(program, order, false), spell(program, order, true)]);
  return {
    ...command,
    arguments: parsed,
    isHelp: isHelp(path, parsed, grammar),
    text: [program, ...words].map((word) => (/^$|\s/.test(word) ? `"${word}"` : word)).join(' '),
    spellings: [...new Set([...lines, spell(path, written, false)])],
  };
}

/** Assignments, redirections and input are seen only by a pattern that mentions them: `> main.log` is no branch name. */
export function spellingsFor(command: ReadCommand, pattern: string): string[] {
  const before = pattern.includes('=') ? command.assignments : [];
  const input = pattern.includes('<<<') && command.input !== undefined ? [`<<< ${command.input}`] : [];
  const after = /[<>]/.test(pattern) ? [...command.redirections, ...input] : [];
  if (before.length + after.length === 0) return command.spellings;
  const lines = command.spellings.map((line) => [line, ...after].join(' '));
  const starts = before.length > 1 ? [before.join(' '), ...before.slice(0, 8)] : before;
  return [...command.spellings, ...lines, ...starts.flatMap((start) => lines.map((line) => `${start} ${line}`))];
}

/** An exception sees a wrapper only by naming it: `uv run` excuses `uv run pytest`, but `-n` is not `sudo`'s. */
export function wrapperSpellingsFor({ wrappers }: SimpleCommand, pattern: string): string[] {
  const names: string[] = pattern.replace(/\\[a-z]/gi, ' ').match(/[\w-]+/g) ?? [];
  return wrappers.filter(({ program }) => names.includes(program)).flatMap((wrapper) => readCommand(wrapper).spellings);
}

/** A project's own script may ignore `--help`, and BSD `rm` takes it for a file: only a subcommand's help counts. */
function isHelp(path: string, line: Argument[], grammar: Grammar | undefined): boolean {
  const hasSubcommand = grammar
    ? grammar.bySubcommand !== undefined
    : line[0]?.kind === 'operand' && !/[./]/.test(path);
  return hasSubcommand && line.some((argument) => argument.kind === 'option' && argument.words[0] === '--help');
}

function markData(argument: Argument): Argument {
  const mark = (text: string) => text.replace(/(?<=^|\s)--?(?=[a-z])/gi, (dashes) => dataDash.repeat(dashes.length));
  if (argument.kind === 'operand') return { ...argument, word: mark(argument.word) };
  if (argument.kind !== 'option' || argument.value === undefined) return argument;
  const words = argument.words.map((word, index) =>
    index === 0 ? `-${mark(`_${word.slice(1)}`).slice(1)}` : mark(word),
  );
  return { ...argument, words, value: mark(argument.value) };
}

/** The line without its global options, and with its options behind and before its operands. */
function reorderings(line: Argument[], grammar: Grammar | undefined): Argument[][] {
  const orders: Argument[][] = [];
  const isOperand = (argument: Argument) => argument.kind !== 'option';
  const isSurelyOperand = (argument: Argument) =>
    isOperand(argument) && !(argument.kind === 'operand' && argument.mayBeValue);
  for (const isKept of [isOperand, isSurelyOperand]) {
    const start = line.findIndex(isKept);
    if (start < 0) continue;
    const movable = grammar?.hasOwnGlobals ? line.slice(start) : line;
    const operands = movable.filter(isKept);
    const options = movable.filter((argument) => !isKept(argument));
    const subcommands = grammar && !grammar.bySubcommand ? 0 : 1;
    orders.push(
      line.slice(start),
      [...operands, ...options],
      [...operands.slice(0, subcommands), ...options, ...operands.slice(subcommands)],
    );
  }
  return orders;
}

function spell(program: string, line: Argument[], isUnclustered: boolean): string {
  let text = program;
  for (const argument of line) {
    if (argument.kind !== 'option') text += ` ${argument.kind === 'operand' ? argument.word : '--'}`;
    else if (!isUnclustered) text += ` ${argument.words.join(' ')}`;
    else text += ` ${argument.names.join(' ')}${argument.value === undefined ? '' : ` ${argument.value}`}`;
  }
  return text;
}
