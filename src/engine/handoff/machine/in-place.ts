import type { TranscriptRow } from '../../conversation/reports.ts';
import type { Answer } from '../../core/answer.ts';
import { notice } from '../../core/effects.ts';
import type { Event } from '../../core/events.ts';
import type { World } from '../../core/feature.ts';
import { andThen } from '../../core/step.ts';
import { formatTokens } from '../../text/figures.ts';
import { asText } from '../content/compose.ts';
import { closings } from '../content/prompts.ts';
import type { HandoffRecord } from '../content/record.ts';
import { abandon, changeRun, runOf, startRun } from './run.ts';
import type { HandoffState, Run } from './state.ts';
import { factsOf, type HandoffStep, noJob, shareOfLimit } from './step.ts';
import { countTailRows } from './tail.ts';
import { hindrance } from './trigger.ts';

/** For looking up the branch and the dirty files. */
const describeMs = 8000;

/** Whether so much came after the summary that keeping it verbatim would defeat the handoff. */
export function hasOutgrown(run: Run, world: World): boolean {
  const grownTokens = (world.conversation.contextTokens ?? 0) - run.contextTokens;
  return !run.isChosen && grownTokens > shareOfLimit(world, 0.15, 5000, 40_000);
}

export function answerCompaction(
  state: HandoffState,
  event: Event & { type: 'compacting' },
  world: World,
): HandoffStep {
  const { job } = state;
  const { trigger, rows } = event;
  if (trigger === 'user') return leaveToClaude(state, world);
  if (trigger === 'ours' && job.stage !== 'compacting')
    return { state, answer: { veto: world.text.handoff.cancelled } };

  const run = runOf(job);
  const isUsable = run && run.kind !== 'preview' && run.kind !== 'away' && !hasOutgrown(run, world);
  const answer = isUsable && 'record' in job && replacement(state, run, job.record, rows, world);
  if (answer) return { state: { ...state, job: { ...job, stage: 'compacting' } }, answer };

  const heldCompaction = { eventId: world.eventId, rows };
  const holdMs = 2 * world.settings['handoff.timeout'] + describeMs;
  if (isUsable && job.stage === 'writing') return { state: changeRun(state, { heldCompaction }), holdMs };
  const isAskedFor = trigger === 'ours' || run?.kind === 'forced' || (job.stage === 'queued' && job.kind === 'forced');
  if (!isAskedFor && hindrance(state, world)) return leaveToClaude(state, world);
  const restarted = andThen(abandon(state, world.text.handoff.cancelled, world), (idle) =>
    startRun(idle, 'mid-turn', world, { heldCompaction }),
  );
  return { ...restarted, holdMs };
}

/** The summary that a compaction was waiting for has arrived. */
export function releaseCompaction(state: HandoffState, run: Run, record: HandoffRecord, world: World): HandoffStep {
  const { heldCompaction, ...rest } = run;
  if (!heldCompaction) return { state };
  const answer = replacement(state, run, record, heldCompaction.rows, world);
  if (answer) {
    return {
      state: { ...state, job: { stage: 'compacting', run: rest, record } },
      effects: [{ type: 'answer', eventId: heldCompaction.eventId, answer }],
    };
  }
  return run.kind === 'mid-turn' ? abandon(state, '', world) : startRun(state, 'mid-turn', world, { heldCompaction });
}

/** Claude Code has taken our answer. */
export function finishInPlace(state: HandoffState, world: World): HandoffStep {
  const { job } = state;
  if (job.stage !== 'compacting') return { state };
  const { id, sessionId } = job.record;
  const chain = { ...state.chain, lastRecordId: id, clearedSessionId: undefined, isSuspended: undefined };
  const size = formatTokens(world.conversation.contextTokens ?? job.run.contextTokens);
  return {
    state: {
      ...state,
      chain,
      job: noJob,
      uncarriedId: id,
      awayId: undefined,
      backoff: undefined,
      lastFailure: undefined,
    },
    effects: [
      { type: 'announce', event: { type: 'handoff/delivered', fromSessionId: sessionId, route: 'in-place' } },
      notice('good', world.text.handoff.placed(size)),
    ],
  };
}

function leaveToClaude(state: HandoffState, world: World): HandoffStep {
  const effect = { type: 'handoff/describe', eventId: world.eventId, facts: factsOf(state, world) } as const;
  return { state, effects: [effect], holdMs: describeMs };
}

function replacement(
  state: HandoffState,
  run: Run,
  record: HandoffRecord,
  rows: TranscriptRow[],
  world: World,
): Answer | undefined {
  const isForkedMidTurn = run.kind === 'mid-turn';
  const keepRows = countTailRows(rows, {
    markId: record.markId,
    exchangeTokens: isForkedMidTurn ? 0 : shareOfLimit(world, 0.05, 2000, 16_000),
    unseenCalls: isForkedMidTurn ? state.lastStepCalls : 0,
  });
  if (keepRows === undefined) return undefined;
  const text = asText([record.text, world.conversation.isTurnRunning ? closings.midTurn : closings.inPlace]);
  return { compaction: { kind: 'replace', text, keepRows }, receipts: [record.id] };
}
