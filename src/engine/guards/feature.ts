import { planStop } from '../conversation/plan.ts';
import type { Effect } from '../core/effects.ts';
import { logged, notice } from '../core/effects.ts';
import type { Event } from '../core/events.ts';
import type { Feature, World } from '../core/feature.ts';
import type { Step } from '../core/step.ts';
import { readGuardCommand } from './authoring/changes.ts';
import { answerCall, judgeCall, letThrough, noteResult, saveCalls } from './calls.ts';
import type { DraftScope } from './events.ts';
import { type Guard, isOn, waitingSets } from './guard.ts';
import { telltaleOf } from './matcher/telltale.ts';
import { type GuardsState, type GuardsView, initialGuardsState } from './state.ts';
import { toolNames } from './tools.ts';

/** Longer than a wait for the lock on the guards file. */
const commandHoldMs = 35_000;

export const guardsFeature: Feature<GuardsState, GuardsView> = { initial: initialGuardsState, reduce, view };

function reduce(state: GuardsState, event: Event, world: World): Step<GuardsState> {
  switch (event.type) {
    case 'launched':
    case 'guards/changed':
      return { state, effects: [{ type: 'guards/load' }] };
    case 'guards/loaded':
      return {
        state: { ...state, guards: event.guards, problem: undefined, revision: state.revision + 1 },
        effects: [watchTools(event.guards)],
      };
    case 'guards/unreadable':
      return {
        state: { ...state, problem: event.problem, revision: state.revision + 1 },
        effects: [watchTools(state.guards), notice('error', event.problem)],
      };
    case 'tool-call':
      return judgeCall(state, event, world);
    case 'guards/judged':
      return answerCall(state, event, world);
    case 'guards/judge-failed':
      return letThrough(state, event.eventId, event.cause, world);
    case 'hold-expired':
      return letThrough(state, event.eventId, world.text.guards.judgeTimedOut, world);
    case 'tool-result':
      return noteResult(state, event, world);
    case 'turn-ended':
      return saveCalls(state);
    case 'guards/hits-saved':
      return { state: { ...state, revision: state.revision + 1 } };
    case 'action':
      if (event.name === 'status') return { state, answer: { reply: [world.text.guards.status(view(state))] } };
      return event.name === 'guard' ? runCommand(state, event, world) : { state };
    case 'guards/replied':
      return { state, effects: [{ type: 'answer', eventId: event.eventId, answer: { reply: event.lines } }] };
    case 'usage/limit-over':
    case 'memory/changed':
      return mayDraftUnasked(world) ? queueDraft(state, { kind: 'automatic' }) : { state };
    case 'guards/draft-wanted':
      return queueDraft(state, { kind: 'entry', entryId: event.entryId });
    case 'guards/drafting':
      return { state: { ...state, isDrafting: true } };
    case 'guards/drafted':
      return finishDraft(state, event, world);
    default:
      return { state };
  }
}

function view({ guards, problem, hits, recentHits, isDrafting, revision }: GuardsState): GuardsView {
  const counts = { on: guards.filter(isOn).length, waiting: waitingSets(guards).length };
  return { ...counts, problem, hits, recentHits, isDrafting, revision };
}

function watchTools(guards: Guard[]): Effect {
  const active = guards.filter(isOn);
  const tools = [...new Set(active.flatMap((guard) => toolNames(guard.tool)))];
  return { type: 'watch-tools', watched: { tools, telltale: telltaleOf(active) } };
}

function runCommand(state: GuardsState, action: Event & { type: 'action' }, world: World): Step<GuardsState> {
  const command = readGuardCommand(action.args);
  const { eventId, text } = world;
  if (!command) return { state, answer: { reply: [text.guards.usage] } };
  if (command.kind === 'suggest') {
    return { ...queueDraft(state, { kind: 'suggest' }), answer: { reply: [text.guards.suggesting] } };
  }
  const effect: Effect =
    command.kind === 'list'
      ? { type: 'guards/list', eventId }
      : {
          type: 'guards/change',
          eventId,
          id: command.id,
          change: command.change,
          isUsers: action.source !== 'command',
        };
  return { state, effects: [effect], holdMs: commandHoldMs };
}

function mayDraftUnasked({ isPaused, settings, conversation, nowMs }: World): boolean {
  if (planStop({ conversation, nowMs })) return false;
  return !isPaused && settings['notes.auto'] && conversation.bridge.state === 'connected';
}

function queueDraft(state: GuardsState, scope: DraftScope): Step<GuardsState> {
  const isQueued = state.draftQueue.slice(1).some((queued) => JSON.stringify(queued) === JSON.stringify(scope));
  if (isQueued) return { state };
  const effects: Effect[] = state.draftQueue.length === 0 ? [{ type: 'guards/draft', scope }] : [];
  return { state: { ...state, draftQueue: [...state.draftQueue, scope] }, effects };
}

function finishDraft(state: GuardsState, event: Event & { type: 'guards/drafted' }, world: World): Step<GuardsState> {
  const draftQueue = state.draftQueue.slice(1).filter(({ kind }) => kind !== 'automatic' || mayDraftUnasked(world));
  // The pane's Inbox line shows a draft for as long as it waits.
  const effects = event.notices.map(({ tone, text }) => (tone === 'good' ? logged : notice)(tone, text));
  if (draftQueue[0]) effects.push({ type: 'guards/draft', scope: draftQueue[0] });
  return { state: { ...state, draftQueue, isDrafting: false }, effects };
}
