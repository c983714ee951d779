import type { Event } from '../core/events.ts';
import type { Feature, World } from '../core/feature.ts';
import type { Step } from '../core/step.ts';
import { formatDuration } from '../text/figures.ts';
import { reduceInjection } from './delivery/inject.ts';
import { reduceResuming } from './delivery/resume.ts';
import { describeOutcome } from './learning/outcome.ts';
import { isAutomatic, reduceDistilling } from './learning/schedule.ts';
import { initialMemory, type MemoryState } from './state.ts';
import { hasReferencePlugin, reduceSurvey } from './survey.ts';

export interface MemoryView {
  active: number;
  /** In the Inbox. */
  waiting: number;
  new: number;
  overBudget: number;
  unreadable: number;
  canImport: boolean;
  hasReferencePlugin: boolean;
  schedule: 'running' | 'automatic' | 'off' | 'home';
  messagesLeft: number;
  hasFailed: boolean;
  instructionPaths: string[];
  /** Changes whenever any entry does. */
  revision: string;
}

export const memoryFeature: Feature<MemoryState, MemoryView> = {
  initial: initialMemory,
  view: viewOf,
  reduce(state, event, world) {
    if (event.type === 'action' && event.name === 'status')
      return { state, answer: { reply: statusLines(state, world) } };
    let step: Step<MemoryState> = { state };
    // Injection comes last: it lets a held opening go as soon as the others have nothing under way.
    for (const part of [reduceSurvey, reduceDistilling, reduceResuming, reduceInjection])
      step = followedBy(step, part, event, world);
    return step;
  },
};

function followedBy(step: Step<MemoryState>, part: typeof reduceSurvey, event: Event, world: World): Step<MemoryState> {
  const next = part(step.state, event, world);
  return { ...step, ...next, effects: [...(step.effects ?? []), ...(next.effects ?? [])] };
}

function viewOf(state: MemoryState, world: World): MemoryView {
  const { overview } = state;
  const resting = overview?.isHomeFolder ? 'home' : isAutomatic(state, world) ? 'automatic' : 'off';
  return {
    active: overview?.activeIds.length ?? 0,
    ...(overview?.counts ?? { waiting: 0, new: 0, overBudget: 0 }),
    unreadable: overview?.problems.length ?? 0,
    canImport: overview?.importPath !== undefined,
    hasReferencePlugin: hasReferencePlugin(world),
    schedule: state.running ? 'running' : resting,
    messagesLeft: Math.max(1, world.settings['notes.every'] - state.messages),
    hasFailed: state.last?.failure !== undefined,
    instructionPaths: state.instructionPaths ?? [],
    revision: overview?.signature ?? '',
  };
}

function statusLines(state: MemoryState, world: World): string[] {
  const view = viewOf(state, world);
  const { memory } = world.text;
  const { last, overview } = state;
  return [
    memory.status(view.active, view.waiting, memory.schedule(view.schedule, view.messagesLeft)),
    ...(last ? [memory.lastRun(formatDuration(world.nowMs - last.atMs), describeOutcome(last, world.text))] : []),
    ...(overview?.problems.slice(0, 3) ?? []),
    ...(view.hasReferencePlugin ? [memory.pluginLoaded] : []),
  ];
}
