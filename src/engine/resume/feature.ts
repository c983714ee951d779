import { type Effect, notice } from '../core/effects.ts';
import type { Event } from '../core/events.ts';
import type { Feature, World } from '../core/feature.ts';
import { reply, type Step } from '../core/step.ts';
import type { LeftOff } from './events.ts';

type ResumeState =
  /** Claude Code has not reported yet. */
  | { stage: 'launching'; pickedId?: string }
  /** The launch opened an empty conversation, and nothing has been sent. `others` tells when to look again. */
  | { stage: 'blank'; leftOff?: LeftOff; others?: string }
  | { stage: 'preparing' }
  | { stage: 'over' };

export interface ResumeView {
  leftOff?: LeftOff;
}

const over: ResumeState = { stage: 'over' };
const look: Effect = { type: 'resume/look' };
const coldTimer = 'resume/cold';

/** Offers the branch's last piece of work to a launch that starts empty. */
export const resumeFeature: Feature<ResumeState, ResumeView> = {
  initial: { stage: 'launching' },
  reduce(state, event, world) {
    switch (state.stage) {
      case 'launching':
        return whileLaunching(state, event, world);
      case 'blank':
        return whileBlank(state, event, world);
      case 'preparing':
        return whilePreparing(state, event, world);
      case 'over':
        return { state };
    }
  },
  view: (state) => (state.stage === 'blank' ? { leftOff: state.leftOff } : {}),
};

function whileLaunching(state: ResumeState & { stage: 'launching' }, event: Event, world: World): Step<ResumeState> {
  if (event.type === 'resume/handoff-picked') return { state: { ...state, pickedId: event.sessionId } };
  const { pickedId } = state;
  // A bridge that is only silent may yet connect: it waits for the trust dialog, or for a slow machine.
  if (event.type === 'bridge-off' && event.reason !== 'silent' && pickedId)
    return { state: over, effects: [notice('error', world.text.resume.notSent(pickedId))] };
  const isOver = event.type === 'session-started' ? event.source !== 'startup' : !pickedId && endsBlank(event);
  if (isOver) return { state: over };
  const { bridge, transcriptPath } = world.conversation;
  if (bridge.state !== 'connected' || transcriptPath === '') return { state };
  return pickedId ? prepare(pickedId) : { state: { stage: 'blank' }, effects: [look] };
}

function whileBlank(state: ResumeState & { stage: 'blank' }, event: Event, world: World): Step<ResumeState> {
  if (endsBlank(event)) return { state: over };
  switch (event.type) {
    case 'resume/found': {
      const { leftOff } = event;
      // Once the cache is cold there may be a choice to offer.
      const atMs = leftOff && leftOff.coldAtMs > world.nowMs ? leftOff.coldAtMs : undefined;
      return { state: { ...state, leftOff }, effects: [{ type: 'timer', name: coldTimer, atMs }] };
    }
    case 'timer':
      return { state, effects: event.name === coldTimer ? [look] : [] };
    // What the last launch left unread is read now, and may give the next step.
    case 'memory/memo-loaded':
      return { state, effects: [look] };
    case 'terminals/located':
      return { state: { ...state, leftOff: undefined }, effects: [look] };
    case 'terminals/read': {
      const begun = event.others.flatMap((other) => (other.contextTokens === undefined ? [] : [other.sessionId]));
      const isTaken = event.others.some(({ sessionId }) => state.leftOff && sessionId === state.leftOff.sessionId);
      const others = begun.join();
      if (!isTaken && others === (state.others ?? '')) return { state };
      return { state: { ...state, others, leftOff: isTaken ? undefined : state.leftOff }, effects: [look] };
    }
    case 'action': {
      const { leftOff } = state;
      if (!leftOff || (event.name !== 'resume' && event.name !== 'continue')) return { state };
      if (world.conversation.status !== 'idle') return reply({ state }, world.text.resume.notIdle);
      const { sessionId, handoff } = leftOff;
      if (handoff && event.name === 'resume') return reply(prepare(sessionId), world.text.resume.preparing);
      const reopen: Effect = { type: 'resume/reopen', sessionId, awayId: handoff?.awayId };
      // The offer stays until Claude Code has opened the conversation, which a hook of the user's can refuse.
      return reply({ state, effects: [reopen] }, world.text.resume.reopening);
    }
    default:
      return { state };
  }
}

/** A message sent meanwhile does not stop the handoff, which the user asked for. Leaving the conversation does. */
function whilePreparing(state: ResumeState, event: Event, { text, conversation }: World): Step<ResumeState> {
  switch (event.type) {
    case 'resume/prepared':
      return { state: over, effects: [{ type: 'announce', event: { type: 'handoff/use', recordId: event.recordId } }] };
    case 'resume/failed': {
      const failure = notice('error', text.resume.failed(event.detail));
      if (conversation.humanMessages > 0) return { state: over, effects: [failure] };
      return { state: { stage: 'blank' }, effects: [failure, look] };
    }
    case 'session-started':
      return { state: over };
    case 'action':
      return event.name === 'resume' || event.name === 'continue' ? reply({ state }, text.resume.preparing) : { state };
    default:
      return { state };
  }
}

function prepare(sessionId: string): Step<ResumeState> {
  return { state: { stage: 'preparing' }, effects: [{ type: 'resume/prepare', sessionId }] };
}

function endsBlank({ type }: Event): boolean {
  return ['session-started', 'prompt-entered', 'turn-started', 'handoff/delivered'].includes(type);
}
