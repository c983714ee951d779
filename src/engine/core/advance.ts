import { isLate, isOwnResult } from '../conversation/reduce.ts';
import { textFor } from '../messages/table.ts';
import { errorMessage } from '../text/errors.ts';
import { actionForCommand } from './actions.ts';
import { type Answer, mergeAnswers } from './answer.ts';
import { type Effect, notice } from './effects.ts';
import type { Event } from './events.ts';
import type { Feature, World } from './feature.ts';
import { reduceCore } from './reduce.ts';
import { type FeatureName, type FeatureViews, features } from './registry.ts';
import type { Snapshot } from './snapshot.ts';
import type { EngineState } from './state.ts';
import type { Step } from './step.ts';

export interface Advance {
  state: EngineState;
  effects: Effect[];
  answer: Answer;
  /** One for each feature that will answer later. */
  holdsMs: number[];
}

const featureList = Object.entries(features) as [FeatureName, Feature<unknown, unknown>][];

/** Gives one event to the core, then to each feature in order. A feature that throws loses only its own step. */
export function advance(before: EngineState, incoming: Event, nowMs: number, eventId: number): Advance {
  const isIgnored = isLate(before.conversation, incoming) || isOwnResult(before.conversation, incoming);
  if (isIgnored) return { state: before, effects: [], answer: {}, holdsMs: [] };
  const event = asAction(incoming);
  const core = reduceCore(before, event, nowMs);
  const result: Advance = { state: core.state, effects: core.effects ?? [], answer: core.answer ?? {}, holdsMs: [] };

  for (const [name, feature] of featureList) {
    const { state } = result;
    const step = stepSafely(name, feature, state.features[name], event, worldOf(state, nowMs, eventId, result.answer));
    if (step.state !== state.features[name])
      result.state = { ...state, features: { ...state.features, [name]: step.state } };
    if (step.effects) result.effects = [...result.effects, ...step.effects.map((effect) => withTopic(effect, name))];
    if (step.answer) result.answer = mergeAnswers(result.answer, step.answer);
    if (step.holdMs !== undefined) result.holdsMs.push(step.holdMs);
  }
  return result;
}

/** Whether a tool's result that says nothing would be given text for the model. The engine is pure, so we just try. */
export function hasNews(state: EngineState, nowMs: number): boolean {
  const call = { callId: '', tool: '', input: {}, sessionId: state.conversation.id };
  const result: Event = { type: 'tool-result', ...call, text: '', isError: false, isReadOnly: true };
  return advance(state, result, nowMs, 0).answer.context !== undefined;
}

export function snapshotOf(state: EngineState, nowMs: number): Snapshot {
  const { features: states, ...shared } = state;
  const world = worldOf(state, nowMs, 0, {});
  const views = featureList.map(([name, feature]) => [name, feature.view(states[name], world)]);
  return { ...shared, ...(Object.fromEntries(views) as FeatureViews) };
}

/** A `/handoff` line that names no action stays a `command`, which the core answers with the usage. */
function asAction(event: Event): Event {
  const action = event.type === 'command' && actionForCommand(event.args);
  return action ? { type: 'action', ...action, source: 'command' } : event;
}

export function withTopic(effect: Effect, topic: FeatureName): Effect {
  if (effect.type !== 'announce' || effect.event.type !== 'noticed') return effect;
  return { ...effect, event: { topic, ...effect.event } };
}

export function worldOf(state: EngineState, nowMs: number, eventId: number, answered: Answer): World {
  const { settings, conversation, isPaused } = state;
  return { nowMs, eventId, settings, conversation, isPaused, text: textFor(state.language), answered };
}

function stepSafely(
  name: FeatureName,
  feature: Feature<unknown, unknown>,
  state: unknown,
  event: Event,
  world: World,
): Step<unknown> {
  try {
    return feature.reduce(state, event, world);
  } catch (error) {
    // Reporting a failure to handle a report would never end.
    if (event.type === 'noticed') return { state };
    return { state, effects: [notice('error', world.text.core.fault(name, errorMessage(error)))] };
  }
}
