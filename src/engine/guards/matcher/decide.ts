import { readScript, type ScriptProblem, scriptLimits } from '../../shell/script.ts';
import {
  type CallFolders,
  type GuardId,
  type GuardMode,
  guardModes,
  type NumberedGuard,
  numberOf,
  type ToolCall,
} from '../guard.ts';
import { type CompiledGuard, type CompiledGuards, programKey, type ShellIndex } from './compile.ts';
import { overrides } from './conflict.ts';
import { withGuessedCommand } from './guesses.ts';
import type { Pattern } from './pattern.ts';
import { commandReading, type Reading, textReading } from './reading.ts';
import { readCommand } from './spellings.ts';
import { subjectsOf } from './subjects.ts';

export { compileGuards } from './compile.ts';

export interface Hit {
  guard: NumberedGuard;
  /** The simple command, path or text that it matched. */
  subject: string;
  /** The project's own guard that decides this in its place. */
  overriddenBy?: GuardId;
}

/** Why some guards could not be evaluated. They let the call through. */
export interface Problem {
  reason: ScriptProblem | 'bad-pattern' | 'failed';
  guardIds: GuardId[];
}

export interface Decision {
  decision: GuardMode | 'allow';
  /** At most one for each guard, the strictest first. */
  hits: Hit[];
  /** Matches that a guard's `unless` excused, or that the project's own guard overrides. */
  excused: Hit[];
  problems: Problem[];
}

/** The characters that all patterns together may read in one decision. Each is linear; this bounds their sum. */
const maxScannedCharacters = 2_000_000;
/** Starting a pattern costs about as much as reading this many characters. */
const startCharacters = 20;

interface Findings extends Omit<Decision, 'decision'> {
  charactersLeft: number;
}

/** Judges a call as text. Nothing is run, and nothing is thrown. */
export function decide(guards: CompiledGuards, call: ToolCall, charactersLeft = maxScannedCharacters): Decision {
  const { shell, others, broken } = guards.forTool(call.tool);
  const findings: Findings = { hits: [], excused: [], problems: [], charactersLeft };
  for (const guard of broken) addProblem(findings, 'bad-pattern', guard);
  for (const [field, index] of shell) {
    for (const source of subjectsOf(call, { kind: 'shell', field })) judgeScript(source, index, call.place, findings);
  }
  judgeTogether(others, ({ target }) => textReading(call, target), findings);
  for (const { guard, target } of others) {
    const mayBeCut = (subjectsOf(call, target)[0]?.length ?? 0) > scriptLimits.characters;
    if (mayBeCut && !includesGuard(findings.hits, guard)) addProblem(findings, 'too-large', guard);
  }
  const rank = ({ guard }: Hit) => guardModes.indexOf(guard.mode);
  const hits = findings.hits.sort(
    (first, second) => rank(first) - rank(second) || numberOf(first.guard.id) - numberOf(second.guard.id),
  );
  return { decision: hits[0]?.guard.mode ?? 'allow', hits, excused: findings.excused, problems: findings.problems };
}

function judgeScript(source: string, index: ShellIndex, place: CallFolders | undefined, findings: Findings): void {
  let problem: Problem['reason'] | undefined;
  try {
    const script = readScript(source);
    problem = script.problem;
    for (const simple of script.commands.flatMap(withGuessedCommand)) {
      const candidates = [...(index.byProgram.get(programKey(simple.program)) ?? []), ...index.anyProgram];
      if (candidates.length === 0) continue;
      if (!spend(findings, simple.words.join(' '))) {
        problem = 'too-large';
        break;
      }
      const command = readCommand(simple);
      if (command.isHelp) continue;
      const reading = commandReading(command, script.commands, place);
      judgeTogether(candidates, () => reading, findings);
    }
  } catch {
    problem = 'failed';
  }
  if (!problem) return;
  for (const { guard } of [...index.byProgram.values(), index.anyProgram].flat()) {
    if (!includesGuard(findings.hits, guard)) addProblem(findings, problem, guard);
  }
}

/** For the guards that look at one command, or at one call that is no command. */
function judgeTogether(guards: CompiledGuard[], read: (guard: CompiledGuard) => Reading, findings: Findings): void {
  const found = guards.flatMap((compiled) => {
    const reading = read(compiled);
    try {
      const verdict = judge(compiled, reading, findings);
      return verdict ? [{ compiled, verdict, subject: reading.subject }] : [];
    } catch {
      // A pattern that was edited by hand does not compile. The other guards still apply.
      addProblem(findings, 'bad-pattern', compiled.guard);
      return [];
    }
  });
  for (const { compiled, verdict, subject } of found) {
    const winner = found.find((other) => overrides(other.compiled, compiled))?.compiled.guard.id;
    const list = verdict === 'hit' && winner === undefined ? findings.hits : findings.excused;
    if (!includesGuard(list, compiled.guard)) list.push({ guard: compiled.guard, subject, overriddenBy: winner });
  }
}

function judge(compiled: CompiledGuard, reading: Reading, findings: Findings): 'hit' | 'excused' | undefined {
  const { guard, match, shape, unless } = compiled;
  let isComplete = true;
  const isFound = (pattern: Pattern | undefined) =>
    pattern !== undefined &&
    reading.textsFor(pattern, pattern === unless ? 'unless' : 'match').some((text) => {
      isComplete &&= spend(findings, text);
      return isComplete && pattern.test(text);
    });
  const isNamed = (!match && !shape) || (shape !== undefined && reading.hasShape(shape)) || isFound(match);
  const isMatched = isNamed && (!guard.outsideProject || reading.reachesOutside());
  const isExcused = isMatched && isFound(unless);
  if (!isComplete) addProblem(findings, 'too-large', guard);
  return isComplete && isMatched ? (isExcused ? 'excused' : 'hit') : undefined;
}

function spend(findings: Findings, text: string): boolean {
  const characters = text.length + startCharacters;
  if (characters > findings.charactersLeft) return false;
  findings.charactersLeft -= characters;
  return true;
}

function includesGuard(hits: Hit[], guard: NumberedGuard): boolean {
  return hits.some((hit) => hit.guard === guard);
}

function addProblem(findings: Findings, reason: Problem['reason'], guard: NumberedGuard): void {
  const known = findings.problems.find((problem) => problem.reason === reason);
  if (!known) findings.problems.push({ reason, guardIds: [guard.id] });
  else if (!known.guardIds.includes(guard.id)) known.guardIds.push(guard.id);
}
