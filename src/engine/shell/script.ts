import { type Command, type For, forEachChild, parse, type SyntaxNode } from 'unbash';
import { type Flow, flowInside, flowOfChild, type Shell, shellAfter, startingFlow } from './flow.ts';
import { grammarOf, programName } from './programs.ts';
import { unwrap, wordsBefore } from './unwrap.ts';
import {
  assign,
  assignedValue,
  commandWords,
  forget,
  literalInput,
  literalOutput,
  loopValues,
  noVariables,
  redirectionsOf,
  type Variables,
} from './words.ts';

export interface SimpleCommand extends Flow {
  /** The program as it was written, and without its directory. */
  path: string;
  program: string;
  words: string[];
  /** `NAME=value`, set for this command alone. */
  assignments: string[];
  /** Each as its operator, a space and its file. */
  redirections: string[];
  /** The commands that run this one, each with only its own words: `sudo -u ci`, `uv run`. */
  wrappers: SimpleCommand[];
  /** The commands that it runs follow it in the script. */
  isWrapper: boolean;
  /** Standard input, where the script spells it out. */
  input?: string;
  /** Where earlier `cd`s have led: absolute, or from where the script starts. Absent when the script does not show it. */
  folder?: string;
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
  /** How many times over the text may be read in all. */
  readings: 12,
  openAtOnce: 64,
  /** Keeps the walk well inside the call stack. */
  syntaxDepth: 400,
};

const printsItsCommands = new Set(['Subshell', 'BraceGroup', 'CompoundList', 'Statement', 'AndOr']);

interface Walk extends Script {
  variables: Variables;
  /** Functions that run their arguments, as `retry() { "$@" || "$@"; }` does. */
  runners: Set<string>;
  charactersLeft: number;
  shell: Shell;
}

interface Position {
  flow: Flow;
  nesting: number;
  syntaxDepth: number;
  /** Loops within loops are read once, since their rounds multiply. */
  isInLoop?: boolean;
  /** Standard input, where the script spells it out. */
  input?: string;
  wrappers: SimpleCommand[];
}

/** The guards, the nudges and the record each ask about the same line in turn. */
let last: { source: string; script: Script } | undefined;

/** Every simple command that a script could run, found without running anything. Callers share the result. */
export function readScript(source: string): Script {
  if (last?.source !== source) last = { source, script: walkScript(source) };
  return last.script;
}

function walkScript(source: string): Script {
  if (source.length > scriptLimits.characters) return { commands: [], problem: 'too-large' };
  const charactersLeft = scriptLimits.readings * (source.length + 1000);
  const shell = { folder: '.' };
  const walk: Walk = { commands: [], variables: noVariables(), runners: new Set(), charactersLeft, shell };
  visitSource(source, walk, { flow: startingFlow, nesting: 0, syntaxDepth: 0, wrappers: [] });
  return { commands: walk.commands, problem: walk.problem };
}

function visitSource(source: string, walk: Walk, place: Position): void {
  if (!spend(walk, source.length)) return;
  if (wouldStallParser(source)) walk.problem ??= 'too-deep';
  else visit(parse(source), walk, place);
}

/** The parser takes seconds over thousands of unclosed substitutions, or of here-documents opened on one line. */
function wouldStallParser(source: string): boolean {
  let substitutions = 0;
  let hereDocuments = 0;
  for (const [token] of source.matchAll(/[$<>]\(|\$\{|[)}\n]|<<+/g)) {
    if (token === '\n') hereDocuments = 0;
    else if (token.startsWith('<<')) hereDocuments++;
    else substitutions = Math.max(0, substitutions + (token.length === 2 ? 1 : -1));
    if (Math.max(substitutions, hereDocuments) > scriptLimits.openAtOnce) return true;
  }
  return false;
}

