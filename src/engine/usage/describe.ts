import { fullInMs, type PlanWindow, resetMsOf } from '../conversation/plan.ts';
import type { Text } from '../messages/table.ts';
import type { Share } from './shares.ts';

/** `5h 88%` */
export function describeUse({ kind, percentUsed }: PlanWindow, text: Text): string {
  return `${text.usage.windowName(kind)} ${Math.floor(percentUsed)}%`;
}

/** `5h 88% · resets 14:10` */
export function describeWindow(window: PlanWindow, nowMs: number, text: Text): string {
  const resetMs = resetMsOf(window);
  const use = describeUse(window, text);
  return resetMs ? `${use} · ${text.usage.resets(text.usage.when(resetMs, nowMs))}` : use;
}

export function describePace(window: PlanWindow, nowMs: number, text: Text): string | undefined {
  const leftMs = fullInMs(window, nowMs);
  return leftMs === undefined ? undefined : text.usage.fullIn(leftMs);
}

/** `reads 41% · shell 18% · you 1%` */
export function describeShares(shares: Share[], text: Text): string {
  return shares.map(({ spender, percent }) => `${text.usage.spender(spender)} ${percent || '<1'}%`).join(' · ');
}
