import type { NumberedGuard } from '../guard.ts';
import { coversTool, type Target, targetOf } from '../tools.ts';
import { commandPattern, commandSearchPattern, type Pattern, searchPattern } from './pattern.ts';
import { leadingPrograms } from './pattern-source.ts';
import { type Shape, shapeOf } from './shape.ts';

export interface CompiledGuard {
  guard: NumberedGuard;
  target: Target;
  match?: Pattern;
  shape?: Shape;
  unless?: Pattern;
}

/** The guards on one shell field, by the first letters of the program they look for. */
export interface ShellIndex {
  byProgram: Map<string, CompiledGuard[]>;
  anyProgram: CompiledGuard[];
}

export interface ToolGuards {
  shell: Map<string, ShellIndex>;
  others: CompiledGuard[];
  /** They look for nothing, as after an edit by hand. */
  broken: NumberedGuard[];
}

export interface CompiledGuards {
  forTool(tool: string): ToolGuards;
}

/** Every guard given is applied, whatever its state. A tool's guards are compiled when it is first asked about. */
export function compileGuards(guards: NumberedGuard[]): CompiledGuards {
  const byTool = new Map<string, ToolGuards>();
  return {
    forTool(tool) {
      const indexed = byTool.get(tool) ?? indexGuards(guards, tool);
      byTool.set(tool, indexed);
      return indexed;
    },
  };
}

export function programKey(program: string): string {
  return /^[a-z]*/i.exec(program)?.[0].toLowerCase() ?? '';
}

function indexGuards(guards: NumberedGuard[], tool: string): ToolGuards {
  const indexed: ToolGuards = { shell: new Map(), others: [], broken: [] };
  for (const guard of guards.filter((candidate) => coversTool(candidate.tool, tool))) {
    try {
      addGuard(indexed, compileGuard(guard, targetOf(guard, tool)));
    } catch {
      indexed.broken.push(guard);
    }
  }
  return indexed;
}

function addGuard(indexed: ToolGuards, compiled: CompiledGuard): void {
  const { target, match, shape } = compiled;
  if (target.kind !== 'shell') {
    indexed.others.push(compiled);
    return;
  }
  const index: ShellIndex = indexed.shell.get(target.field) ?? { byProgram: new Map(), anyProgram: [] };
  indexed.shell.set(target.field, index);
  const programs = match ? leadingPrograms(match.source) : shape && [shape.program];
  if (!programs) index.anyProgram.push(compiled);
  for (const key of new Set(programs?.map(programKey))) {
    index.byProgram.set(key, [...(index.byProgram.get(key) ?? []), compiled]);
  }
}

function compileGuard(guard: NumberedGuard, target: Target): CompiledGuard {
  const { match, command, unless } = guard;
  // A guard edited by hand may hold an empty pattern, which would match every call.
  if (!match && !command && !guard.outsideProject) throw new Error('the guard looks for nothing');
  const compile = (source: string | undefined, create: (source: string) => Pattern) =>
    source ? onFirstUse(source, create) : undefined;
  if (target.kind !== 'shell') {
    return { guard, target, match: compile(match, searchPattern), unless: compile(unless, searchPattern) };
  }
  return {
    guard,
    target,
    match: compile(match, commandPattern),
    shape: shapeOf(guard),
    unless: compile(unless, commandSearchPattern),
  };
}

/** A long pattern takes milliseconds to compile, and most are for programs that a conversation never runs. */
function onFirstUse(source: string, create: (source: string) => Pattern): Pattern {
  let pattern: Pattern | undefined;
  return {
    source,
    test(text) {
      pattern ??= create(source);
      return pattern.test(text);
    },
  };
}
