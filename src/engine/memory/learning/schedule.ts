import { planStop } from '../../conversation/plan.ts';
import type { Effect } from '../../core/effects.ts';
import { logged, notice } from '../../core/effects.ts';
import type { Event } from '../../core/events.ts';
import type { World } from '../../core/feature.ts';
import { andThen, type Step } from '../../core/step.ts';
import type { RunOutcome, Schedule, Trigger } from '../events.ts';
import type { MemoryState } from '../state.ts';
import { readsAsTeaching } from './cues.ts';
import { happeningsOf } from './happenings.ts';
import { describeOutcome, isNews } from './outcome.ts';
import type { Happening } from './slice.ts';

/** Records the conversation, and decides when the notes model reads it. */
export function reduceSchedule(state: MemoryState, event: Event, world: World): Step<MemoryState> {
  const happenings = happeningsOf(event);
  // Whatever the user types on refusing a call corrects Claude, however it is worded.
  const isRefusal = event.type === 'tool-result' && event.isError;
  if (happenings.length > 0) return record(state, happenings, isRefusal, world);
  switch (event.type) {
    case 'turn-ended':
      if (event.agentId || event.reason === 'error') return { state };
      // A correction often ends with the user pressing Esc, so it does not wait for a turn that is answered.
      if (state.hasCorrection) return automatically(state, 'correction', world);
      return event.reason === 'answer' && state.messages >= world.settings['notes.every']
        ? automatically(state, 'messages', world)
        : { state };
    case 'idle/began':
      return automatically(state, 'idle', world);
    case 'handoff/started':
      return event.kind === 'preview' ? { state } : automatically(state, 'handoff', world);
    case 'usage/limit-over':
      return andThen(state.running ? { state } : startQueued(state, world), (next) => seekLeftovers(next, world));
    case 'hello':
    case 'memory/surveyed':
      return seekLeftovers(state, world);
    case 'action':
      return event.name === 'distill' ? obey(state, event.args, world) : { state };
    case 'memory/run-ended':
      return finish(state, event.outcome, world);
    case 'memory/model-replaced':
      return { state, effects: [notice('info', world.text.memory.modelReplaced(event.wanted, event.used))] };
    default:
      return { state };
  }
}

export function scheduleOf(state: MemoryState, world: World): Schedule {
  if (state.running) return 'running';
  if (!world.conversation.keepsHistory) return 'no-history';
  if (state.overview?.isHomeFolder) return 'home';
  if (!isAutomatic(state, world)) return 'off';
  return state.hasCorrection ? 'due' : 'automatic';
}

function isAutomatic(state: MemoryState, world: World): boolean {
  return world.settings['notes.auto'] && !world.isPaused && !state.overview?.isHomeFolder;
}

/** The `api` backend has a key of its own, which the plan's limit does not touch. */
function waitsForPlan(world: World): boolean {
  return world.settings['notes.backend'] !== 'api' && planStop(world) !== undefined;
}

function record(
  state: MemoryState,
  happenings: Happening[],
  isRefusal: boolean,
  { conversation, nowMs }: World,
): Step<MemoryState> {
  // Claude Code was told to keep no history, so we keep none either.
  if (!conversation.keepsHistory) return { state };
  const said = happenings.filter(({ role }) => role === 'user');
  // The model's words alone, such as its answer to a handoff, are not worth a request.
  const hasUnread = state.hasUnread || happenings.some(({ role }) => role !== 'assistant');
  const hasCorrection = state.hasCorrection || said.some(({ text }) => isRefusal || readsAsTeaching(text));
  const isSame = said.length === 0 && hasUnread === state.hasUnread;
  return {
    state: isSame ? state : { ...state, messages: state.messages + said.length, hasUnread, hasCorrection },
    effects: happenings.map((happening) => ({
      type: 'memory/record',
      happening,
      conversation: conversation.id,
      atMs: nowMs,
    })),
  };
}

function automatically(state: MemoryState, trigger: Trigger, world: World): Step<MemoryState> {
  if (!state.hasUnread || !isAutomatic(state, world)) return { state };
  if (!state.running && !waitsForPlan(world)) return start(state, trigger);
  // A run for the count of messages is due again at the next turn's end, so only other triggers are queued.
  return trigger === 'messages' ? { state } : { state: { ...state, queued: state.queued ?? trigger } };
}

function seekLeftovers(state: MemoryState, world: World): Step<MemoryState> {
  if (state.hasSoughtLeftovers || !state.overview || world.conversation.bridge.state !== 'connected') return { state };
  if (waitsForPlan(world)) return { state };
  const sought = { ...state, hasSoughtLeftovers: true };
  const isWanted = state.overview.hasLeftovers && isAutomatic(state, world) && !state.running;
  return isWanted ? start(sought, 'leftover') : { state: sought };
}

function obey(state: MemoryState, args: string, { text }: World): Step<MemoryState> {
  const word = args.trim().toLowerCase();
  if (word === 'on' || word === 'off') {
    const effects: Effect[] = [{ type: 'save-settings', values: { 'notes.auto': word === 'on' } }];
    return { state, effects, answer: { reply: [word === 'on' ? text.memory.turnedOn : text.memory.turnedOff] } };
  }
  if (word !== '') return { state, answer: { reply: [text.memory.runUsage] } };
  if (state.running) return { state: { ...state, queued: 'asked' }, answer: { reply: [text.memory.queued] } };
  return { ...start(state, 'asked'), answer: { reply: [text.memory.started] } };
}

function start(state: MemoryState, trigger: Trigger): Step<MemoryState> {
  const checkpoint =
    trigger === 'leftover' ? {} : { messages: 0, queued: undefined, hasUnread: false, hasCorrection: false };
  return {
    state: { ...state, ...checkpoint, running: trigger },
    effects: [{ type: 'memory/run', trigger, instructionFiles: state.instructionFiles }],
  };
}

/** After a failure the text is still on disk, and the next trigger reads it again. */
function finish(before: MemoryState, outcome: RunOutcome, world: World): Step<MemoryState> {
  const state: MemoryState = {
    ...before,
    running: undefined,
    hasUnread: before.hasUnread || outcome.failure !== undefined,
    last: outcome.conversations > 0 || outcome.failure ? { ...outcome, atMs: world.nowMs } : before.last,
  };
  // The pane counts what is new and what waits for as long as that is true, so an unasked result is only logged.
  const report = before.running === 'asked' || outcome.failure ? notice : logged;
  const isReported = before.running === 'asked' || isNews(outcome);
  const notices = isReported
    ? [report(outcome.failure ? 'warning' : 'good', describeOutcome(outcome, world.text))]
    : [];
  return andThen({ state, effects: notices }, (next) => startQueued(next, world));
}

function startQueued({ queued, ...state }: MemoryState, world: World): Step<MemoryState> {
  if (!queued) return { state };
  return queued === 'asked' ? start(state, queued) : automatically(state, queued, world);
}
