import type { Event } from '../core/events.ts';
import type { World } from '../core/feature.ts';
import type { Step } from '../core/step.ts';
import type { Usage } from '../ledger/request.ts';
import { tags } from '../text/tags.ts';

/** A nudge that has made Claude go on where it would have stopped, until its response comes. */
export type OpenNudge = { atMs: number; usage?: Usage } | undefined;

/** Lists the requests that Claude Code sends because of us. A nudge that rides on a tool's result causes none. */
export function listPrompted(nudge: OpenNudge, event: Event, { answered, nowMs }: World): Step<OpenNudge> {
  switch (event.type) {
    case 'compaction-spent': {
      const { outcome, durationMs, usage } = event;
      return {
        state: nudge,
        effects: [{ type: 'usage/list', request: { purpose: 'compaction', outcome, durationMs, usage } }],
      };
    }
    case 'stopping':
      return { state: answered.context?.some((text) => text.startsWith(tags.nudge)) ? { atMs: nowMs } : undefined };
    case 'measured':
      return { state: nudge && event.lastRequest ? { ...nudge, usage: event.lastRequest } : nudge };
    case 'step': {
      if (!nudge) return { state: nudge };
      const request = {
        purpose: 'nudge',
        outcome: 'answered',
        durationMs: nowMs - nudge.atMs,
        usage: nudge.usage,
      } as const;
      return { state: undefined, effects: [{ type: 'usage/list', request }] };
    }
    case 'turn-ended':
      return { state: event.agentId ? nudge : undefined };
    default:
      return { state: nudge };
  }
}
