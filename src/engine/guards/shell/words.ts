import type { Command, CommandArgument, ParsedScript, Word, WordPart } from 'unbash';

/** The variables whose values the script has spelled out so far. */
export type Variables = Map<string, string>;

/** Bounds what `a=$a$a`, or one variable used many times, can grow to. */
const maxVariableLength = 500;
const maxOutputDepth = 3;

/** A word without its quotes. An expansion whose value the script does not show stays as it was written. */
export function expandWord(word: Word, variables: Variables, depth = 0): string {
  return word.parts ? expandParts(word.parts, variables, depth) : word.value;
}

/** The words that the program receives, its own name first. */
export function commandWords(command: Command, variables: Variables, depth = 0): string[] {
  if (!command.name) return [];
  return [command.name, ...command.args].flatMap((argument) => splitArgument(argument, variables, depth));
}

/** What a command reads from a here-document or here-string. */
export function literalInput(command: Pick<Command, 'redirects'>, variables: Variables, depth = 0): string | undefined {
  const redirect = command.redirects.findLast(({ type }) => type !== 'Redirect');
  if (redirect?.type === 'HereString') return redirect.target && expandWord(redirect.target, variables, depth);
  if (redirect?.type !== 'HereDoc') return undefined;
  return redirect.body.parts ? expandParts(redirect.body.parts, variables, depth) : redirect.body.text;
}

/** What a command prints, for the few whose output can be read off the line. */
export function literalOutput(words: string[], input: string | undefined): string | undefined {
  const [program, first = '', ...rest] = words;
  if (program === 'cat') return words.length === 1 || first === '-' ? input : undefined;
  if (program === 'echo') return /^-[neE]+$/.test(first) ? withNewlines(rest.join(' ')) : words.slice(1).join(' ');
  if (program === 'printf' && rest.length === 0) return withNewlines(first);
  if (program === 'printf' && /^%s(?:\\n)?$/.test(first)) return rest.join('\n');
  if (program === 'which') return first;
  return program === 'command' && first === '-v' ? rest[0] : undefined;
}

export function assign(variables: Variables, name: string, value: string | undefined): void {
  if (value === undefined || value.length > maxVariableLength) variables.delete(name);
  else variables.set(name, value);
}

function splitArgument(argument: CommandArgument, variables: Variables, depth: number): string[] {
  if (argument.type === 'Assignment') {
    const { name, value, text } = argument;
    return [value.type === 'Word' ? `${name}=${expandWord(value, variables, depth)}` : text];
  }
  const [only, second] = argument.parts ?? [];
  const value = only && !second ? knownValue(only, variables, depth) : undefined;
  return value === undefined ? [expandWord(argument, variables, depth)] : value.split(/\s+/).filter(Boolean);
}

function expandParts(parts: readonly WordPart[], variables: Variables, depth: number): string {
  let text = '';
  for (const part of parts) {
    if (part.type === 'DoubleQuoted' || part.type === 'LocaleString') text += expandParts(part.parts, variables, depth);
    else text += 'value' in part ? part.value : (knownValue(part, variables, depth) ?? part.text);
  }
  return text;
}

function knownValue(part: WordPart, variables: Variables, depth: number): string | undefined {
  if (part.type === 'SimpleExpansion') return variables.get(part.text.slice(1));
  if (depth >= maxOutputDepth) return undefined;
  if (part.type === 'CommandExpansion') return substitutedOutput(part.script, variables, depth + 1);
  if (part.type !== 'ParameterExpansion' || part.prefix || part.index) return undefined;
  const { operation } = part;
  if (!operation) return variables.get(part.parameter);
  if (operation.type !== 'Default' || !/[-=]/.test(operation.operator)) return undefined;
  return variables.get(part.parameter) ?? expandWord(operation.operand, variables, depth + 1);
}

function substitutedOutput(script: ParsedScript | undefined, variables: Variables, depth: number): string | undefined {
  const command = script?.commands.length === 1 ? script.commands[0]?.command : undefined;
  if (command?.type !== 'Command') return undefined;
  return literalOutput(commandWords(command, variables, depth), literalInput(command, variables, depth))?.trimEnd();
}

function withNewlines(text: string): string {
  return text.replaceAll('\\n', '\n');
}
