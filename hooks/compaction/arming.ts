// Claude Code has no call that compacts in mid-turn. It does compact before a request once this variable puts its
// auto-compact point below the conversation's size. Left set, it ends the turn as "thrashing" and reaches every command
// that the model runs, so it is set only between the end of one call and the next request or call.
import type { EngineInterface } from 'claude-code';
import { isSupervisorAway } from '../link/link.ts';
import { hookState } from '../policy/state.ts';
import { createQueue } from '../queue.ts';

/** A subagent that saw the lowered point raises its compaction a moment later. */
const afterglowMs = 2000;

let isWanted = false;
let isLowered = false;
let restoredAtMs = 0;
const inTurn = createQueue();

export function wantCompaction(isOn: boolean): void {
  if (isOn && hookState() !== 'heard') throw new Error('compactions do not reach this plugin');
  isWanted = isOn;
}

/** For when a request of the main conversation may be next. Never rejects. */
export async function lowerPointIfWanted($: EngineInterface): Promise<void> {
  if (!isWanted || isSupervisorAway()) return;
  await inTurn(async () => {
    if (isLowered) return;
    // The user's value is kept in the environment, where a bridge that is loaded anew finds it.
    const usersValue = await $.env.get('CLAUDE_AUTOCOMPACT_PCT_OVERRIDE');
    if ((await $.env.set('CTX_CLAUDE_USERS_PCT', `=${usersValue ?? ''}`)).deny !== undefined) return;
    isLowered = true;
    await $.env.set('CLAUDE_AUTOCOMPACT_PCT_OVERRIDE', '1');
  });
}

/** Resolves to whether the point was lowered. Never rejects. */
export async function restorePoint($: EngineInterface): Promise<boolean> {
  await inTurn();
  if (!isLowered) return false;
  await restoreUsersValue($);
  return true;
}

/** Also for a new load of the bridge, whose predecessor may have ended at the wrong moment. */
export function restoreUsersValue($: EngineInterface): Promise<void> {
  return inTurn(async () => {
    const kept = await $.env.get('CTX_CLAUDE_USERS_PCT');
    if (!kept) return;
    await $.env.set('CLAUDE_AUTOCOMPACT_PCT_OVERRIDE', kept.slice(1) || undefined);
    await $.env.set('CTX_CLAUDE_USERS_PCT', undefined);
    isLowered = false;
    restoredAtMs = Date.now();
  });
}

export function wasPointJustLowered(): boolean {
  return isLowered || Date.now() - restoredAtMs < afterglowMs;
}
