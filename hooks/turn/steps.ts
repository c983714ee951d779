import type { EngineInterface, On } from 'claude-code';
import { restorePoint } from '../compaction/arming.ts';
import { tell, tellSoon } from '../link/link.ts';
import { longTextCharacters, trimText } from '../link/trim.ts';
import { measure } from '../measure.ts';
import { noticeCompaction } from '../policy/stand-ins.ts';
import { hookState } from '../policy/state.ts';
import type { Report } from '../protocol.ts';

/** The "model" of a row that Claude Code makes up, such as an API error. */
const standInModel = '<synthetic>';
/** The cache's expiry moves when a response has ended, which can be just after its last tool has started. */
const responseEndMs = 1000;
/** After this much growth the supervisor hears of a batch's end at once, since a handoff may be due. */
const urgentGrowthTokens = 5000;

/** The text of the blocks since the last report. Undefined if there was no block. */
let unreportedText: string | undefined;
let toolCalls = 0;
let results = 0;
/** The first row of the response under way. Its later rows can stand after the results of its first calls. */
let responseRowId: string | undefined;
let hasForked = false;
let reporting = Promise.resolve();
/** Set from the start of a response's first tool to the end of its last. */
let measureAtMs: number | undefined;
let isTimerSet = false;
let contextTokens = 0;
let urgentAtTokens = 0;

/**
 * Follows the main conversation's responses by their stored rows. A `turn.step` hook would be simpler, but every
 * streamed word passes through it: that more than doubles Claude Code's work on a long reply.
 */
export function hookSteps(on: On): void {
  on('session.append', { door: 'response' }, async ($, e, next) => {
    if (e.agentId || e.origin.kind !== 'model' || e.origin.model === standInModel) return next(e);
    // The request went out with no compaction. The response's commands must not inherit the variable.
    await restorePoint($);
    // Under a policy a batch is known to have ended only when the next response begins.
    if (hookState() === 'policy' && toolCalls > 0 && results >= toolCalls) await endBatch($);
    if (responseRowId === undefined) await noticeCompaction($);
    responseRowId ??= e.uuid;
    const { content } = e.message;
    unreportedText =
      (unreportedText ?? '') + content.map((block) => (block.type === 'text' ? block.text : '')).join('');
    toolCalls += content.filter((block) => block.type === 'tool_use').length;
    // The tool of this block may have to wait an hour for an earlier one.
    if (measureAtMs !== undefined) void reportResponseSoFar($);
    return next(e);
  });
}

export function countResults(on: On): void {
  on('session.append', { door: 'tool-result' }, (_$, e, next) => {
    if (!e.agentId) results += 1;
    return next(e);
  });
}

export async function endBatch($: EngineInterface): Promise<void> {
  await endResponse($);
  if (Math.abs(contextTokens - urgentAtTokens) < urgentGrowthTokens) return tellSoon({ type: 'batch-ended' });
  urgentAtTokens = contextTokens;
  tell({ type: 'batch-ended' });
}

/** The next report then says what the request read from the cache, which takes a full measurement. */
export function noteFork(): void {
  hasForked = true;
}

/** For when a tool starts: by then its row is stored, and Claude Code's figures include it. Never rejects. */
export function reportResponseSoFar($: EngineInterface): Promise<void> {
  measureAtMs = Date.now() + responseEndMs;
  measureWhenDue($);
  return report($);
}

/** One timer serves many calls, because setting or cancelling one is a round trip to Claude Code. */
function measureWhenDue($: EngineInterface): void {
  if (isTimerSet || measureAtMs === undefined) return;
  isTimerSet = true;
  const dueMs = measureAtMs;
  $.clock.after(Math.max(1, dueMs - Date.now()), () => {
    isTimerSet = false;
    if (measureAtMs === dueMs) void measure($, 'quick');
    else measureWhenDue($);
  });
}

export function endResponse($: EngineInterface): Promise<void> {
  measureAtMs = undefined;
  const reported = report($);
  toolCalls = 0;
  results = 0;
  responseRowId = undefined;
  return reported;
}

function report($: EngineInterface): Promise<void> {
  if (unreportedText === undefined) return reporting;
  const step: Report = { type: 'step', text: trimText(unreportedText, longTextCharacters), toolCalls, responseRowId };
  const depth = hasForked ? 'full' : 'step';
  unreportedText = undefined;
  hasForked = false;
  reporting = reporting.then(async () => {
    const context = await measure($, depth);
    const cacheReadTokens = context?.breakdown?.apiUsage?.cache_read_input_tokens;
    contextTokens = context?.tokens ?? contextTokens;
    // Words may call for a reminder, which should ride on this response's results.
    (step.text === '' ? tellSoon : tell)({ ...step, contextTokens: context?.tokens, cacheReadTokens });
  });
  return reporting;
}
