import { readScript, type ScriptProblem, scriptLimits } from '../../shell/script.ts';
import type { GuardMode, NumberedGuard, ToolCall } from '../guard.ts';
import { type CompiledGuard, type CompiledGuards, programKey, type ShellIndex } from './compile.ts';
import type { Pattern } from './pattern.ts';
import { hasShape } from './shape.ts';
import { readCommand, spellingsFor, wrapperSpellingsFor } from './spellings.ts';
import { subjectsOf } from './subjects.ts';

export { compileGuards } from './compile.ts';

export interface Hit {
  guard: NumberedGuard;
  /** The simple command, path or text that it matched. */
  subject: string;
}

/** Why some guards could not be evaluated. They let the call through. */
export interface Problem {
  reason: ScriptProblem | 'bad-pattern' | 'failed';
  guardIds: number[];
}

export interface Decision {
  decision: GuardMode | 'allow';
  /** At most one for each guard, denials first. */
  hits: Hit[];
  /** Matches that a guard's `unless` excused. */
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
    for (const source of subjectsOf(call, { kind: 'shell', field })) judgeScript(source, index, findings);
  }
  for (const compiled of others) {
    const subjects = subjectsOf(call, compiled.target);
    const subject = subjects[0] ?? '';
    judge(compiled, subject, () => subjects, false, findings);
    const mayBeCut = subject.length > scriptLimits.characters && !includesGuard(findings.hits, compiled.guard);
    if (mayBeCut) addProblem(findings, 'too-large', compiled.guard);
  }
  const rank = ({ guard }: Hit) => (guard.mode === 'deny' ? 0 : 1);
  const hits = findings.hits.sort((first, second) => rank(first) - rank(second) || first.guard.id - second.guard.id);
  return { decision: hits[0]?.guard.mode ?? 'allow', hits, excused: findings.excused, problems: findings.problems };
}

function judgeScript(source: string, index: ShellIndex, findings: Findings): void {
  let problem: Problem['reason'] | undefined;
  try {
    const script = readScript(source);
    problem = script.problem;
    for (const simple of script.commands) {
      const candidates = [...(index.byProgram.get(programKey(simple.program)) ?? []), ...index.anyProgram];
      if (candidates.length === 0) continue;
      if (!spend(findings, simple.words.join(' '))) {
        problem = 'too-large';
        break;
      }
      const command = readCommand(simple);
      if (command.isHelp) continue;
      for (const compiled of candidates) {
        const isShaped = compiled.shape !== undefined && hasShape(command, compiled.shape);
        const textsFor = (pattern: Pattern) => [
          ...spellingsFor(command, pattern.source),
          ...(pattern === compiled.unless ? wrapperSpellingsFor(command, pattern.source) : []),
        ];
        judge(compiled, command.text, textsFor, isShaped, findings);
      }
    }
  } catch {
    problem = 'failed';
  }
  if (!problem) return;
  for (const { guard } of [...index.byProgram.values(), index.anyProgram].flat()) {
    if (!includesGuard(findings.hits, guard)) addProblem(findings, problem, guard);
  }
}

function judge(
  { guard, match, unless }: CompiledGuard,
  subject: string,
  textsFor: (pattern: Pattern) => string[],
  isShaped: boolean,
  findings: Findings,
): void {
  if (includesGuard(findings.hits, guard)) return;
  let isComplete = true;
  const isFound = (pattern: Pattern | undefined) =>
    pattern !== undefined &&
    textsFor(pattern).some((text) => {
      isComplete &&= spend(findings, text);
      return isComplete && pattern.test(text);
    });
  const isMatched = isShaped || isFound(match);
  const isExcused = isMatched && isFound(unless);
  if (!isComplete) addProblem(findings, 'too-large', guard);
  else if (isMatched && !isExcused) findings.hits.push({ guard, subject });
  else if (isExcused && !includesGuard(findings.excused, guard)) findings.excused.push({ guard, subject });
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
