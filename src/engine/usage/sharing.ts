import { currentWindows, type PlanReading, type PlanWindow, paceSpanMs, resetMsOf } from '../conversation/plan.ts';

/** Two reports of one window's reset may be rounded differently. */
const resetToleranceMs = 5 * 60_000;

/**
 * Claude Code does not tell a plugin whose account it is, and we never read credentials. But one account cannot have
 * two running windows of one kind, so different resets tell two accounts apart.
 */
export function isSamePlan(ours: PlanWindow[], theirs: PlanWindow[], nowMs: number): boolean {
  const running = currentWindows(theirs, nowMs);
  return currentWindows(ours, nowMs).every((window) =>
    running.every((other) => other.kind !== window.kind || isSameWindow(window, other)),
  );
}

/** What two terminals know of one plan. The newest reading gives the figure, since a plan's use can also fall. */
export function mergePlans(ours: PlanWindow[], theirs: PlanWindow[]): PlanWindow[] {
  const byKind = new Map(ours.map((window) => [window.kind, window]));
  for (const window of theirs) {
    const known = byKind.get(window.kind);
    byKind.set(window.kind, known ? mergeWindows(known, window) : window);
  }
  return [...byKind.values()];
}

export function readAtMs({ readings }: PlanWindow): number {
  return readings?.at(-1)?.atMs ?? 0;
}

function mergeWindows(ours: PlanWindow, theirs: PlanWindow): PlanWindow {
  if (!isSameWindow(ours, theirs)) return (resetMsOf(theirs) ?? 0) > (resetMsOf(ours) ?? 0) ? theirs : ours;
  const newest = readAtMs(theirs) >= readAtMs(ours) ? theirs : ours;
  const fromMs = readAtMs(newest) - paceSpanMs(newest);
  const readings = [...(ours.readings ?? []), ...(theirs.readings ?? [])]
    .filter(({ atMs }) => atMs >= fromMs)
    .sort((first, second) => first.atMs - second.atMs);
  return { ...newest, readings: thinned(readings) };
}

/** Keeps the first reading of each whole percent, and the last of all. */
function thinned(readings: PlanReading[]): PlanReading[] {
  const kept = readings.filter(
    ({ percentUsed }, index) => Math.floor(percentUsed) !== Math.floor(readings[index - 1]?.percentUsed ?? -1),
  );
  const last = readings.at(-1);
  return last && last.atMs !== kept.at(-1)?.atMs ? [...kept, last] : kept;
}

function isSameWindow(first: PlanWindow, second: PlanWindow): boolean {
  return Math.abs((resetMsOf(first) ?? 0) - (resetMsOf(second) ?? 0)) <= resetToleranceMs;
}
