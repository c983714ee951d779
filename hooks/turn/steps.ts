// Follows the main conversation's responses by looking at its rows and figures while a tool runs, which is free.
// A hook on each row or batch would be exact, but Claude Code waits 5 to 10 ms for each one. A `turn.step` hook carries
// every streamed word, which more than doubles Claude Code's work on a long reply.
import type { EngineInterface, SessionMessage, SessionUsage, TurnCompleteInput } from 'claude-code';
import { lowerPointIfWanted } from '../compaction/arming.ts';
import { tell, tellSoon } from '../link/link.ts';
import { longTextCharacters, trimText } from '../link/trim.ts';
import { measure } from '../measure.ts';
import { noticeCompaction } from '../policy/stand-ins.ts';
import { createQueue } from '../queue.ts';
import { forgetLastRow, readNewRows, skipStoredRows } from './rows.ts';

interface Response {
  /** Its later rows can stand after the results of its first calls. */
  firstRowId: string | undefined;
  contextTokens: number | undefined;
  callIds: string[];
  hasEnded: boolean;
}

type Ending = TurnCompleteInput['reason'];

/** A response can stream on long after its first tool has started. The wait doubles with each look. */
const firstWaitMs = 500;
const longestWaitMs = 8000;
/** After this much growth the supervisor hears of a batch's end at once, since a handoff may be due. */
const urgentGrowthTokens = 5000;

let response: Response | undefined;
/** The one before it in this turn. */
let previous: Response | undefined;
/** The rows of the response that no step has told of. */
let unreported: SessionMessage[] = [];
const finishedCalls = new Set<string>();
let runningCalls = 0;
/** As it stood before the response under way. */
let endMark: number | undefined;
let hasForked = false;
let isTimerSet = false;
let urgentAtTokens = 0;
const inTurn = createQueue();

export function beginSteps($: EngineInterface): void {
  void inTurn(async () => {
    const [usage] = await Promise.all([$.session.usage(), skipStoredRows($)]);
    endMark = endMarkOf(usage);
  });
}

/** Resolves once the call's response has been reported as far as it goes. Never rejects. */
export function startCall($: EngineInterface): Promise<void> {
  runningCalls += 1;
  return inTurn(() => look($, 'call'));
}

/** Once no call is left, the next request may be about to go. Never rejects. */
export async function endCall($: EngineInterface, callId: string, signal: AbortSignal): Promise<void> {
  await inTurn();
  runningCalls -= 1;
  finishedCalls.add(callId);
  if (runningCalls > 0 || !areCallsFinished() || signal.aborted) return;
  if (response?.hasEnded) endBatch();
  else void inTurn(() => look($, 'progress'));
  await lowerPointIfWanted($);
}

/** For a stop and a turn's end. Never rejects. */
export function endResponse($: EngineInterface, ending: Ending): Promise<void> {
  return inTurn(async () => {
    await look($, ending);
    response = undefined;
    previous = undefined;
    finishedCalls.clear();
  });
}

/** For after a compaction. */
export function forgetRows(): void {
  previous = undefined;
  forgetLastRow();
}

/** The next report then says what the request read from the cache, which takes a full measurement. */
export function noteFork(): void {
  hasForked = true;
}

async function look($: EngineInterface, occasion: 'call' | 'progress' | Ending, waitMs = firstWaitMs): Promise<void> {
  await noticeCompaction($);
  // The figures come first: if they say that the response has ended, the rows then hold all of it.
  const usage = await measure($, hasForked ? 'full' : 'step');
  const rows = await readNewRows($, occasion === 'call' || occasion === 'answer');
  // After a failure the last row is Claude Code's own error message.
  if ((occasion === 'error' || occasion === 'refusal') && rows.at(-1)?.toolUses.length === 0) rows.pop();
  for (const row of rows) takeRow(row, usage);

  const isOver = occasion !== 'call' && occasion !== 'progress';
  if (isOver || unreported.some((row) => row.toolUses.length > 0)) reportStep(usage);
  if (response && usage && endMarkOf(usage) !== endMark) {
    response.hasEnded = true;
    endMark = endMarkOf(usage);
  }
  if (isOver || !response?.callIds.length) return;
  if (!response.hasEnded) lookAgain($, waitMs);
  else if (runningCalls === 0 && areCallsFinished()) endBatch();
}

function takeRow(row: SessionMessage, usage: SessionUsage | undefined): void {
  for (const result of row.toolResults ?? []) finishedCalls.add(result.tool_use_id);
  if (row.role !== 'assistant') return;
  const contextTokens = usage?.context.tokens;
  // All rows of a response answer one request, and each request is larger than the last.
  const isSameSize = (other: Response | undefined) => Boolean(contextTokens) && contextTokens === other?.contextTokens;
  if (response?.callIds.length && areCallsFinished() && (response.hasEnded || !isSameSize(response))) {
    if (!response.hasEnded) endMark = usage && endMarkOf(usage);
    endBatch();
  }
  // A handoff keeps the rows from the first one on. Should a response have been ended too early, none of it is lost.
  const firstRowId = isSameSize(previous) ? previous?.firstRowId : row.uuid;
  response ??= { firstRowId, contextTokens, callIds: [], hasEnded: false };
  response.callIds.push(...row.toolUses.map((use) => use.tool_use_id));
  unreported.push(row);
}

function reportStep(usage: SessionUsage | undefined): void {
  if (!response || unreported.length === 0) return;
  const text = unreported.map((row) => row.text).join('');
  unreported = [];
  hasForked = false;
  // Words may call for a reminder, which should ride on this response's results.
  (text === '' ? tellSoon : tell)({
    type: 'step',
    text: trimText(text, longTextCharacters),
    toolCalls: response.callIds.length,
    responseRowId: response.firstRowId,
    contextTokens: usage?.context.tokens,
    cacheReadTokens: usage?.context.breakdown?.apiUsage?.cache_read_input_tokens,
  });
}

function endBatch(): void {
  reportStep(undefined);
  const contextTokens = response?.contextTokens ?? urgentAtTokens;
  const isUrgent = Math.abs(contextTokens - urgentAtTokens) >= urgentGrowthTokens;
  if (isUrgent) urgentAtTokens = contextTokens;
  (isUrgent ? tell : tellSoon)({ type: 'batch-ended' });
  previous = response;
  response = undefined;
  finishedCalls.clear();
}

function areCallsFinished(): boolean {
  return response?.callIds.every((callId) => finishedCalls.has(callId)) ?? true;
}

/** A figure that moves when a response ends. The cost moves for subagents too, so it serves only without a cache. */
function endMarkOf({ promptCache, cost }: SessionUsage): number | undefined {
  return promptCache?.expiresAt ?? cost?.usd;
}

/** One timer serves many calls, because setting or cancelling one is a round trip to Claude Code. */
function lookAgain($: EngineInterface, waitMs: number): void {
  if (isTimerSet) return;
  isTimerSet = true;
  $.clock.after(waitMs, () => {
    isTimerSet = false;
    if (response && !response.hasEnded) void inTurn(() => look($, 'progress', Math.min(2 * waitMs, longestWaitMs)));
  });
}
