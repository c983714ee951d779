import type { Event } from '../core/events.ts';
import type { World } from '../core/feature.ts';
import type { Step } from '../core/step.ts';
import { discard } from './away.ts';
import { describeChoice, describePlan } from './describe.ts';
import { type IdleState, newAbsence } from './state.ts';
import { idleView } from './view.ts';
import { isCold } from './warmth.ts';

export function runAction(state: IdleState, event: Event, world: World): Step<IdleState> {
  if (event.type !== 'action') return { state };
  const word = event.args.trim().toLowerCase();
  switch (event.name) {
    case 'status':
      return reply({ state }, ...statusLines(state, world));
    case 'refresh':
      return switchRefresh(state, word, world);
    case 'away':
      return switchTimer(state, word, world);
    case 'resume':
    case 'continue':
      // In a launch that is still empty, these two pick up the last piece of work.
      if (world.answered.reply) return { state };
      return event.name === 'resume' ? resume(state, world) : carryOn(state, world);
    default:
      return { state };
  }
}

function switchRefresh(state: IdleState, word: string, world: World): Step<IdleState> {
  const { text, settings } = world;
  if (word === '')
    return reply({ state }, text.idle.refreshSwitch(settings['idle.refresh']), ...statusLines(state, world));
  if (word !== 'on' && word !== 'off') return reply({ state }, text.idle.refreshUsage);
  const isOn = word === 'on';
  const isSummaryLeft = !isOn && settings['idle.awayHandoff'];
  return reply(
    { state, effects: [{ type: 'save-settings', values: { 'idle.refresh': isOn } }] },
    text.idle.refreshSwitch(isOn),
    ...(isSummaryLeft ? [text.idle.summaryStays] : []),
  );
}

function switchTimer(state: IdleState, word: string, { text }: World): Step<IdleState> {
  if (word !== 'pause' && word !== 'resume') {
    return reply({ state }, text.idle.timerSwitch(!state.isTimerPaused), text.idle.awayUsage);
  }
  return reply({ state: { ...state, isTimerPaused: word === 'pause' } }, text.idle.timerSwitch(word === 'resume'));
}

function resume(state: IdleState, { text, conversation }: World): Step<IdleState> {
  const { away } = state;
  if (away.stage === 'writing') return reply({ state }, text.idle.stillWriting);
  if (away.stage === 'resuming') return reply({ state }, text.idle.resuming);
  if (away.stage === 'none' || conversation.isTurnRunning) return reply({ state }, text.idle.noSummary);
  return reply(
    {
      state: { ...state, absence: newAbsence, away: { ...away, stage: 'resuming' } },
      effects: [{ type: 'announce', event: { type: 'handoff/use', recordId: away.recordId } }],
    },
    text.idle.resuming,
  );
}

function carryOn(state: IdleState, { text }: World): Step<IdleState> {
  const { stage } = state.away;
  if (stage === 'none') return reply({ state }, text.idle.noSummary);
  if (stage === 'resuming') return reply({ state }, text.idle.resuming);
  return reply(discard(state), text.idle.carriedOn);
}

function statusLines(state: IdleState, world: World): string[] {
  const { text, nowMs, settings } = world;
  const view = idleView(state, world);
  const { warmth, plan, away } = view;
  const parts = [warmthLine(), describePlan(view, settings['idle.maxRefreshes'], nowMs, text)];
  return [
    text.idle.labelled(text.idle.cache, parts.filter(Boolean).join(' · ')),
    plan.kind === 'rest' && plan.reason === 'short-cache' && text.idle.shortCacheAdvice,
    away.stage === 'ready' && describeChoice(state, away, world),
  ].filter((line) => typeof line === 'string');

  function warmthLine(): string {
    if (!warmth) return text.idle.nothingCached;
    if (isCold(warmth, nowMs)) return `${text.idle.cold} · ${text.idle.rewrites(warmth.rewriteTokens)}`;
    if (!warmth.ttl) return text.idle.likelyWarm;
    return text.idle.warmFor(warmth.expiresAtMs - nowMs);
  }
}

function reply(step: Step<IdleState>, ...lines: string[]): Step<IdleState> {
  return { ...step, answer: { reply: lines } };
}