/** Returns what the node prints, where that can be read off it. */
function visit(node: SyntaxNode, walk: Walk, outer: Position): string | undefined {
  const isSubstitution = node.type.endsWith('CommandExpansion') || node.type === 'ProcessSubstitution';
  const place = { ...outer, nesting: outer.nesting + Number(isSubstitution), syntaxDepth: outer.syntaxDepth + 1 };
  if (!isWithinDepth(walk, place) || !spend(walk, isSubstitution ? node.end - node.pos : 0)) return undefined;

  if (node.type === 'Command') return visitCommand(node, walk, place);
  const placeOf = (child: SyntaxNode) => ({ ...place, flow: flowOfChild(node, child, place.flow, walk.shell) });
  if (node.type === 'Pipeline') {
    return node.commands.reduce((input, command) => visit(command, walk, { ...placeOf(command), input }), place.input);
  }
  if (node.type === 'Script' && node.errors?.length) walk.problem ??= 'syntax';
  if (node.type === 'For' && !place.isInLoop && visitEachRound(node, walk, placeOf(node.body))) return undefined;
  if (node.type === 'For' || node.type === 'Select') forget(walk.variables, node.name.value);
  const outputs: string[] = [];
  const commandsBefore = walk.commands.length;
  const { shell } = walk;
  forEachChild(node, (child) => {
    const output = visit(child, walk, placeOf(child));
    if (output !== undefined) outputs.push(output);
  });
  if (isSubstitution || node.type === 'Subshell' || node.type === 'Function') walk.shell = shell;
  if (node.type === 'Redirected') {
    const redirections = redirectionsOf(node.redirects, walk.variables);
    for (const inner of walk.commands.slice(commandsBefore))
      inner.redirections = [...inner.redirections, ...redirections];
  }
  if (node.type === 'Function' && walk.commands.slice(commandsBefore).some(({ path }) => path === '$@')) {
    walk.runners.add(node.name.value);
  }
  return outputs.length > 0 && printsItsCommands.has(node.type) ? outputs.join('\n') : undefined;
}

/** False when the script does not spell out the loop's values. */
function visitEachRound(loop: For, walk: Walk, place: Position): boolean {
  const values = loopValues(loop, walk.variables);
  for (const value of values) {
    walk.variables.values.set(loop.name.value, value);
    visit(loop.body, walk, { ...place, isInLoop: true });
  }
  return values.length > 0;
}

function visitCommand(node: Command, walk: Walk, place: Position): string | undefined {
  const { variables } = walk;
  const flow = { ...place.flow, isStatusKept: false };
  forEachChild(node, (child) => visit(child, walk, { ...place, flow, input: undefined }));
  const assignments = node.prefix.filter((item) => item.type === 'Assignment');
  const words = commandWords(node, variables);
  const input = literalInput(node, variables) ?? place.input;
  const redirections = redirectionsOf(node.redirects, variables);
  const settings = assignments.map((item) => `${item.name}=${assignedValue(item, variables)}`);
  addCommand(words, { assignments: settings, redirections }, walk, { ...place, input });

  walk.shell = shellAfter(walk.shell, words);
  const lasting = node.name ? node.args.filter((item) => item.type === 'Assignment') : assignments;
  for (const item of lasting) assign(variables, item);
  return literalOutput(words, input);
}

function addCommand(
  line: string[],
  around: Pick<SimpleCommand, 'assignments' | 'redirections'>,
  walk: Walk,
  place: Position,
): void {
  // `env` and `sudo` take assignments as ordinary words.
  const start = line.findIndex((word) => !/^\w+=/.test(word));
  const path = line[start];
  const characters = line.reduce((sum, word) => sum + word.length + 1, 0);
  if (path === undefined || !isWithinDepth(walk, place) || !spend(walk, characters)) return;

  const assignments = [...around.assignments, ...line.slice(0, start)];
  const words = line.slice(start + 1);
  const program = programName(path);
  const inners = walk.runners.has(path) ? [{ words }] : unwrap(program, words, place.input);
  const { shell } = walk;
  const command: SimpleCommand = {
    ...place.flow,
    path,
    program,
    words,
    assignments,
    redirections: around.redirections,
    wrappers: place.wrappers,
    isWrapper: inners.length > 0,
    input: place.input,
    folder: shell.folder,
  };
  walk.commands.push(command);
  for (const inner of inners) {
    const wrapper = { ...command, words: wordsBefore(inner, words) };
    const flow = flowInside(program, wrapper.words, place.flow);
    const inside = { ...place, flow, nesting: place.nesting + 1, wrappers: [...place.wrappers, wrapper] };
    if ('words' in inner) addCommand(inner.words, command, walk, inside);
    else {
      // A new shell starts with its own options, which are not its parent's.
      walk.shell = shellAfter({ folder: shell.folder }, grammarOf(program) ? ['set', ...wrapper.words] : []);
      visitSource(inner.script, walk, { ...inside, input: inner.script === place.input ? undefined : place.input });
      walk.shell = shell;
    }
  }
}

function isWithinDepth(walk: Walk, place: Position): boolean {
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
