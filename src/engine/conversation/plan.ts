import { dayMs } from '../text/moments.ts';
import type { PlanLimit } from './reports.ts';
import type { Conversation } from './state.ts';

export interface PlanReading {
  atMs: number;
  percentUsed: number;
}

/** One of the plan's limits, with the recent readings of every terminal on this sign-in, oldest first. */
export interface PlanWindow extends PlanLimit {
  readings?: PlanReading[];
}

export type ResettingWindow = PlanWindow & { resetsAtMs: number };

/** A `World` will do. */
interface Moment {
  conversation: Pick<Conversation, 'planLimits' | 'hasExtraUsage'>;
  nowMs: number;
}

const fiveHoursMs = 5 * 60 * 60_000;
/** Past this share of a window, what is left is kept for the user's own messages. */
const nearlySpentPercent = 90;
const runningOutPercent = 95;
/** A summary takes a minute or two, and has to fit in the window as well. */
const runningOutMs = 5 * 60_000;
/** Less than this is rounding, or one large request. */
const leastPace = { readings: 3, percent: 2, shareOfSpan: 1 / 15 };

/** Figures come only with a response, so during a long absence a window can reset unreported. */
export function currentWindows<Window extends PlanLimit>(windows: Window[], nowMs: number): Window[] {
  return windows.filter((window) => (resetMsOf(window) ?? Number.POSITIVE_INFINITY) > nowMs);
}

export function resetMsOf({ resetsAt = '' }: PlanLimit): number | undefined {
  return Date.parse(resetsAt) || undefined;
}

export function isNearlySpent({ percentUsed }: PlanLimit): boolean {
  return percentUsed >= nearlySpentPercent;
}

export function isFull({ percentUsed }: PlanLimit): boolean {
  return percentUsed >= 100;
}

/** The full window that keeps requests out the longest. While there is one, we send nothing. */
export function planStop(moment: Moment): ResettingWindow | undefined {
  return lastToReset(moment, isFull);
}

/** The same for a window that is full, nearly so, or minutes from it at the recent pace. */
export function planRunningOut(moment: Moment): ResettingWindow | undefined {
  const fillsSoon = (window: PlanWindow) =>
    (fullInMs(window, moment.nowMs) ?? Number.POSITIVE_INFINITY) <= runningOutMs;
  return lastToReset(moment, (window) => window.percentUsed >= runningOutPercent || fillsSoon(window));
}

/** How far back the pace looks: a tenth of the window, so that a busy hour does not predict a whole week. */
export function paceSpanMs({ kind }: PlanLimit): number {
  return (kind === 'five_hour' ? fiveHoursMs : 7 * dayMs) / 10;
}

/** `undefined` until there is a pace, and when the reset comes first. The pace runs up to now, so a pause slows it. */
export function fullInMs(window: PlanWindow, nowMs: number): number | undefined {
  const spanMs = paceSpanMs(window);
  const recent = window.readings?.filter(({ atMs }) => nowMs - atMs <= spanMs) ?? [];
  const [first] = recent;
  if (!first || recent.length < leastPace.readings || isFull(window)) return undefined;
  const risePercent = window.percentUsed - first.percentUsed;
  const elapsedMs = nowMs - first.atMs;
  if (risePercent < leastPace.percent || elapsedMs < spanMs * leastPace.shareOfSpan) return undefined;
  const leftMs = ((100 - window.percentUsed) / risePercent) * elapsedMs;
  return nowMs + leftMs < (resetMsOf(window) ?? 0) ? leftMs : undefined;
}

function lastToReset({ conversation, nowMs }: Moment, matches: (window: PlanWindow) => boolean) {
  if (conversation.hasExtraUsage) return undefined;
  return conversation.planLimits
    .map((window) => ({ ...window, resetsAtMs: resetMsOf(window) ?? 0 }))
    .filter((window) => window.resetsAtMs > nowMs && matches(window))
    .sort((first, second) => first.resetsAtMs - second.resetsAtMs)
    .at(-1);
}
