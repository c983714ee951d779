import { type Assignment, type Command, forEachChild, parse, type SyntaxNode } from 'unbash';
import { programName } from './programs.ts';
import { assign, commandWords, expandWord, literalInput, literalOutput, type Variables } from './words.ts';
import { unwrap } from './wrappers.ts';

export interface SimpleCommand {
  /** The program as it was written, and without its directory. */
  path: string;
  program: string;
  words: string[];
  /** `NAME=value`, set for this command alone. */
  assignments: string[];
  /** Each as its operator, a space and its file. */
  redirections: string[];
}

export type ScriptProblem = 'syntax' | 'too-large' | 'too-deep';

export interface Script {
  commands: SimpleCommand[];
  /** Why `commands` may be incomplete. */
  problem?: ScriptProblem;
}

export const scriptLimits = {
  /** The bridge cuts a longer string, and half a script may mean something else. */
  characters: 200_000,
  commands: 5000,
  /** Substitutions, wrappers and `sh -c` within each other. Each level reads its text again. */
  nesting: 16,
  /** Keeps the walk well inside the call stack. */
  syntaxDepth: 400,
};

interface Walk extends Script {
  variables: Variables;
  charactersLeft: number;
}

interface Place {
  nesting: number;
  syntaxDepth: number;
  /** Standard input, where the script spells it out. */
  input?: string;
}

/** Every simple command that a script could run, found without running anything. */
export function readScript(source: string): Script {
  if (source.length > scriptLimits.characters) return { commands: [], problem: 'too-large' };
  const walk: Walk = { commands: [], variables: new Map(), charactersLeft: 4 * scriptLimits.characters };
  visitSource(source, walk, { nesting: 0, syntaxDepth: 0 });
  return { commands: walk.commands, problem: walk.problem };
}

function visitSource(source: string, walk: Walk, place: Place): void {
  if (spend(walk, source.length)) visit(parse(source), walk, place);
}

/** Returns what the node prints, where that can be read off it. */
function visit(node: SyntaxNode, walk: Walk, outer: Place): string | undefined {
  const isSubstitution = node.type.endsWith('CommandExpansion') || node.type === 'ProcessSubstitution';
  const place = { ...outer, nesting: outer.nesting + Number(isSubstitution), syntaxDepth: outer.syntaxDepth + 1 };
  if (!isWithinDepth(walk, place) || !spend(walk, isSubstitution ? node.end - node.pos : 0)) return undefined;

  if (node.type === 'Command') return visitCommand(node, walk, place);
  if (node.type === 'Pipeline') {
    return node.commands.reduce((input, command) => visit(command, walk, { ...place, input }), place.input);
  }
  if (node.type === 'Script' && node.errors?.length) walk.problem ??= 'syntax';
  if (node.type === 'For' || node.type === 'Select') walk.variables.delete(node.name.value);
  forEachChild(node, (child) => visit(child, walk, place));
  return undefined;
}

function visitCommand(node: Command, walk: Walk, place: Place): string | undefined {
  const { variables } = walk;
  forEachChild(node, (child) => visit(child, walk, { ...place, input: undefined }));
  const assignments = node.prefix.filter((item) => item.type === 'Assignment');
  const words = commandWords(node, variables);
  const input = literalInput(node, variables) ?? place.input;
  const redirections = node.redirects.flatMap((item) =>
    item.type === 'Redirect' && item.target ? [`${item.operator} ${expandWord(item.target, variables)}`] : [],
  );
  const settings = assignments.map((item) => `${item.name}=${assignedValue(item, variables) ?? ''}`);
  addCommand(words, { assignments: settings, redirections }, walk, { ...place, input });

  const lasting = node.name ? node.args.filter((item) => item.type === 'Assignment') : assignments;
  for (const item of lasting) assign(variables, item.name, assignedValue(item, variables));
  return literalOutput(words, input);
}

function addCommand(
  line: string[],
  around: Pick<SimpleCommand, 'assignments' | 'redirections'>,
  walk: Walk,
  place: Place,
): void {
  // `env` and `sudo` take assignments as ordinary words.
  const start = line.findIndex((word) => !/^\w+=/.test(word));
  const path = line[start];
  const characters = line.reduce((sum, word) => sum + word.length + 1, 0);
  if (path === undefined || !isWithinDepth(walk, place) || !spend(walk, characters)) return;

  const assignments = [...around.assignments, ...line.slice(0, start)];
  const command = { ...around, assignments, path, program: programName(path), words: line.slice(start + 1) };
  walk.commands.push(command);
  const inside = { ...place, nesting: place.nesting + 1 };
  for (const inner of unwrap(command.program, command.words, place.input)) {
    if ('words' in inner) addCommand(inner.words, command, walk, inside);
    else visitSource(inner.script, walk, { ...inside, input: inner.script === place.input ? undefined : place.input });
  }
}

function assignedValue({ value, append, index }: Assignment, variables: Variables): string | undefined {
  return value.type === 'Word' && !append && !index ? expandWord(value, variables) : undefined;
}

function isWithinDepth(walk: Walk, place: Place): boolean {
  const isWithin = place.nesting <= scriptLimits.nesting && place.syntaxDepth <= scriptLimits.syntaxDepth;
  if (!isWithin) walk.problem ??= 'too-deep';
  return isWithin;
}

function spend(walk: Walk, characters: number): boolean {
  walk.charactersLeft -= characters;
  const isAffordable = walk.charactersLeft >= 0 && walk.commands.length < scriptLimits.commands;
  if (!isAffordable) walk.problem ??= 'too-large';
  return isAffordable;
}
