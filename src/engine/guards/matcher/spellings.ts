import { type Argument, readArguments } from '../shell/arguments.ts';
import { grammarOf } from '../shell/programs.ts';
import type { SimpleCommand } from '../shell/script.ts';

/** One simple command, ready for any number of guards. */
export interface ReadCommand extends SimpleCommand {
  arguments: Argument[];
  /** The command on one line, for people and the model. */
  text: string;
  /** The equivalent lines that a pattern is tried against. */
  spellings: string[];
}

/** Stands for the dash of a word that only looks like a flag, as in `git commit -m "no --force"` or `rm -- -rf`. */
const dataDash = '\u2011';

export function readCommand(command: SimpleCommand): ReadCommand {
  const { program, path, words } = command;
  const parsed = readArguments(program, words);
  const grammar = grammarOf(program);
  const written = grammar?.forwards ? parsed : parsed.map(markData);
  const orders = [written, ...reorderings(written, grammar?.hasOwnGlobals)];
  const lines = orders.flatMap((order) => [spell(program, order, false), spell(program, order, true)]);
  return {
    ...command,
    arguments: parsed,
    text: [program, ...words].map((word) => (/^$|\s/.test(word) ? `"${word}"` : word)).join(' '),
    spellings: [...new Set([...lines, spell(path, written, false)])],
  };
}

/** Assignments and redirections are seen only by a pattern that mentions one: `> main.log` is no branch name. */
export function spellingsFor(command: ReadCommand, pattern: string): string[] {
  const before = pattern.includes('=') ? command.assignments : [];
  const after = /[<>]/.test(pattern) ? command.redirections : [];
  if (before.length + after.length === 0) return command.spellings;
  const lines = command.spellings.map((line) => [line, ...after].join(' '));
  const starts = before.length > 1 ? [before.join(' '), ...before.slice(0, 8)] : before;
  return [...command.spellings, ...lines, ...starts.flatMap((start) => lines.map((line) => `${start} ${line}`))];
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

/** The line without its global options, and with its options behind its operands. */
function reorderings(line: Argument[], hasOwnGlobals = false): Argument[][] {
  const orders: Argument[][] = [];
  const isOperand = (argument: Argument) => argument.kind !== 'option';
  const isSurelyOperand = (argument: Argument) =>
    isOperand(argument) && !(argument.kind === 'operand' && argument.mayBeValue);
  for (const isKept of [isOperand, isSurelyOperand]) {
    const start = line.findIndex(isKept);
    if (start < 0) continue;
    const movable = hasOwnGlobals ? line.slice(start) : line;
    orders.push(line.slice(start), [...movable.filter(isKept), ...movable.filter((argument) => !isKept(argument))]);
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
