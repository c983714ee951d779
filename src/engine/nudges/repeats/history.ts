import { isCheckCommand, reportsFailure } from '../checks.ts';
import type { ToolResult } from '../events.ts';
import { errorLine, failureSignature, hash, resultSignature } from './signature.ts';

export interface PastCall {
  tool: string;
  input: number;
  result: number;
  /** Absent when the call succeeded or the user stopped it. */
  failure?: number;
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
const rounds = 3;
/** A key pressed in a browser, or a test run again to show that it is not flaky, is repeated on purpose. */
const roundsWhenDeliberate = 6;

const stoppedFromOutside =
  /doesn't want to (?:proceed|take this action)|user (?:rejected|denied)|interrupted by user|request interrupted|sibling tool call errored|cancelled: parallel tool call|\[ctx-claude guard\]/i;
const waitingTool = /^(?:BashOutput|TaskOutput|Monitor|Sleep|AskUserQuestion)$|wait|poll/i;
/** Waiting for something, or timing it. */
const waitingCommand = /\b(?:sleep|wait|watch|Start-Sleep|time|hyperfine|bench\w*)\b/;

/** Adds one agent's newest call to its history, and says whether it repeats itself in a way not yet pointed out. */
export function recordCall(history: PastCall[], result: ToolResult): { history: PastCall[]; repeat?: Repeat } {
  const call = describe(result);
  const previous = history.findLast(({ tool, isLook }) => tool === call.tool && !isLook);
  const twins = history.filter((past) => isSame(past, call));
  const isStreak = call.failure !== undefined && call.failure === previous?.failure;
  const withCall = (told?: Repeat['kind'], past = history) => [...past.slice(1 - maxCalls), { ...call, told }];
  const failure = (times: number): Repeat => ({
    kind: 'failure',
    tool: call.tool,
    error: errorLine(result.text),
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

function describe({ tool, input, text, isError, isReadOnly }: ToolResult): PastCall {
  // The model rewords a call's description, and raises its timeout, without changing what it does.
  const { description: _description, timeout: _timeout, ...essence } = input;
  const inputHash = hash(JSON.stringify(tool === 'Bash' ? essence : input));
  const command = typeof input.command === 'string' ? input.command : '';
  const isWaiting = waitingTool.test(tool) || waitingCommand.test(command);
  const isPassingCheck = isCheckCommand(command) && !reportsFailure(text);
  const mayBeDeliberate = !isError && (isPassingCheck || (tool.startsWith('mcp__') && !isReadOnly));
  const patience = isWaiting ? Number.POSITIVE_INFINITY : mayBeDeliberate ? roundsWhenDeliberate : rounds;
  const call = { tool, input: inputHash, result: resultSignature(text), patience };
  if (!isError) return { ...call, isLook: isReadOnly && command !== '' };
  if (stoppedFromOutside.test(text.slice(0, 400))) return { ...call, patience: Number.POSITIVE_INFINITY };
  // A bare exit code says too little to call two different commands' failures the same.
  const failure = errorLine(text) === '' ? inputHash : failureSignature(text);
  return { ...call, result: failure, failure };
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
