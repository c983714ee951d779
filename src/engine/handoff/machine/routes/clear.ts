import type { Effect } from '../../../core/effects.ts';
import { notice } from '../../../core/effects.ts';
import type { World } from '../../../core/feature.ts';
import { withEffects } from '../../../core/step.ts';
import { formatTokens } from '../../../text/figures.ts';
import { clip, plainLine, plainText } from '../../../text/plain.ts';
import { tags } from '../../../text/tags.ts';
import { keepEnds } from '../../content/carried.ts';
import type { Chain } from '../../content/chain.ts';
import { nextPart } from '../../content/parts.ts';
import { closings } from '../../content/prompts.ts';
import type { HandoffRecord } from '../../content/record.ts';
import { asText } from '../../content/sections/section.ts';
import { giveUp } from '../run.ts';
import { type HandoffState, type HandoffStep, noJob } from '../state.ts';
import { inPlaceObstacle } from './obstacles.ts';

export const clearTimerName = 'handoff/clear';

/** From the paste to Claude Code taking the command. */
const enterMs = 15_000;
/** From there to the new conversation: the user's own SessionEnd hooks run in between. */
const swapMs = 120_000;
/** Longer than the bridge waits for an answer. */
const attachMs = 3000;
const titleCharacters = 48;
/** Claude Code takes 100,000 characters of data with a row. */
const shownReplyCharacters = 40_000;

export function clearTimer(world: World, delayMs = enterMs): Effect {
  return { type: 'timer', name: clearTimerName, atMs: world.nowMs + delayMs };
}

/** Gives up on the clear and hands the keys back. The handoff stays ready, for delivery in place. */
export function leaveClear(state: HandoffState): HandoffStep {
  const { job } = state;
  if (job.stage !== 'clearing') return { state };
  return {
    state: { ...state, job: { ...job, stage: 'ready', run: { ...job.run, hasInputSince: true } } },
    effects: [{ type: 'handoff/abort' }],
  };
}

/** Our line did not run. Where no other route is open, the handoff ends here. */
export function missClear(state: HandoffState, world: World): HandoffStep {
  const inPlace = state.job.stage === 'clearing' && inPlaceObstacle(world);
  if (!inPlace) return leaveClear(state);
  return giveUp(state, { inPlace, clear: state.isEnterRebound ? 'enter-rebound' : 'draft' }, world);
}

/** Our `/clear` has not run in the time that it had. */
export function giveUpClear(state: HandoffState, world: World): HandoffStep {
  // It may still be queued behind this turn, whose end sets the timer again.
  if (world.conversation.isTurnRunning && state.ourClear) return missClear({ ...state, ourClear: 'entered' }, world);
  const step = missClear({ ...state, ourClear: undefined }, world);
  // Esc and Up move a queued line back into the prompt box, where the user's next Enter would run it.
  return state.ourClear ? withEffects(step, { type: 'handoff/erase-clear' }) : step;
}

/** Claude Code is about to clear. If the command is ours and no longer wanted, it would erase turns that no summary has. */
export function judgeClear(state: HandoffState, world: World): HandoffStep {
  if (!state.ourClear) return { state };
  if (state.job.stage === 'clearing')
    return { state: { ...state, ourClear: 'allowed' }, effects: [clearTimer(world, swapMs)] };
  return { state: { ...state, ourClear: undefined }, answer: { veto: world.text.handoff.clearVetoed } };
}

/** The new conversation exists. Our answer attaches the handoff before anything can start a turn. */
export function enterCleared(state: HandoffState, oldTitle: string | undefined, world: World): HandoffStep {
  const { job } = state;
  if (!('record' in job)) return { state };
  const { record } = job;
  const chain = nextPart(state.chain, baseTitle(state.chain, oldTitle, record), record);
  return {
    state: {
      ...state,
      chain,
      job: { ...job, stage: 'opening' },
      ourClear: undefined,
      title: partTitle(chain),
      isOpeningTurn: true,
    },
    answer: { context: [freshText(record)], receipts: [record.id] },
    effects: [
      { type: 'announce', event: { type: 'handoff/delivered', fromSessionId: record.sessionId, route: 'clear' } },
      clearTimer(world, attachMs),
    ],
  };
}

/** With `isAttached` false our answer came too late, and the handoff goes by a request of its own. */
export function open(state: HandoffState, isAttached: boolean, world: World): HandoffStep {
  const { job } = state;
  if (job.stage !== 'opening') return { state };
  const { record } = job;
  const text = isAttached ? undefined : freshText(record);
  return {
    state: { ...state, job: noJob, uncarriedId: record.id, backoff: undefined, lastFailure: undefined },
    effects: [
      { type: 'timer', name: clearTimerName, atMs: undefined },
      ...replayLastReply(record, world),
      { type: 'handoff/open', text, line: openingLine(record), activeGoal: record.activeGoal },
      notice('good', world.text.handoff.cleared(formatTokens(job.run.contextTokens))),
    ],
  };
}

export function freshText(record: HandoffRecord): string {
  return asText([record.text, record.afterClear ?? '', closings.fresh]);
}

/** The line holds only our tag and the goal. The goal is in the user's language, which English of ours could switch. */
export function openingLine(record: HandoffRecord): string {
  return `${tags.handoff} ${record.goal}`.trim();
}

export function partTitle(chain: Chain): string {
  return `${chain.title} (${chain.part})`;
}

/** A title that the user gave this part names the parts after it. */
export function baseTitle(chain: Chain, currentTitle: string | undefined, record: HandoffRecord): string {
  const isOurs = chain.title !== undefined && currentTitle?.replace(/ \(\d+\)$/, '') === chain.title;
  const title = (isOurs ? chain.title : currentTitle) ?? chain.title ?? record.goal.replace(/[.。]$/, '');
  return clip(plainLine(title), titleCharacters);
}

function replayLastReply({ lastReply }: HandoffRecord, world: World): Effect[] {
  const text = keepEnds(plainText(lastReply).trim(), shownReplyCharacters);
  return text === '' ? [] : [{ type: 'show-quote', heading: world.text.handoff.lastReply, text }];
}
