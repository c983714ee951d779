import { describeStage } from '../../../engine/handoff/machine/status.ts';
import { formatDuration } from '../../../engine/text/figures.ts';
import type { PaneLine, Section, SectionInput } from '../section.ts';

export const handoffSection: Section = {
  lines(input) {
    const { snapshot, text, prefix } = input;
    const { handoff } = snapshot;
    const stage = stageOf(input);
    const hasPreview = handoff.previewId !== undefined && !handoff.isPreviewStale;
    const right = elapsed(input);
    if (!stage && !hasPreview && right === undefined) return [];

    const lines: PaneLine[] = [{ left: text.handoff.heading, right, style: 'heading' }];
    if (stage) lines.push({ left: stage, style: styleOf(input), wraps: true });
    if (handoff.stage !== 'none')
      lines.push({ left: text.handoff.cancelHint(prefix), style: 'muted', isOptional: true });
    else if (hasPreview) lines.push({ left: text.handoff.previewHint(prefix), style: 'muted' });
    return lines;
  },

  row(input) {
    const { snapshot, text } = input;
    const { stage, hindrance } = snapshot.handoff;
    const description = stageOf(input);
    if (description === undefined || (stage === 'none' && hindrance === 'off')) return [];
    const words = [text.handoff.inRow(description), elapsed(input)].filter(Boolean).join(' ');
    return [{ text: words, style: styleOf(input), priority: stage === 'none' ? 45 : 80 }];
  },
};

/** Other sections already say that all automation is paused, or that the plan's limit stops it. */
function stageOf({ snapshot: { handoff }, text, nowMs }: SectionInput): string | undefined {
  const isSaid = handoff.stage === 'none' && (handoff.hindrance === 'paused' || handoff.hindrance === 'plan-limit');
  return isSaid ? undefined : describeStage(handoff, text, nowMs);
}

function elapsed({ snapshot: { handoff }, nowMs }: SectionInput): string | undefined {
  return handoff.sinceMs === undefined ? undefined : formatDuration(nowMs - handoff.sinceMs);
}

function styleOf({ snapshot: { handoff } }: SectionInput): 'info' | 'warning' | 'muted' {
  if (handoff.stage !== 'none') return 'info';
  return handoff.hindrance === 'too-low' ? 'warning' : 'muted';
}
