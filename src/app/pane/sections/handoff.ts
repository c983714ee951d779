import { describeStage } from '../../../engine/handoff/machine/status.ts';
import { formatDuration } from '../../../engine/text/figures.ts';
import type { PaneLine, Section, SectionInput } from '../section.ts';

export const handoffSection: Section = {
  lines(input) {
    const { snapshot, text, nowMs, prefix } = input;
    const { handoff } = snapshot;
    const stage = describeStage(handoff, text, nowMs);
    const hasPreview = handoff.previewId !== undefined && !handoff.isPreviewStale;
    // The header already says that all automation is paused.
    const isStageShown = stage !== undefined && !(handoff.stage === 'none' && handoff.hindrance === 'paused');
    const right = elapsed(input);
    if (!isStageShown && !hasPreview && right === undefined) return [];

    const lines: PaneLine[] = [{ left: text.handoff.heading, right, style: 'heading' }];
    if (isStageShown) lines.push({ left: stage, style: styleOf(input), wraps: true });
    if (handoff.stage !== 'none')
      lines.push({ left: text.handoff.cancelHint(prefix), style: 'muted', isOptional: true });
    else if (hasPreview) lines.push({ left: text.handoff.previewHint(prefix), style: 'muted' });
    return lines;
  },

  row(input) {
    const { snapshot, text, nowMs } = input;
    const { stage, hindrance } = snapshot.handoff;
    const description = describeStage(snapshot.handoff, text, nowMs);
    if (description === undefined || (stage === 'none' && (hindrance === 'paused' || hindrance === 'off'))) return [];
    const words = [text.handoff.inRow(description), elapsed(input)].filter(Boolean).join(' ');
    return [{ text: words, style: styleOf(input), priority: stage === 'none' ? 45 : 80 }];
  },
};

function elapsed({ snapshot: { handoff }, nowMs }: SectionInput): string | undefined {
  return handoff.sinceMs === undefined ? undefined : formatDuration(nowMs - handoff.sinceMs);
}

function styleOf({ snapshot: { handoff } }: SectionInput): 'info' | 'warning' | 'muted' {
  if (handoff.stage !== 'none') return 'info';
  return handoff.hindrance === 'too-low' ? 'warning' : 'muted';
}
