import type { World } from '../../../core/feature.ts';
import type { ClearObstacle, InPlaceObstacle, NoRoute } from '../../events.ts';
import type { HandoffState } from '../state.ts';

/** Claude Code keeps this much of the window for the reply, and can refuse a fork that leaves less. */
const replyRoomTokens = 24_000;

/** Why neither route could deliver a handoff now. No summary is paid for while this holds. */
export function missingRoute(state: HandoffState, world: World): NoRoute | undefined {
  const inPlace = inPlaceObstacle(world);
  const clear = clearObstacle(state, world);
  return inPlace && clear && { inPlace, clear };
}

export function inPlaceObstacle({ conversation }: World): InPlaceObstacle | undefined {
  if (conversation.hooks === 'unknown') return 'unheard';
  if (conversation.hooks === 'policy') return 'policy';
  return conversation.commands.compact || conversation.isAutoCompactOn ? undefined : 'no-compaction';
}

/** What a clear would lose or cannot do. The typist checks the last condition, an empty prompt box, on the screen. */
export function clearObstacle(state: HandoffState, { conversation, settings }: World): ClearObstacle | undefined {
  const { commands } = conversation;
  if (conversation.hooks === 'unknown') return 'unheard';
  if (!commands.clear) return 'no-command';
  if (!conversation.keepsHistory || !commands.resume) return 'no-way-back';
  if (settings['handoff.route'] === 'in-place') return 'setting';
  if (state.isEnterRebound) return 'enter-rebound';
  if (conversation.isScreenShared) return 'agents-view';
  if (state.awaitsContinuation) return 'plan-wait';
  if (state.responseRowId && !conversation.isTurnRunning) return 'interrupted';
  if (state.hasPlan || conversation.permissionMode === 'plan') return 'plan';
  if (conversation.background.some(({ kind }) => kind.includes('agent'))) return 'agent';
  // These count only where a compaction could keep them. With none, a clear is all that stands before a full window.
  return commands.compact || conversation.isAutoCompactOn ? conversation.inUse[0] : undefined;
}

/** Whether Claude Code can be made to compact between two requests, which takes its auto-compact. */
export function canArm({ conversation }: World): boolean {
  return conversation.hooks === 'heard' && conversation.isAutoCompactOn;
}

export function hasRoomToFork({ conversation: { contextTokens = 0, windowTokens } }: World): boolean {
  return windowTokens === undefined || contextTokens <= windowTokens - replyRoomTokens;
}
