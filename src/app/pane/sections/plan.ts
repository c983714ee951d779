import { currentWindows, fullInMs, isNearlySpent, planStop } from '../../../engine/conversation/plan.ts';
import { describePace, describeUse, describeWindow } from '../../../engine/usage/describe.ts';
import type { PaneLine, Section } from '../section.ts';

export const planSection: Section = {
  lines({ snapshot: { conversation }, text, nowMs }) {
    const stop = planStop({ conversation, nowMs });
    return currentWindows(conversation.planLimits, nowMs).flatMap((window, index): PaneLine[] => {
      const outlook = stop?.kind === window.kind ? text.usage.waitingForReset : describePace(window, nowMs, text);
      const right = describeWindow(window, nowMs, text);
      const calmStyle = index === 0 ? 'heading' : 'muted';
      return [
        {
          left: index === 0 ? text.usage.plan : '',
          right,
          style: isNearlySpent(window) ? 'warning' : calmStyle,
          isOptional: index > 0 && !outlook && !isNearlySpent(window),
        },
        ...(outlook ? [{ left: outlook, style: 'warning', wraps: true } as const] : []),
      ];
    });
  },

  row({ snapshot: { conversation }, text, nowMs }) {
    const stop = planStop({ conversation, nowMs });
    if (stop)
      return [{ text: text.usage.rowStopped(text.usage.when(stop.resetsAtMs, nowMs)), style: 'warning', priority: 65 }];
    return currentWindows(conversation.planLimits, nowMs).map((window, index) => {
      const leftMs = fullInMs(window, nowMs);
      const use = describeUse(window, text);
      if (leftMs !== undefined)
        return { text: `${use} ${text.usage.rowFullIn(leftMs)}`, style: 'warning', priority: 55 };
      return isNearlySpent(window)
        ? { text: use, style: 'warning', priority: 55 }
        : { text: use, priority: 47 - index };
    });
  },
};
