import type { Snapshot } from '../../../engine/core/snapshot.ts';
import type { PaneLine, Section } from '../section.ts';

export const memorySection: Section = {
  lines({ snapshot, text: { memory: words }, prefix }) {
    const { memory } = snapshot;
    const waiting = waitingCount(snapshot);
    const total = waiting > 0 ? `${memory.active} · ${words.toReview(waiting)}` : String(memory.active);
    const isRunning = memory.schedule === 'running';
    const lines: (PaneLine | false)[] = [
      { left: words.heading, right: total, style: 'heading' },
      memory.hasCtxHandoff && { left: words.pluginShort, style: 'warning', wraps: true },
      memory.unreadable > 0 && { left: words.unreadableCount(memory.unreadable), style: 'warning' },
      memory.canImport && { left: words.importOffer(`${prefix} m`), style: 'info', wraps: true },
      memory.hasFailed && !isRunning && { left: words.willRetry, style: 'warning' },
      memory.new > 0 && { left: words.newCount(memory.new), style: 'good', isOptional: true },
      memory.overBudget > 0 && { left: words.overBudget(memory.overBudget), style: 'muted', isOptional: true },
      { left: words.schedule(memory.schedule, memory.messagesLeft), style: 'muted', isOptional: !isRunning },
    ];
    return lines.filter((line) => line !== false);
  },
  row({ snapshot, text }) {
    const waiting = waitingCount(snapshot);
    return waiting > 0 ? [{ text: text.memory.toReview(waiting), style: 'info', priority: 20 }] : [];
  },
};

/** Everything in the Inbox, whichever feature put it there. */
function waitingCount({ memory, guards, promotion }: Snapshot): number {
  return memory.waiting + guards.waiting + promotion.waiting;
}
