import type { ToolResult } from '../../conversation/reports.ts';
import { exitOf } from '../../work/exit.ts';
import { commandLineOf } from '../../work/read.ts';
import { readOutput } from '../../work/summaries.ts';
import type { Check } from '../../work/work.ts';
import { errorLine, failureSignature, hash, resultSignature } from './signature.ts';

export interface PastCall {
  tool: string;
  input: number;
  result: number;
  /** Absent when the call succeeded, waited or was refused. */
  failure?: number;
  /** The response that made the call. A subagent's is not known. */
  response?: number;
  /** How many rounds of a loop it takes before this call looks stuck. */
  patience: number;
  /** A shell command that only looked at something, and so cannot have ended a run of failures. */
  isLook?: boolean;
  /** The nudge that already covers this call. */
  told?: Repeat['kind'];
}

export type Repeat =
  { kind: 'failure'; tool: string; error: string; times: number } | { kind: 'loop'; tools: string[]; times: number };

const maxCalls = 24;
const maxLoopLength = 4;
const maxCallsBetween = 3;
const rounds = 3;
/** A key pressed in a browser, or a test run again to show that it is not flaky, is repeated on purpose. */
const roundsWhenDeliberate = 6;

const waitingTool = /^(?:BashOutput|TaskOutput|Monitor|Sleep|AskUserQuestion)$|wait|poll/i;
/** Waiting for something, or timing it. */
const waitingCommand = /\b(?:sleep|wait|watch|Start-Sleep|time|hyperfine|bench\w*|gh (?:pr checks|run))\b/;
/** Asking whether something is ready, which fails until it is. A pause among other steps is not that. */
const pollingCommand = /^(?:(?:cd|echo) [^;&]*[;&]+)?\s*sleep\b|\b(?:wait|watch|until|gh (?:pr checks|run))\b/;

/** Adds one agent's newest call to its history, and says whether it repeats itself in a way not yet pointed out. */
export function recordCall(
  history: PastCall[],
  result: ToolResult,
  { check, response }: { check?: Check; response?: number },
): { history: PastCall[]; repeat?: Repeat } {
  const call = { ...describe(result, check), response };
  const previous = history.findLast(({ tool, isLook }) => tool === call.tool && !isLook);
  const twins = history.filter((past) => isSame(past, call));
  // A pipe often leaves too little of a failure to tell it from another, so such a check gets a third round.
  const isStreak =
    result.isError &&
    call.failure !== undefined &&
    call.failure === previous?.failure &&
    isRetry(call, previous, history);
  const withCall = (told?: Repeat['kind'], past = history) => [...past.slice(1 - maxCalls), { ...call, told }];
  const failure = (times: number): Repeat => ({
    kind: 'failure',
    tool: call.tool,
    error: errorLine((check && (readOutput(result.text).diagnostic ?? check.evidence)) || result.text),
    times,
  });

  if (twins.at(-1)?.told === 'loop') return { history: withCall('loop') };
  if (isStreak) return { history: withCall('failure'), repeat: previous?.told ? undefined : failure(2) };

  const loop = loopAtEnd(withCall());
  const keepsFailing = call.failure !== undefined && twins.length >= rounds - 1 && !twins.some((twin) => twin.told);
  if (!loop && !keepsFailing) return { history: withCall() };

  const repeated = history.map((past) =>
    history.some((other) => other !== past && isSame(past, other)) ? { ...past, told: 'loop' as const } : past,
  );
  return { history: withCall('loop', repeated), repeat: loop ?? failure(twins.length + 1) };
}

/** Another call that fails alike is a retry only if it soon follows, and was made after the first error was seen. */
function isRetry(call: PastCall, previous: PastCall, history: PastCall[]): boolean {
  if (call.input === previous.input) return true;
  const between = history.slice(history.indexOf(previous) + 1).filter(({ isLook }) => !isLook);
  return call.response !== undefined && call.response !== previous.response && between.length <= maxCallsBetween;
}

function describe(result: ToolResult, check: Check | undefined): PastCall {
  const { tool, input, text, isError, isReadOnly } = result;
  // The model rewords a call's description, and raises its timeout, without changing what it does.
  const { description: _description, timeout: _timeout, ...essence } = input;
  const inputHash = hash(JSON.stringify(tool === 'Bash' ? essence : input));
  const command = commandLineOf(result) ?? '';
  const call = { tool, input: inputHash, result: resultSignature(text) };
  const hasFailed = isError || check?.outcome === 'failed';
  const isWaiting =
    waitingTool.test(tool) || (hasFailed ? !check && pollingCommand.test(command) : waitingCommand.test(command));
  if (isWaiting || wasStoppedFromOutside(result)) return { ...call, patience: Number.POSITIVE_INFINITY };
  if (!hasFailed) {
    const mayBeDeliberate = check !== undefined || (tool.startsWith('mcp__') && !isReadOnly);
    return { ...call, patience: mayBeDeliberate ? roundsWhenDeliberate : rounds, isLook: isReadOnly && command !== '' };
  }
  // A bare exit code says too little to call two different commands' failures the same.
  const failure = errorLine(text) === '' ? inputHash : failureSignature(text);
  return { ...call, patience: rounds, result: failure, failure };
}

/** A call with bad arguments never ran either, but that is the model's own doing. */
function wasStoppedFromOutside(result: ToolResult): boolean {
  const isRefused = exitOf(result).type === 'refused' && !result.text.includes('InputValidationError');
  return isRefused || (result.isError && /interrupted by user/i.test(result.text.slice(0, 400)));
}

function loopAtEnd(history: PastCall[]): Repeat | undefined {
  for (let length = 1; length <= maxLoopLength; length++) {
    const round = history.slice(-length);
    const patience = Math.max(...round.map((call) => call.patience));
    // A click that is followed by a look at an unchanged page is not repeated on purpose.
    const times = length > 1 && patience === roundsWhenDeliberate ? rounds : patience;
    if (history.length < length * times) continue;
    const calls = history.slice(-length * times);
    if (calls.every((call, index) => !call.told && isSame(call, round[index % length]))) {
      return { kind: 'loop', tools: [...new Set(round.map((call) => call.tool))], times };
    }
  }
  return undefined;
}

function isSame(a: PastCall, b: PastCall | undefined): boolean {
  return a.tool === b?.tool && a.input === b.input && a.result === b.result;
}
