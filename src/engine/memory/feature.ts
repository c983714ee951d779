import type { Feature, World } from '../core/feature.ts';
import { inOrder } from '../core/step.ts';
import { formatDuration } from '../text/figures.ts';
import { reduceInjection } from './delivery/inject.ts';
import { reduceResuming } from './delivery/resume.ts';
import type { Schedule } from './events.ts';
import { describeOutcome } from './learning/outcome.ts';
import { reduceRemembering } from './learning/remember.ts';
import { reduceSchedule, scheduleOf } from './learning/schedule.ts';
import { reduceMemo } from './progress/offering.ts';
import { initialMemory, type MemoryState } from './state.ts';
import { hasCtxHandoff, reduceSurvey } from './survey.ts';

export interface MemoryView {
  active: number;
  /** In the Inbox. */
  waiting: number;
  new: number;
  overBudget: number;
  unreadable: number;
  canImport: boolean;
  hasCtxHandoff: boolean;
  schedule: Schedule;
  messagesLeft: number;
  hasFailed: boolean;
  /** Absent until Claude Code has listed them. */
  instructionPaths?: string[];
  /** Changes whenever any entry does. */
  revision: string;
}

const maxProblemLines = 3;

export const memoryFeature: Feature<MemoryState, MemoryView> = {
  initial: initialMemory,
  view: viewOf,
  reduce(state, event, world) {
    if (event.type === 'action' && event.name === 'status')
      return { state, answer: { reply: statusLines(state, world) } };
    // The memo must see a run's trigger before the schedule forgets it. Injection comes last: it lets a held answer go
    // as soon as the others have nothing under way.
    return inOrder(
      [reduceSurvey, reduceMemo, reduceSchedule, reduceRemembering, reduceResuming, reduceInjection],
      state,
      event,
      world,
    );
  },
};

function viewOf(state: MemoryState, world: World): MemoryView {
  const { overview } = state;
  return {
    active: overview?.activeIds.length ?? 0,
    ...(overview?.counts ?? { waiting: 0, new: 0, overBudget: 0 }),
    unreadable: overview?.problems.length ?? 0,
    canImport: overview?.importPath !== undefined,
    hasCtxHandoff: hasCtxHandoff(world),
    schedule: scheduleOf(state, world),
    messagesLeft: Math.max(1, world.settings['notes.every'] - state.messages),
    hasFailed: state.last?.failure !== undefined,
    instructionPaths: state.instructionFiles?.map((file) => file.path),
    revision: overview?.signature ?? '',
  };
}

function statusLines(state: MemoryState, world: World): string[] {
  const view = viewOf(state, world);
  const { memory } = world.text;
  const { last, overview } = state;
  const memo = state.progress.passedOn;
  return [
    memory.status(view.active, view.waiting, memory.schedule(view.schedule, view.messagesLeft)),
    ...(last ? [memory.lastRun(formatDuration(world.nowMs - last.atMs), describeOutcome(last, world.text))] : []),
    ...(overview?.problems.slice(0, maxProblemLines) ?? []),
    ...(view.hasCtxHandoff ? [memory.pluginLoaded] : []),
    ...(memo ? [memory.memoStatus(formatDuration(world.nowMs - memo.asOfMs), memo.task)] : []),
  ];
}
