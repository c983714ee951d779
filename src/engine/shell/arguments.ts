import { type Grammar, grammarOf, isListed } from './programs.ts';

export interface Option {
  kind: 'option';
  /** As written, with the next word too if that is its value. */
  words: string[];
  /** `-rf` gives `-r` and `-f`. */
  names: string[];
  /** It belongs to the last of the names. */
  value?: string;
}

export interface Operand {
  kind: 'operand';
  word: string;
  /** It follows an option that we do not know, and may be that option's value. */
  mayBeValue: boolean;
}

export type Argument = Option | Operand | { kind: 'end-of-options' };

/** Long options that take no value in any common program. */
const commonSwitch =
  /^(?:-[qvy]|--(?:(?:no|ignore|skip)-.*|if-present|json|verbose|quiet|silent|debug|yes|force|dry-run|help|global|recursive|offline|workspaces|user))$/;

/** After an unknown option these are far likelier to be the subcommand than its value. */
const commonVerb = /^(?:run|exec|get|list|show|help)$/;

/** Sorts a program's arguments into options, their values and operands, as far as its grammar is known. */
export function readArguments(program: string, words: string[]): Argument[] {
  const grammar = grammarOf(program);
  const read: Argument[] = [];
  const subcommands: string[] = [];
  let hasEnded = false;
  let mayBeValue = false;
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? '';
    if (!hasEnded && word === '--') {
      hasEnded = true;
      mayBeValue = false;
      read.push({ kind: 'end-of-options' });
    } else if (!hasEnded && (isOptionWord(word) || (program === 'cargo' && index === 0 && word.startsWith('+')))) {
      const takesValue = (name: string) => isValueOption(grammar, subcommands, name);
      const option = readOption(word, words[index + 1], takesValue, grammar?.hasOneDashWords);
      index += option.words.length - 1;
      mayBeValue = option.value === undefined && mayTakeValue(grammar, word);
      read.push(option);
    } else {
      read.push({ kind: 'operand', word, mayBeValue: mayBeValue && !commonVerb.test(word) });
      if (subcommands.length < 2) subcommands.push(word);
      mayBeValue = false;
    }
  }
  return read;
}

export function isOptionWord(word: string): boolean {
  return word.length > 1 && word.startsWith('-');
}

export function readOption(
  word: string,
  next: string | undefined,
  takesValue: (name: string) => boolean,
  isOneDashWord = false,
): Option {
  const withNext = (names: string[]): Option =>
    next === undefined
      ? { kind: 'option', words: [word], names }
      : { kind: 'option', words: [word, next], names, value: next };
  const alone = (names: string[], value?: string): Option => ({ kind: 'option', words: [word], names, value });

  if (isOneDashWord || !/^-[a-z\d]/i.test(word)) {
    const equals = word.indexOf('=');
    if (equals > 0) return alone([word.slice(0, equals)], word.slice(equals + 1));
    return takesValue(word) ? withNext([word]) : alone([word]);
  }
  const letters = /^-([a-z\d]{1,32})/i.exec(word)?.[1] ?? '';
  const names: string[] = [];
  for (const letter of letters) {
    names.push(`-${letter}`);
    const rest = word.slice(names.length + 1);
    if (!takesValue(`-${letter}`) && !(rest !== '' && takesValue(`-${letter}?`))) continue;
    return rest === '' ? withNext(names) : alone(names, rest.replace(/^=/, ''));
  }
  if (word.length === letters.length + 1) return alone(names);
  // `-Dkey=value`, `-I/usr/include`: what follows the first letter cannot be more letters of a cluster.
  return alone(names.slice(0, 1), word.slice(2).replace(/^=/, ''));
}

function isValueOption(grammar: Grammar | undefined, subcommands: string[], name: string): boolean {
  const lists = grammar?.bySubcommand ?? {};
  const key = [subcommands.join(' '), subcommands[0] ?? ''].find((candidate) => Object.hasOwn(lists, candidate));
  return isListed(grammar?.values, name) || (key !== undefined && isListed(lists[key], name));
}

function mayTakeValue(grammar: Grammar | undefined, word: string): boolean {
  if (commonSwitch.test(word)) return false;
  if (!grammar) return true;
  return grammar.bySubcommand !== undefined && !grammar.hasOwnGlobals && word.startsWith('--');
}
