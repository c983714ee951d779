import { planStop } from '../../../conversation/plan.ts';
import type { TranscriptRow } from '../../../conversation/reports.ts';
import { logged, notice } from '../../../core/effects.ts';
import type { Event } from '../../../core/events.ts';
import type { World } from '../../../core/feature.ts';
import { andThen, withEffects } from '../../../core/step.ts';
import { formatTokens } from '../../../text/figures.ts';
import { samePart } from '../../content/parts.ts';
import { closings } from '../../content/prompts.ts';
import { asText } from '../../content/sections/section.ts';
import { budgetTokens } from '../budgets.ts';
import { abandon, changeRun, fail, hasOutgrown, isForDelivery, requestOf, startRun } from '../run.ts';
import { type HandoffState, type HandoffStep, noJob, type Written } from '../state.ts';
import { countTailRows } from '../tail.ts';
import { hindrance } from '../trigger.ts';
import { describeMs, leaveToClaude } from './native.ts';
import { hasRoomToFork } from './obstacles.ts';

/** A summary is asked for twice at most. */
const summaryTries = 2;

type Compacting = Event & { type: 'compacting' };

export function answerCompaction(state: HandoffState, event: Compacting, world: World): HandoffStep {
  const { job } = state;
  const { trigger } = event;
  if (trigger === 'user' || job.stage === 'native') return leaveToClaude(state, world);
  const veto = { veto: world.text.handoff.cancelled };
  if (trigger === 'ours' && job.stage !== 'compacting' && job.stage !== 'armed') return { state, answer: veto };

  const isCurrent = 'run' in job && isForDelivery(job.run.kind) && !hasOutgrown(job.run, world);
  const placed = isCurrent && 'record' in job && place(state, job, event.rows, world);
  if (placed) return placed;
  // Nothing forces this compaction, so the turn goes on, and its next step asks for a fresh summary.
  if (trigger === 'ours' && job.stage === 'armed') return { ...abandon(state, '', world), answer: veto };
  return holdForSummary(state, event, isCurrent && job.stage === 'writing', world);
}

/** The summary that a compaction was waiting for has arrived. */
export function releaseCompaction(state: HandoffState, { run, record }: Written, world: World): HandoffStep {
  const { heldCompaction, ...released } = run;
  if (!heldCompaction) return { state };
  const placed = place(state, { run: released, record }, heldCompaction.rows, world);
  if (!placed?.answer) return fail(state, world.text.handoff.cause('delivery'), world);
  return { state: placed.state, effects: [{ type: 'answer', eventId: heldCompaction.eventId, answer: placed.answer }] };
}

/** Claude Code has taken our answer. The handoff is in its transcript now, so it counts as delivered. */
export function finishInPlace(state: HandoffState, world: World): HandoffStep {
  const { job } = state;
  if (job.stage !== 'placing') return { state };
  const { id, sessionId } = job.record;
  const chain = samePart(state.chain, job.record);
  return withEffects(
    { state: { ...state, chain, job: noJob, uncarriedId: id, backoff: undefined, lastFailure: undefined } },
    { type: 'handoff/settle', recordId: id, state: 'delivered' },
    { type: 'announce', event: { type: 'handoff/delivered', fromSessionId: sessionId, route: 'in-place' } },
    notice('good', world.text.handoff.placed(formatTokens(job.replacedTokens))),
  );
}

/** Claude Code cannot go on without compacting, so it waits for our summary if we can write one. */
function holdForSummary(state: HandoffState, event: Compacting, isComing: boolean, world: World): HandoffStep {
  const text = world.text.handoff;
  const heldCompaction = { eventId: world.eventId, rows: event.rows };
  const holdMs = summaryTries * world.settings['handoff.timeout'] + describeMs;
  if (isComing) return { state: changeRun(state, { heldCompaction }), holdMs };

  const request = requestOf(state.job);
  const isAskedFor = event.trigger === 'ours' || request?.kind === 'forced';
  const hindered = planStop(world) ? 'plan-limit' : !isAskedFor && hindrance(state, world);
  if (hindered) return withEffects(leaveToClaude(state, world), logged('info', text.native(text.hindrance(hindered))));
  return andThen(abandon(state, text.cancelled, world), (idle) => {
    const { canFork } = world.conversation;
    if (canFork && hasRoomToFork(world))
      return { ...startRun(idle, 'mid-turn', world, { heldCompaction, focus: request?.focus }), holdMs };
    const cause = text.cause(canFork ? 'no-room' : 'nothing-to-fork');
    return withEffects(leaveToClaude(idle, world), notice('info', text.native(cause)));
  });
}

/** Answers with the handoff and the rows that follow it. Undefined when the summary is not of these rows. */
function place(
  state: HandoffState,
  { run, record }: Written,
  rows: TranscriptRow[],
  world: World,
): HandoffStep | undefined {
  const exchangeTokens = run.kind === 'mid-turn' ? 0 : budgetTokens('lastExchange', world);
  const keepRows = countTailRows(rows, { markId: record.markId, exchangeTokens });
  if (keepRows === undefined) return undefined;
  const { isTurnRunning, contextTokens = run.contextTokens } = world.conversation;
  const text = asText([record.text, isTurnRunning ? closings.midTurn : closings.inPlace]);
  return {
    state: { ...state, job: { stage: 'placing', run, record, replacedTokens: contextTokens } },
    answer: { compaction: { kind: 'replace', text, keepRows, standIn: record.afterClear }, receipts: [record.id] },
  };
}
