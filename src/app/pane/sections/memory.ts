import type { PaneLine, Section } from '../section.ts';

export const memorySection: Section = {
  lines({ snapshot, text: { memory: words }, prefix }) {
    const { memory } = snapshot;
    const isRunning = memory.schedule === 'running';
    const lines: (PaneLine | false)[] = [
      { left: words.heading, right: String(memory.active), style: 'heading' },
      memory.hasCtxHandoff && { left: words.pluginShort, style: 'warning', wraps: true },
      memory.unreadable > 0 && { left: words.unreadableCount(memory.unreadable), style: 'warning' },
      memory.canImport && { left: words.importOffer(`${prefix} m`), style: 'info', wraps: true },
      memory.hasFailed && !isRunning && { left: words.willRetry, style: 'warning' },
      memory.new > 0 && { left: words.newCount(memory.new), style: 'good', isOptional: true },
      memory.overBudget > 0 && { left: words.overBudget(memory.overBudget), style: 'muted', isOptional: true },
      memory.schedule !== 'automatic' && {
        left: words.schedule(memory.schedule, memory.messagesLeft),
        style: 'muted',
        isOptional: !isRunning,
      },
    ];
    return lines.filter((line) => line !== false);
  },
};
