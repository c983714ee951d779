import type { Assignment, Command, CommandArgument, For, ParsedScript, Redirection, Word, WordPart } from 'unbash';

/** The variables whose values the script has spelled out so far. */
export interface Variables {
  values: Map<string, string>;
  /** Bounds what `a=$a$a`, or one variable used many times, can grow to. */
  charactersLeft: number;
}

const maxExpandedCharacters = 10_000;
const maxLoopCharacters = 2000;
const maxOutputDepth = 3;
const maxBraceWords = 64;

export function noVariables(): Variables {
  return { values: new Map(), charactersLeft: maxExpandedCharacters };
}

/** A word without its quotes. An expansion whose value the script does not show stays as it was written. */
export function expandWord(word: Word, variables: Variables, depth = 0): string {
  return word.parts ? expandParts(word.parts, variables, depth) : word.value;
}

/** The words that the program receives, its own name first. */
export function commandWords(command: Command, variables: Variables, depth = 0): string[] {
  if (!command.name) return [];
  return [command.name, ...command.args].flatMap((argument) => splitArgument(argument, variables, depth));
}

/** What a command reads from a here-document, a here-string, or a first argument such as `<(echo …)`. */
export function literalInput(command: Command, variables: Variables, depth = 0): string | undefined {
  const [first] = command.args;
  const file = first?.type === 'Word' ? onlyPart(first.parts) : undefined;
  if (file?.type === 'ProcessSubstitution' && depth < maxOutputDepth) {
    return substitutedOutput(file.script, variables, depth + 1);
  }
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

/** Each as its operator, a space and its file. */
export function redirectionsOf(redirects: readonly Redirection[], variables: Variables): string[] {
  return redirects.flatMap((item) =>
    item.type === 'Redirect' && item.target ? [`${item.operator} ${expandWord(item.target, variables)}`] : [],
  );
}

/** The values of a loop that is short enough to be read once for each. */
export function loopValues({ wordlist = [], body }: For, variables: Variables): string[] {
  const fits = (rounds: readonly unknown[]) => rounds.length * (body.end - body.pos) <= maxLoopCharacters;
  const values = fits(wordlist) ? wordlist.flatMap((word) => splitArgument(word, variables, 0)) : [];
  return fits(values) && !values.some((value) => /\$\(|`/.test(value)) ? values : [];
}

export function assignedValue({ value }: Assignment, variables: Variables): string {
  return (value.type === 'Word' ? [value] : value.elements).map((word) => expandWord(word, variables)).join(' ');
}

export function assign(variables: Variables, assignment: Assignment): void {
  const isArray = assignment.value.type === 'ArrayValue';
  const key = isArray ? `${assignment.name}[@]` : assignment.name;
  const earlier = assignment.append ? lookUp(variables, key) : '';
  const added = assignedValue(assignment, variables);
  forget(variables, assignment.name);
  if (earlier !== undefined && !assignment.index) variables.values.set(key, `${earlier}${isArray ? ' ' : ''}${added}`);
}

export function forget(variables: Variables, name: string): void {
  variables.values.delete(name);
  variables.values.delete(`${name}[@]`);
}

function lookUp(variables: Variables, name: string): string | undefined {
  const value = variables.values.get(name);
  if (value === undefined || value.length > variables.charactersLeft) return undefined;
  variables.charactersLeft -= value.length;
  return value;
}

function splitArgument(argument: CommandArgument, variables: Variables, depth: number): string[] {
  if (argument.type === 'Assignment') {
    const { name, value, text } = argument;
    return [value.type === 'Word' ? `${name}=${expandWord(value, variables, depth)}` : text];
  }
  const part = onlyPart(argument.parts);
  const quoted = part?.type === 'DoubleQuoted' ? onlyPart(part.parts) : undefined;
  const splitting = quoted?.type === 'ParameterExpansion' && quoted.index?.text === '@' ? quoted : part;
  const value = splitting && knownValue(splitting, variables, depth);
  return value === undefined ? expandBraces(argument, variables, depth) : value.split(/\s+/).filter(Boolean);
}

/** `--{force,tags}` is two words. A range, or a list with quotes or another list inside, stays as it was written. */
function expandBraces(word: Word, variables: Variables, depth: number): string[] {
  if (!word.parts?.some(({ type }) => type === 'BraceExpansion')) return [expandWord(word, variables, depth)];
  let words = [''];
  for (const part of word.parts) {
    const list = part.type === 'BraceExpansion' ? /^\{([^{}'"`\\]*)\}$/.exec(part.text)?.[1]?.split(',') : undefined;
    const isExpanded = list !== undefined && list.length > 1 && list.length * words.length <= maxBraceWords;
    const endings = isExpanded ? list : [expandParts([part], variables, depth)];
    words = words.flatMap((start) => endings.map((ending) => start + ending));
  }
  return words.filter(Boolean);
}

function onlyPart(parts: readonly WordPart[] | undefined): WordPart | undefined {
  return parts?.length === 1 ? parts[0] : undefined;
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
  if (part.type === 'SimpleExpansion') return lookUp(variables, part.text.slice(1));
  if (depth >= maxOutputDepth) return undefined;
  if (part.type === 'CommandExpansion') return substitutedOutput(part.script, variables, depth + 1);
  if (part.type !== 'ParameterExpansion' || part.prefix) return undefined;
  const { operation, index } = part;
  if (index) return /^[@*]$/.test(index.text) && !operation ? lookUp(variables, `${part.parameter}[@]`) : undefined;
  if (!operation) return lookUp(variables, part.parameter);
  if (operation.type !== 'Default' || !/[-=]/.test(operation.operator)) return undefined;
  return lookUp(variables, part.parameter) ?? expandWord(operation.operand, variables, depth + 1);
}

function substitutedOutput(script: ParsedScript | undefined, variables: Variables, depth: number): string | undefined {
  const command = script?.commands.length === 1 ? script.commands[0]?.command : undefined;
  if (command?.type !== 'Command') return undefined;
  return literalOutput(commandWords(command, variables, depth), literalInput(command, variables, depth))?.trimEnd();
}

function withNewlines(text: string): string {
  return text.replaceAll('\\n', '\n');
}
